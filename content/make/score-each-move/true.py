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
    from_middle = abs(move['value'] - 3)
    return after.game['longest'] * 2 - from_middle
