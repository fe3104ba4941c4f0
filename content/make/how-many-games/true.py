def strategy(game, moves, player):
    mine = game['scores'][player - 1]
    theirs = game['scores'][2 - player]
    if mine + game['turnPoints'] >= 50:
        return {'event': 'hold'}
    if game['turnPoints'] >= 20 and theirs < 30:
        return {'event': 'hold'}
    return {'event': 'roll'}
