def strategy(game, moves):
    if game['turnPoints'] >= 16:
        return {'event': 'hold'}
    return {'event': 'roll'}
