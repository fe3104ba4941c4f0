# Be first to put in 7 puffs. The balloon holds 11.
title = 'Balloon'

machine = {
    'initial': 'pumping',
    'states': {
        'pumping': {
            'description': 'A player pumps',
            'on': {
                'pump': {'actions': 'add_air', 'target': 'checking'},
            },
        },
        'checking': {
            'description': 'Hold your breath',
            'always': [
                {'guard': 'has_burst', 'target': 'burst'},
                {'guard': 'has_seven', 'target': 'won'},
                {'actions': 'pass_turn', 'target': 'pumping'},
            ],
        },
        'won': {'description': 'Seven puffs are in', 'tags': 'over'},
        'burst': {'description': 'Bang!', 'tags': 'over'},
    },
}


def start():
    return {'air': 0, 'puffs': {1: 0, 2: 0}, 'player': 1}


def add_air(game, count):
    player = game['player']
    game['air'] += count
    game['puffs'][player] += count


# The balloon holds no more than eleven puffs.
def has_burst(game):
    return game['air'] > 11


# You need at least seven puffs of your own.
def has_seven(game):
    player = game['player']
    return game['puffs'][player] >= 7


def other_player(game):
    if game['player'] == 1:
        return 2
    return 1


def pass_turn(game):
    game['player'] = other_player(game)


def turn(game):
    return game['player']


def winner(game):
    if has_burst(game):
        return other_player(game)
    return game['player']


def show(game):
    return [
        score('Air in the 🎈', game['air']),
        score('Player 1', game['puffs'][1]),
        score('Player 2', game['puffs'][2]),
        button('1 puff', 'pump', 1),
        button('2 puffs', 'pump', 2),
        button('3 puffs', 'pump', 3),
    ]
