# Three in a line wins. With every line blocked, it is a draw.
title = 'Tic-tac-toe'

machine = {
    'initial': 'choosing',
    'states': {
        'choosing': {
            'description': 'A player chooses',
            'on': {
                'mark': {
                    'guard': 'is_free',
                    'actions': 'mark_cell',
                    'target': 'checking',
                },
            },
        },
        'checking': {
            'description': 'Look at the lines',
            'always': [
                {'guard': 'has_line', 'target': 'won'},
                {'guard': 'is_all_blocked', 'target': 'drawn'},
                {'actions': 'pass_turn', 'target': 'choosing'},
            ],
        },
        'won': {'description': 'Someone has won', 'tags': 'over'},
        'drawn': {'description': 'A draw', 'tags': 'over'},
    },
}

# The cells are numbered from 0, row by row.
LINES = [
    (0, 1, 2),
    (3, 4, 5),
    (6, 7, 8),
    (0, 3, 6),
    (1, 4, 7),
    (2, 5, 8),
    (0, 4, 8),
    (2, 4, 6),
]


def start():
    return {'cells': [''] * 9, 'player': 1}


# The marks on each of the eight lines: ['XO', '', 'XXX', ...]
def lines_of(game):
    cells = game['cells']
    found = []
    for a, b, c in LINES:
        found.append(cells[a] + cells[b] + cells[c])
    return found


# Only an empty cell can be marked.
def is_free(game, cell):
    return game['cells'][cell] == ''


def mark_cell(game, cell):
    if game['player'] == 1:
        game['cells'][cell] = 'X'
    else:
        game['cells'][cell] = 'O'


# Three of one mark in a line win.
def has_line(game):
    lines = lines_of(game)
    return 'XXX' in lines or 'OOO' in lines


# It is a draw once every line holds both an X and an O.
def is_all_blocked(game):
    for marks in lines_of(game):
        if 'X' not in marks or 'O' not in marks:
            return False
    return True


def pass_turn(game):
    if game['player'] == 1:
        game['player'] = 2
    else:
        game['player'] = 1


def winner(game):
    if has_line(game):
        return game['player']
    return 0


def turn(game):
    return game['player']


def show(game):
    return [grid(game['cells'], 3, press='mark')]
