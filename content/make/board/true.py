# A press flips a light and its neighbours. Put all out.
title = 'Lights out'

machine = {
    'initial': 'playing',
    'states': {
        'playing': {
            'description': 'Some lights are on',
            'on': {'flip': {'actions': 'flip_around'}},
            'always': {'guard': 'is_dark', 'target': 'won'},
        },
        'won': {'description': 'Good night', 'tags': 'over'},
    },
}


# Row by row from the top left. 1 is on, and 0 is off.
def start():
    return {'lights': [1, 1, 1, 0, 1, 0, 0, 1, 0]}


def flip_one(game, cell):
    if 0 <= cell < 9:
        game['lights'][cell] = 1 - game['lights'][cell]


def flip_around(game, cell):
    flip_one(game, cell)
    flip_one(game, cell - 3)
    flip_one(game, cell + 3)
    if cell % 3 > 0:
        flip_one(game, cell - 1)
    if cell % 3 < 2:
        flip_one(game, cell + 1)


# Every light must be off.
def is_dark(game):
    return 1 not in game['lights']


def show(game):
    cells = []
    for light in game['lights']:
        if light == 1:
            cells.append('💡')
        else:
            cells.append('')
    return [grid(cells, 3, press='flip')]
