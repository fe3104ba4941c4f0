# Drop a disc. Four in a line wins.
title = 'Four in a Row'


# Tries each move, and keeps the best.
def strategy(game, moves, player):
    best = moves[0]
    best_score = float('-inf')
    for move in moves:
        points = score_of(move, player)
        if points > best_score:
            best = move
            best_score = points
    return best


# How good a move is. Higher is better.
def score_of(move, player):
    after = look_ahead(move)
    if after.winner == player:
        return 100
    return 0


machine = {
    'initial': 'dropping',
    'states': {
        'dropping': {
            'on': {
                'drop': {
                    'guard': 'has_room',
                    'actions': 'drop_disc',
                    'target': 'checking',
                },
            },
        },
        'checking': {
            'always': [
                {'guard': 'has_four', 'target': 'over'},
                {'guard': 'is_full', 'target': 'over'},
                {'actions': 'pass_turn', 'target': 'dropping'},
            ],
        },
        'over': {'tags': 'over'},
    },
}

COLUMNS = 7
ROWS = 6
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def start():
    cells = [0] * (ROWS * COLUMNS)
    return {'cells': cells, 'player': 1, 'longest': 0}


# That column is full.
def has_room(game, column):
    return game['cells'][column] == 0


# The player's discs that follow a cell, in one direction.
def count_from(game, y, x, down, across):
    count = 0
    y += down
    x += across
    while 0 <= y < ROWS and 0 <= x < COLUMNS:
        if game['cells'][y * COLUMNS + x] != game['player']:
            break
        count += 1
        y += down
        x += across
    return count


# It notes the longest line through the new disc.
def drop_disc(game, x):
    y = ROWS - 1
    while game['cells'][y * COLUMNS + x] != 0:
        y -= 1
    game['cells'][y * COLUMNS + x] = game['player']
    game['longest'] = 1
    for down, across in DIRECTIONS:
        ahead = count_from(game, y, x, down, across)
        behind = count_from(game, y, x, -down, -across)
        game['longest'] = max(game['longest'], ahead + behind + 1)


# Four in a line win: across, down or slanting.
def has_four(game):
    return game['longest'] >= 4


# A full board is a draw.
def is_full(game):
    return 0 not in game['cells']


def pass_turn(game):
    game['player'] = 3 - game['player']


def turn(game):
    return game['player']


def winner(game):
    return game['player'] if has_four(game) else 0


def show(game):
    cells = [disc(player) for player in game['cells']]
    return [grid(cells, COLUMNS, press_column='drop')]
