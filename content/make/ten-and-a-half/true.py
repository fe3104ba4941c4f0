import random

# Get nearer to ten and a half than the dealer, but not over.
title = 'Ten and a half'

machine = {
    'initial': 'playing',
    'states': {
        'playing': {
            'description': 'Your turn',
            'on': {
                'hit': {'actions': 'take_card', 'target': 'counting'},
                'stand': {'actions': 'turn_up', 'target': 'dealer'},
            },
        },
        'counting': {
            'always': [
                {'guard': 'is_bust', 'target': 'lost'},
                {'guard': 'is_ten_and_a_half', 'target': 'won'},
                {'guard': 'has_five_cards', 'target': 'won'},
                {'target': 'playing'},
            ],
        },
        'dealer': {
            'always': [
                {
                    'guard': 'dealer_must_draw',
                    'actions': 'dealer_draws',
                },
                {'guard': 'player_wins', 'target': 'won'},
                {'target': 'lost'},
            ],
        },
        'won': {
            'description': 'You win',
            'entry': 'win',
            'tags': 'over',
        },
        'lost': {
            'description': 'You lose',
            'entry': 'lose',
            'tags': 'over',
        },
    },
}

hidden = ['deck', 'faceDown']


def start():
    deck = new_deck()
    random.shuffle(deck)
    return {
        'hand': [deck.pop()],
        'dealer': [],
        'faceDown': [deck.pop()],
        'deck': deck,
        'result': '',
    }


def card_value(card):
    rank = card[:-1]
    if rank == 'A':
        return 1
    if rank in ('J', 'Q', 'K'):
        return 0.5
    return int(rank)


def total(hand):
    points = 0
    for card in hand:
        points += card_value(card)
    return points


# Moves the face-down card into game['dealer'].
def turn_up(game):
    game['dealer'].append(game['faceDown'].pop())


def take_card(game):
    game['hand'].append(game['deck'].pop())


# Over ten and a half, you lose at once.
def is_bust(game):
    return total(game['hand']) > 10.5


# Exactly ten and a half wins at once.
def is_ten_and_a_half(game):
    return total(game['hand']) == 10.5


# Five cards that are not bust win at once.
def has_five_cards(game):
    return len(game['hand']) == 5


# The dealer draws below 7.
def dealer_must_draw(game):
    return total(game['dealer']) < 7


def dealer_draws(game):
    game['dealer'].append(game['deck'].pop())


# You win if the dealer busts, or has less than you.
def player_wins(game):
    dealer = total(game['dealer'])
    return dealer > 10.5 or dealer < total(game['hand'])


def win(game):
    game['result'] = 'win'


def lose(game):
    game['result'] = 'lose'


def show(game):
    hand = game['hand']
    dealer = game['dealer']
    backs = ['??'] * len(game['faceDown'])
    table = [
        row(cards(dealer + backs), score('Dealer', total(dealer))),
        row(cards(hand), score('You', total(hand))),
    ]
    if game['result'] == 'win':
        table.append(text('You win'))
    elif game['result'] == 'lose':
        table.append(text('You lose'))
    table.append(button('Hit', 'hit'))
    table.append(button('Stand', 'stand'))
    return table
