# Eat one, three or four. The last dumpling wins.
title = 'The last dumpling'

machine = {
    'initial': 'choosing',
    'states': {
        'choosing': {
            'description': 'A player chooses',
            'on': {
                'eat': {
                    'guard': 'may_eat',
                    'actions': 'eat_dumplings',
                    'target': 'counting',
                },
            },
        },
        'counting': {
            'description': 'Look at the plate',
            'always': [
                {'guard': 'is_empty', 'target': 'won'},
                {'actions': 'pass_turn', 'target': 'choosing'},
            ],
        },
        'won': {'description': 'Someone has won', 'tags': 'over'},
    },
}


def start():
    return {'dumplings': 10, 'player': 1}


# You cannot eat more dumplings than there are.
def may_eat(game, value):
    return value <= game['dumplings']


def eat_dumplings(game, count):
    game['dumplings'] -= count


# The game ends when the plate is empty.
def is_empty(game):
    return game['dumplings'] == 0


def pass_turn(game):
    if game['player'] == 1:
        game['player'] = 2
    else:
        game['player'] = 1


def turn(game):
    return game['player']


# The turn does not pass after the last dumpling.
def winner(game):
    return game['player']


def show(game):
    return [
        score('On the plate', game['dumplings']),
        text('🥟' * game['dumplings']),
        button('Eat 1', 'eat', 1),
        button('Eat 3', 'eat', 3),
        button('Eat 4', 'eat', 4),
    ]
