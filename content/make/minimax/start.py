# Take turns to mark a cell. Three in a line wins.
title = 'Tic-tac-toe'


# Tries each move, and keeps the best.
def strategy(game, moves, player):
    scores = [score_of(move, player) for move in moves]
    return moves[scores.index(max(scores))]


# 1 is a win for the player, -1 a loss, and 0 a draw.
def score_of(move, player):
    after = look_ahead(move)
    if after.over:
        if after.winner == 0:
            return 0
        return 1 if after.winner == player else -1
    # The game goes on. What is this move worth?
    return 0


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
            'description': 'Look for a line',
            # The last free cell can still win, so ask that first.
            'always': [
                {'guard': 'has_line', 'target': 'won'},
                {'guard': 'is_full', 'target': 'drawn'},
                {'actions': 'pass_turn', 'target': 'choosing'},
            ],
        },
        'won': {'description': 'Someone has won', 'tags': 'over'},
        'drawn': {'description': 'A draw', 'tags': 'over'},
    },
}

MARKS = {1: 'X', 2: 'O'}

# The cells are numbered from 0, row by row.
LINES = [
    (0, 1, 2), (3, 4, 5), (6, 7, 8),
    (0, 3, 6), (1, 4, 7), (2, 5, 8),
    (0, 4, 8), (2, 4, 6),
]


def start():
    return {'cells': [''] * 9, 'player': 1}


# Only an empty cell can be marked.
def is_free(game, cell):
    return game['cells'][cell] == ''


def mark_cell(game, cell):
    game['cells'][cell] = MARKS[game['player']]


# Three of your marks in a line win.
def has_line(game):
    cells = game['cells']
    mark = MARKS[game['player']]
    for a, b, c in LINES:
        if cells[a] == cells[b] == cells[c] == mark:
            return True
    return False


# A full board with no line is a draw.
def is_full(game):
    return '' not in game['cells']


def pass_turn(game):
    if game['player'] == 1:
        game['player'] = 2
    else:
        game['player'] = 1


def turn(game):
    return game['player']


def winner(game):
    if has_line(game):
        return game['player']
    return 0


def show(game):
    return [grid(game['cells'], 3, press='mark')]
