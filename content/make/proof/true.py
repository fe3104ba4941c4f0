import random

# Land exactly on pad 10 before the heron comes.
title = 'Frog pond'

machine = {
    'initial': 'rolling',
    'states': {
        'rolling': {
            'description': 'Roll the die',
            'on': {
                'roll': {'actions': 'roll_die', 'target': 'choosing'},
            },
        },
        'choosing': {
            'description': 'Which way?',
            'always': {
                'guard': 'is_stuck',
                'target': 'rolling',
            },
            'on': {
                'forward': {
                    'guard': 'fits_ahead',
                    'actions': 'hop_forward',
                    'target': 'landing',
                },
                'back': {
                    'guard': 'fits_behind',
                    'actions': 'hop_back',
                    'target': 'landing',
                },
            },
        },
        'landing': {
            'description': 'Look around',
            'always': [
                {'guard': 'is_home', 'target': 'home'},
                {'guard': 'is_too_late', 'target': 'eaten'},
                {'target': 'rolling'},
            ],
        },
        'home': {'description': 'Safe at home', 'tags': 'over'},
        'eaten': {'description': 'The heron came', 'tags': 'over'},
    },
}


def start():
    return {'pad': 0, 'hops': 4, 'die': 1}


def roll_die(game):
    game['die'] = random.randint(1, 6)


# There is no pad beyond 10.
def fits_ahead(game):
    return game['pad'] + game['die'] <= 10


# There is no pad before 0.
def fits_behind(game):
    return game['pad'] - game['die'] >= 0


# Roll again only if neither hop fits.
def is_stuck(game):
    return not fits_ahead(game) and not fits_behind(game)


def hop_forward(game):
    game['pad'] += game['die']
    game['hops'] -= 1


def hop_back(game):
    game['pad'] -= game['die']
    game['hops'] -= 1


# Home is pad 10.
def is_home(game):
    return game['pad'] == 10


# The heron comes when no hop is left.
def is_too_late(game):
    return game['hops'] == 0


def show(game):
    pads = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    pads[game['pad']] = '🐸'
    return [
        grid(pads, 11),
        row(dice([game['die']]), score('Hops left', game['hops'])),
        button('Roll', 'roll'),
        button('Back', 'back'),
        button('Forward', 'forward'),
    ]


tests = [
    {
        'name': 'A 6 and a 4 reach home',
        'seed': 5,
        'moves': 'roll,forward,roll,forward',
        'expect': {'phase': 'home', 'context': {'pad': 10}},
    },
    {
        'name': 'No hop fits, and then the heron comes',
        'seed': 21,
        'moves': [
            'roll,forward,roll,forward,roll,back',
            'roll,roll,forward',
        ],
        'expect': {'phase': 'eaten', 'context': {'pad': 8}},
    },
]
