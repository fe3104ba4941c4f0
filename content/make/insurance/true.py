import random

# One hand of blackjack, with insurance against an ace.
title = 'Blackjack with insurance'

machine = {
    'initial': 'dealt',
    'states': {
        'dealt': {
            'description': 'The cards are dealt',
            'always': [
                {'guard': 'shows_ace', 'target': 'offering'},
                {'target': 'peeking'},
            ],
        },
        'offering': {
            'on': {
                'insure': {
                    'actions': 'buy_insurance',
                    'target': 'peeking',
                },
                'decline': {'target': 'peeking'},
            },
        },
        'peeking': {
            'always': [
                {
                    'guard': 'dealer_has_natural',
                    'actions': ['turn_up', 'pay_insurance'],
                    'target': 'comparing',
                },
                {
                    'guard': 'player_has_natural',
                    'actions': 'pay_natural',
                    'target': 'settled',
                },
                {'target': 'playing'},
            ],
        },
        'playing': {
            'on': {
                'hit': {'actions': 'take_card'},
                'stand': {'actions': 'turn_up', 'target': 'dealer'},
            },
            'always': {
                'guard': 'is_bust',
                'actions': 'lose_bet',
                'target': 'settled',
            },
        },
        'dealer': {
            'always': [
                {
                    'guard': 'dealer_must_draw',
                    'actions': 'dealer_draws',
                },
                {'target': 'comparing'},
            ],
        },
        'comparing': {
            'always': [
                {
                    'guard': 'player_wins',
                    'actions': 'win_bet',
                    'target': 'settled',
                },
                {'guard': 'is_push', 'target': 'settled'},
                {'actions': 'lose_bet', 'target': 'settled'},
            ],
        },
        'settled': {
            'description': 'The hand is over',
            'tags': 'over',
        },
    },
}

hidden = ['deck', 'faceDown']


def start():
    deck = new_deck()
    random.shuffle(deck)
    return {
        'hand': [deck.pop(), deck.pop()],
        'dealer': [deck.pop()],
        'faceDown': [deck.pop()],
        'deck': deck,
        'chips': 100,
        'insured': False,
    }


def is_ace(card):
    return card.startswith('A')


def card_value(card):
    if is_ace(card):
        return 1
    rank = card[:-1]
    if rank in ('J', 'Q', 'K'):
        return 10
    return int(rank)


# One ace counts 11 if that does not bust the hand.
def total(hand):
    points = 0
    has_ace = False
    for card in hand:
        points += card_value(card)
        if is_ace(card):
            has_ace = True
    if has_ace and points + 10 <= 21:
        return points + 10
    return points


def is_natural(hand):
    return len(hand) == 2 and total(hand) == 21


# All the cards of the dealer, face up or face down.
def dealer_hand(game):
    return game['dealer'] + game['faceDown']


# Moves the face-down card into game['dealer'].
def turn_up(game):
    game['dealer'].append(game['faceDown'].pop())


def take_card(game):
    game['hand'].append(game['deck'].pop())


def dealer_draws(game):
    game['dealer'].append(game['deck'].pop())


# Insurance is offered only against an ace.
def shows_ace(game):
    return is_ace(game['dealer'][0])


def buy_insurance(game):
    game['chips'] -= 5
    game['insured'] = True


# A natural for the dealer ends the hand.
def dealer_has_natural(game):
    return is_natural(dealer_hand(game))


def pay_insurance(game):
    if game['insured']:
        game['chips'] += 15


# Your natural wins at once.
def player_has_natural(game):
    return is_natural(game['hand'])


def pay_natural(game):
    game['chips'] += 15


# Over 21, you lose at once.
def is_bust(game):
    return total(game['hand']) > 21


# The dealer draws on 16 or less.
def dealer_must_draw(game):
    return total(game['dealer']) <= 16


# You win if the dealer busts, or has less than you.
def player_wins(game):
    dealer = total(game['dealer'])
    return dealer > 21 or dealer < total(game['hand'])


# Equal totals are a push.
def is_push(game):
    return total(game['hand']) == total(game['dealer'])


def win_bet(game):
    game['chips'] += 10


def lose_bet(game):
    game['chips'] -= 10


def show(game):
    hand = game['hand']
    dealer = game['dealer']
    backs = ['??'] * len(game['faceDown'])
    table = [
        row(cards(dealer + backs), score('Dealer', total(dealer))),
        row(cards(hand), score('You', total(hand))),
        score('Chips', game['chips']),
    ]
    if game['insured']:
        table.append(text('You are insured'))
    table.append(button('Insure', 'insure'))
    table.append(button('No insurance', 'decline'))
    table.append(button('Hit', 'hit'))
    table.append(button('Stand', 'stand'))
    return table
