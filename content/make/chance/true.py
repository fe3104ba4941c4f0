import random

# Roll, then guess: is the card higher or lower?
title = 'Higher or lower'

machine = {
    'initial': 'rolling',
    'states': {
        'rolling': {
            'description': 'Roll the die',
            'on': {
                'roll': {'actions': 'roll_die', 'target': 'guessing'},
            },
        },
        'guessing': {
            'description': 'Make your guess',
            'on': {
                'guess': {
                    'actions': 'note_guess',
                    'target': 'checking',
                },
            },
        },
        'checking': {
            'description': 'Turn the card over',
            'always': [
                {'guard': 'is_right', 'target': 'won'},
                {'target': 'lost'},
            ],
        },
        'won': {'description': 'You were right', 'tags': 'over'},
        'lost': {'description': 'You were wrong', 'tags': 'over'},
    },
}

# The ace to the six of spades. The ace counts 1.
CARDS = ['AS', '2S', '3S', '4S', '5S', '6S']

hidden = ['card']


def start():
    pile = CARDS.copy()
    random.shuffle(pile)
    return {'card': pile[0], 'die': 1, 'guess': ''}


def roll_die(game):
    game['die'] = random.randrange(6) + 1


def note_guess(game, guess):
    game['guess'] = guess


# The guess must be right, and a tie loses.
def is_right(game):
    rank = CARDS.index(game['card']) + 1
    if game['guess'] == 'higher':
        return rank > game['die']
    return rank < game['die']


# The card, as the player sees it.
def card_shown(game):
    if game['guess'] == '':
        return '??'
    return game['card']


def verdict(game):
    if game['guess'] == '':
        return 'Is the card higher or lower than your roll?'
    if is_right(game):
        return 'Right!'
    return 'Wrong!'


def show(game):
    return [
        row(dice([game['die']]), cards([card_shown(game)])),
        text(verdict(game)),
        button('Roll', 'roll'),
        button('Higher', 'guess', 'higher'),
        button('Lower', 'guess', 'lower'),
    ]
