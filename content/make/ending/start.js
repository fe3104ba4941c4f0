// Be first to put in 7 puffs. The balloon holds 11.
const title = 'Balloon';

const machine = {
  initial: 'pumping',
  states: {
    pumping: {
      description: 'A player pumps',
      on: { pump: { actions: 'addAir', target: 'checking' } },
    },
    checking: {
      description: 'Hold your breath',
      always: [
        { guard: 'hasSeven', target: 'won' },
        { actions: 'passTurn', target: 'pumping' },
      ],
    },
    won: { description: 'Seven puffs are in', tags: 'over' },
  },
};

function start() {
  return { air: 0, puffs: { 1: 0, 2: 0 }, player: 1 };
}

function addAir(game, count) {
  game.air += count;
  game.puffs[game.player] += count;
}

// You need at least seven puffs of your own.
function hasSeven(game) {
  return game.puffs[game.player] >= 7;
}

function otherPlayer(game) {
  return game.player === 1 ? 2 : 1;
}

function passTurn(game) {
  game.player = otherPlayer(game);
}

function turn(game) {
  return game.player;
}

function show(game) {
  return [
    score('Air in the 🎈', game.air),
    score('Player 1', game.puffs[1]),
    score('Player 2', game.puffs[2]),
    button('1 puff', 'pump', 1),
    button('2 puffs', 'pump', 2),
    button('3 puffs', 'pump', 3),
  ];
}
