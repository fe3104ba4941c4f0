import random

# A piece that captures may capture again. Red is player 1.
title = 'Banqi: capture again'

machine = {
    'initial': 'choosing',
    'states': {
        'choosing': {
            'on': {
                'flip': {
                    'guard': 'is_face_down',
                    'actions': 'flip_piece',
                    'target': 'checking',
                },
                'step': [
                    {
                        'guard': 'is_capture',
                        'actions': 'capture',
                        'target': 'captured',
                    },
                    {
                        'guard': 'may_step',
                        'actions': 'step_quietly',
                        'target': 'checking',
                    },
                ],
            },
        },
        'captured': {
            'always': [
                {'guard': 'can_take_more', 'target': 'chaining'},
                {'target': 'checking'},
            ],
        },
        'chaining': {
            'on': {
                'step': {
                    'guard': 'goes_on',
                    'actions': 'capture',
                    'target': 'captured',
                },
                'stop': {'target': 'checking'},
            },
        },
        'checking': {
            'entry': 'pass_turn',
            'always': [
                {'guard': 'cannot_move', 'target': 'won'},
                {'guard': 'is_too_quiet', 'target': 'drawn'},
                {'target': 'choosing'},
            ],
        },
        'won': {'tags': 'over'},
        'drawn': {'tags': 'over'},
    },
}

hidden = ['underneath']

COLUMNS = 4
CELLS = 12
FACE_DOWN = 'X'
EMPTY = '-'

# Capital letters are red, and small letters are black.
ARMY = 'KGRNPP'
RANKS = {'K': 5, 'G': 4, 'R': 3, 'N': 2, 'P': 1}


def start():
    underneath = list(ARMY + ARMY.lower())
    random.shuffle(underneath)
    return {
        'board': [FACE_DOWN] * CELLS,
        'underneath': underneath,
        'player': 1,
        'quietSteps': 0,
        'hunter': None,
    }


# 1 for red, 2 for black, and 0 if face down or empty.
def owner_of(letter):
    if letter in (FACE_DOWN, EMPTY):
        return 0
    if letter.isupper():
        return 1
    return 2


def other_player(game):
    if game['player'] == 1:
        return 2
    return 1


# The cells above, below, left and right of this one.
def neighbours(cell):
    column = cell % COLUMNS
    found = [cell - COLUMNS, cell + COLUMNS]
    if column > 0:
        found.append(cell - 1)
    if column < COLUMNS - 1:
        found.append(cell + 1)
    return [other for other in found if 0 <= other < CELLS]


# A soldier takes a general, who cannot take a soldier.
def outranks(mine, theirs):
    attacker = mine.upper()
    defender = theirs.upper()
    if attacker == 'P' and defender == 'K':
        return True
    if attacker == 'K' and defender == 'P':
        return False
    return RANKS[attacker] >= RANKS[defender]


# Is source your piece, and target a face-up enemy it may take?
def can_take(game, source, target):
    mine = game['board'][source]
    theirs = game['board'][target]
    return (
        owner_of(mine) == game['player']
        and owner_of(theirs) == other_player(game)
        and outranks(mine, theirs)
    )


# Is source your piece, and target empty or one it may take?
def can_go(game, source, target):
    if game['board'][target] == EMPTY:
        return owner_of(game['board'][source]) == game['player']
    return can_take(game, source, target)


# A player with nothing to flip and no step to make loses.
def cannot_move(game):
    if FACE_DOWN in game['board']:
        return False
    for source in range(CELLS):
        for target in neighbours(source):
            if can_go(game, source, target):
                return False
    return True


# Only a face-down piece can be turned up.
def is_face_down(game, cell):
    return game['board'][cell] == FACE_DOWN


def flip_piece(game, cell):
    game['board'][cell] = game['underneath'][cell]
    game['quietSteps'] = 0


# Your piece steps to an empty cell, or captures.
def may_step(game, value):
    source, target = from_to(value)
    return can_go(game, source, target)


# Your piece takes a face-up enemy that it outranks.
def is_capture(game, value):
    source, target = from_to(value)
    return can_take(game, source, target)


def move_piece(game, source, target):
    game['board'][target] = game['board'][source]
    game['board'][source] = EMPTY


def step_quietly(game, value):
    source, target = from_to(value)
    move_piece(game, source, target)
    game['quietSteps'] += 1


def capture(game, value):
    source, target = from_to(value)
    move_piece(game, source, target)
    game['quietSteps'] = 0
    game['hunter'] = target


# The turn goes on while that piece has something to take.
def can_take_more(game):
    for target in neighbours(game['hunter']):
        if can_take(game, game['hunter'], target):
            return True
    return False


# Only the piece that just captured goes on, and by capturing.
def goes_on(game, value):
    source, target = from_to(value)
    if source != game['hunter']:
        return False
    return can_take(game, source, target)


def pass_turn(game):
    game['player'] = other_player(game)


# Ten steps in a row onto empty cells are a draw.
def is_too_quiet(game):
    return game['quietSteps'] >= 10


def winner(game):
    if cannot_move(game):
        return other_player(game)
    return 0


def turn(game):
    return game['player']


def show(game):
    pieces = [piece(letter) for letter in game['board']]
    return [
        grid(
            pieces,
            COLUMNS,
            press='flip',
            move='step',
            to=neighbours,
        ),
        score('Quiet steps', game['quietSteps']),
        button('Stop here', 'stop'),
    ]
