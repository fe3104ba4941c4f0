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
    scores = [score_of(each, player) for each in after.moves]
    return max(scores) if after.player == player else min(scores)
