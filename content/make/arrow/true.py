# Dive for a pearl, and sail home with it.
title = 'Pearl diver'

# The states, and the arrows that leave each one.
machine = {
    'initial': 'boat',
    'states': {
        'boat': {
            'description': 'In the boat',
            'on': {
                'down': {'target': 'reef'},
                'sail': {'guard': 'has_pearl', 'target': 'home'},
            },
        },
        'reef': {
            'description': 'On the reef',
            'on': {
                'up': {'target': 'boat'},
                'down': {'target': 'cave'},
            },
        },
        'cave': {
            'description': 'In the cave',
            'on': {
                'up': {'target': 'reef'},
                'grab': {'actions': 'take_pearl', 'target': 'trench'},
            },
        },
        'trench': {
            'description': 'Swept into the trench',
            'on': {'up': {'target': 'reef'}},
        },
        'home': {'description': 'Home and rich', 'tags': 'over'},
    },
}


# All that the game has to remember.
def start():
    return {'pearls': 0}


def take_pearl(game):
    game['pearls'] += 1


# You cannot sail home without a pearl.
def has_pearl(game):
    return game['pearls'] > 0


# What lies on the table.
def show(game):
    return [
        score('Pearls', game['pearls']),
        button('Down', 'down'),
        button('Up', 'up'),
        button('Grab', 'grab'),
        button('Sail home', 'sail'),
    ]
