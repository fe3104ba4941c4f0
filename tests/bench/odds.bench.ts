import { test } from 'playwright/test';
import { askPeer, faceup } from './commands.ts';
import { median, say } from './figures.ts';

const CASINO = 'game=blackjack&table=casino';
const TURNS = 7;

/** Ours and the peer's take turns, so that a busy moment slows both. */
function sideBySide(name, unit, ours, variable) {
  const turns = Array.from({ length: TURNS }, () => [ours(), askPeer(variable)]);
  say(name, median(turns.map(([mine]) => mine)), unit);
  if (turns[0][1] === undefined) return console.log(`  set ${variable} to compare`);
  say('  the peer', median(turns.map(([, theirs]) => theirs)), unit);
  say('  ours over the peer', median(turns.map(([mine, theirs]) => mine / theirs)), 'times');
}

test('exact value of casino', () => {
  const warmedUp = () =>
    median(
      faceup(['odds'], Array(10).fill(CASINO))
        .lines.slice(5)
        .map(({ ms }) => ms),
    );
  sideBySide('exact value of casino', 'ms', warmedUp, 'PEER_ODDS');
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
