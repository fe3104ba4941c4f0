import { test } from 'playwright/test';
import { askPeer, faceup } from './commands.ts';
import { median, say } from './figures.ts';

const CASINO = 'game=blackjack&table=casino';
const TURNS = 7;

function sayWithRange(name, values, unit) {
  const ends = [Math.min(...values), Math.max(...values)].map((end) =>
    end.toLocaleString('en', { maximumSignificantDigits: 3 }),
  );
  say(name, median(values), unit, `(${ends.join(' to ')})`);
}

/** Ours and the peer's take turns, so that a busy moment slows both. */
function sideBySide(name, unit, ours, variable) {
  const turns = Array.from({ length: TURNS }, () => [ours(), askPeer(variable)]);
  const mine = turns.map((turn) => turn[0]);
  const theirs = turns.map((turn) => turn[1]);
  sayWithRange(name, mine, unit);
  if (theirs[0] === undefined) return console.log(`  set ${variable} to compare`);
  const ratios = mine.map((figure, turn) => figure / theirs[turn]);
  sayWithRange('  the peer', theirs, unit);
  sayWithRange('  ours over the peer', ratios, 'times');
}

test('exact value of casino', () => {
  const timesInOneProcess = (calls) =>
    faceup(['odds'], Array(calls).fill(CASINO)).lines.map(({ ms }) => ms);
  const firstCall = () => timesInOneProcess(1)[0];
  const warmedUp = () => median(timesInOneProcess(10).slice(5));
  sideBySide('exact value of casino, first call', 'ms', firstCall, 'PEER_ODDS');
  sideBySide('exact value of casino, warmed up', 'ms', warmedUp, 'PEER_ODDS');
  const heaviest = `${CASINO}&decks=8&values=pips&opening=1&dealerStands=18&bothBust=push`;
  const { lines, memory } = faceup(['odds'], [heaviest, `${CASINO}&bothBust=push&dealerStands=18`]);
  say('exact value of two slow tables, cold', lines[0].ms + lines[1].ms, 'ms');
  say('  memory, at most 100 MB', ...memory);
});

test('simulated rounds', () => {
  function rate() {
    const [{ rounds, ms }] = faceup(['simulate', '--rounds', '30000000'], [CASINO]).lines;
    return (1000 * rounds) / ms;
  }
  sideBySide('simulated rounds at casino', 'a second', rate, 'PEER_SIMULATOR');
  say('  memory, at most 100 MB', ...faceup(['simulate', '--rounds', '10000000'], [CASINO]).memory);
});
