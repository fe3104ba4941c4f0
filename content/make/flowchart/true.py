# Climb ten metres in four days. A dash has its price.
title = 'Snail in the well'

machine = {
    'initial': 'ready',
    'states': {
        'ready': {
            'description': 'Crawl or dash?',
            'on': {
                'climb': {'actions': 'go_up', 'target': 'checking'},
            },
        },
        'checking': {
            'description': 'How did the day go?',
            'always': [
                {'guard': 'is_at_top', 'target': 'out'},
                {'guard': 'is_late', 'target': 'late'},
                {'guard': 'was_dash', 'target': 'tired'},
                {'target': 'ready'},
            ],
        },
        'tired': {
            'on': {
                'sleep': {
                    'actions': 'slip_down',
                    'target': 'ready',
                },
            },
        },
        'late': {'tags': 'over'},
        'out': {'description': 'Out of the well', 'tags': 'over'},
    },
}


def start():
    return {'height': 0, 'days': 4}


def go_up(game, metres):
    game['height'] += metres
    game['days'] -= 1


def slip_down(game):
    game['height'] -= 3


# The top is ten metres up.
def is_at_top(game):
    return game['height'] >= 10


# Time is up when no day is left.
def is_late(game):
    return game['days'] == 0


# Only a dash tires the snail.
def was_dash(game, metres):
    return metres == 4


def show(game):
    return [
        score('Height of the 🐌', game['height']),
        score('Days left', game['days']),
        button('Crawl 2', 'climb', 2),
        button('Dash 4', 'climb', 4),
        button('Sleep', 'sleep'),
    ]
