export const rightOnes = [[['count <= game.sticks', 'game.sticks - count >= 0']]];

export const nearMisses = [[['count <= game.sticks', 'count < game.sticks']]];
