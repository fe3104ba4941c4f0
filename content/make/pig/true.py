import random

# Roll as often as you dare, but a 1 spoils the turn.
title = 'Pig'

machine = {
    'initial': 'choosing',
    'states': {
        'choosing': {
            'description': 'Roll or hold?',
            'on': {
                'roll': {'actions': 'roll_die', 'target': 'rolled'},
                'hold': {
                    'guard': 'has_points',
                    'actions': 'keep_points',
                    'target': 'held',
                },
            },
        },
        'rolled': {
            'description': 'Look at the die',
            'always': [
                {
                    'guard': 'is_one',
                    'actions': ['lose_points', 'pass_turn'],
                    'target': 'choosing',
                },
                {'actions': 'add_die', 'target': 'choosing'},
            ],
        },
        'held': {
            'description': 'Look at the score',
            'always': [
                {'guard': 'has_won', 'target': 'won'},
                {'actions': 'pass_turn', 'target': 'choosing'},
            ],
        },
        'won': {'description': 'Someone has won', 'tags': 'over'},
    },
}

GOAL = 20


# Player 1 has scores[0], and player 2 has scores[1].
def start():
    return {
        'scores': [0, 0],
        'turnPoints': 0,
        'die': 0,
        'player': 1,
    }


def roll_die(game):
    game['die'] = random.randint(1, 6)


def add_die(game):
    game['turnPoints'] += game['die']


def pass_turn(game):
    if game['player'] == 1:
        game['player'] = 2
    else:
        game['player'] = 1


# A 1 spoils the turn.
def is_one(game):
    return game['die'] == 1


def lose_points(game):
    game['turnPoints'] = 0


# You need some points before you can hold.
def has_points(game):
    return game['turnPoints'] > 0


def keep_points(game):
    game['scores'][game['player'] - 1] += game['turnPoints']
    game['turnPoints'] = 0


# A score of 20 or more wins.
def has_won(game):
    return game['scores'][game['player'] - 1] >= GOAL


def turn(game):
    return game['player']


def winner(game):
    if game['scores'][0] >= GOAL:
        return 1
    return 2


def show(game):
    rolled = []
    if game['die'] > 0:
        rolled.append(game['die'])
    return [
        row(
            score('Player 1', game['scores'][0]),
            score('Player 2', game['scores'][1]),
        ),
        dice(rolled),
        score('This turn', game['turnPoints']),
        button('Roll', 'roll'),
        button('Hold', 'hold'),
    ]
