# Bait, cast, wait and reel in. Two fish make a supper.
title = 'Gone fishing'

machine = {
    'initial': 'bare',
    'states': {
        'bare': {
            'on': {'bait': {'target': 'baited'}},
            'always': {'guard': 'has_enough', 'target': 'supper'},
        },
        'baited': {
            'on': {
                'cast': {'target': 'floating'},
            },
        },
        'floating': {
            'on': {
                'wait': {'target': 'biting'},
                'reel': {'target': 'baited'},
            },
        },
        'biting': {
            'on': {
                'reel': {'actions': 'land_fish', 'target': 'bare'},
            },
        },
        'supper': {'tags': 'over'},
    },
}


def start():
    return {'fish': 0}


def land_fish(game):
    game['fish'] += 1


# Two fish are enough for supper.
def has_enough(game):
    return game['fish'] >= 2


def show(game):
    return [
        score('Fish', game['fish']),
        button('Bait', 'bait'),
        button('Cast', 'cast'),
        button('Wait', 'wait'),
        button('Reel in', 'reel'),
    ]
