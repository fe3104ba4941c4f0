import { execSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { runnerImport } from 'vite';
import { handInFile } from '../e2e/classroom.ts';
import { expect, press, test, visit } from '../e2e/fixtures.ts';
import { starter } from '../e2e/studio.ts';
import { holdAt, holdAtInPython } from '../unit/game-file/pig.ts';
import { FACEUP } from './commands.ts';
import { median, say } from './figures.ts';

// docs/performance.md says what each of these commands must print.
const { OTHER_CLI, PEER_SIMULATE, PEER_CONNECT_FOUR } = process.env;
const { module: files } = await runnerImport('./tests/bench/game-files.ts');

/** Of a whole process. Undefined if it plays no moves, as when an old release cannot read the file. */
function movesASecond(command, count = /games, ([\d,]+) moves/) {
  const start = performance.now();
  const [, moves] = count.exec(spawnSync(command, { shell: true, encoding: 'utf8' }).stdout) ?? [];
  return moves && (1000 * Number(moves.replaceAll(',', ''))) / (performance.now() - start);
}

const times = (ours, theirs) => `${(ours / theirs).toFixed(1)} times`;

test('the playtest on the Gomoku that students wrote', () => {
  const path = 'tests/cases/wanted/gomoku.js';
  const ours = movesASecond(`${FACEUP} test ${path}`);
  say('playtest of gomoku.js', ours, 'moves/s');
  const others = {
    'the other release': OTHER_CLI && movesASecond(`${OTHER_CLI} test ${path}`),
    'the peer': PEER_SIMULATE && movesASecond(PEER_SIMULATE, /(\d{3,})/),
  };
  for (const [name, rate] of Object.entries(others).filter(([, rate]) => rate))
    say(`  ${name}`, rate, 'moves/s', `(ours is ${times(ours, rate)} that)`);
});

for (const name of readdirSync('content/starters')) {
  test(`the playtest on the starter ${name}`, () => {
    const path = `content/starters/${name}/game`;
    const [ours, python] = ['js', 'py'].map((end) => movesASecond(`${FACEUP} test ${path}.${end}`));
    const other = OTHER_CLI && movesASecond(`${OTHER_CLI} test ${path}.js`);
    const beside = other ? `; ${times(ours, other)} the other release's` : '';
    say(
      `playtest of ${name}`,
      ours,
      'moves/s',
      `(Python ${(python / ours).toFixed(2)} of it${beside})`,
    );
  });
}

function sayStrength(name, { wins, draws, games, times: ms }) {
  const { low, high } = files.rateOf(wins[0], games);
  const range = `${Math.round(100 * low)} to ${Math.round(100 * high)}`;
  say(name, (100 * wins[0]) / games, '%', `(${range}; wins ${wins}, ${draws} drawn)`);
  say('  a move', median(ms), 'ms', `(${Math.round(Math.max(...ms))} at worst)`);
}

const FOUR = readFileSync('content/make/score-each-move/start.js', 'utf8');

test('the time that the middle level takes', async () => {
  const games = {
    'tic-tac-toe': starter('tic-tac-toe'),
    'Four in a Row': FOUR,
    Gomoku: starter('gomoku'),
  };
  for (const [name, source] of Object.entries(games))
    sayStrength(
      `medium against random at ${name}`,
      await files.computerAgainst(source, 'medium', [null], 2),
    );
});

test('its strength at Big Two', async () => {
  const result = await files.computerAgainst(starter('big-two'), 'medium', [null, null, null], 24);
  sayStrength('medium against three random players', result);
});

test('its strength at Four in a Row', async () => {
  test.skip(!PEER_CONNECT_FOUR, 'PEER_CONNECT_FOUR is not set');
  function peer({ seen, player, moves, luck }) {
    const input = JSON.stringify({ cells: JSON.parse(seen)[1].values, player, seed: luck });
    const column = Number(execSync(PEER_CONNECT_FOUR, { input }));
    return moves.find(({ value }) => value === column);
  }
  sayStrength('hard against the peer', await files.computerAgainst(FOUR, 'hard', [peer], 20));
});

for (const [name, every] of [
  ['in JavaScript', 0],
  ['in Python', 1],
]) {
  test(`a tournament of 40 entries ${name}`, async ({ page }) => {
    const item = 'make:player.when-to-hold';
    const handIns = Array.from({ length: 40 }, (_, seat) => {
      const { source, lang } = (every ? holdAtInPython : holdAt)(seat + 2);
      const student = { class: '3B', seat: String(seat), name: `Student ${seat}` };
      return handInFile({ student, homework: '', work: { [item]: { answer: source, lang } } });
    });
    await visit(page, `en/teach/mark/#items=${item}`);
    await page.getByLabel('Drop files here').setInputFiles(handIns);
    await expect(page.getByText('40 players entered')).toBeVisible({ timeout: 300_000 });
    await page.evaluate(() => {
      window.longest = 0;
      let last = performance.now();
      requestAnimationFrame(function frame() {
        window.longest = Math.max(window.longest, performance.now() - last);
        last = performance.now();
        requestAnimationFrame(frame);
      });
    });
    const start = performance.now();
    await press(page, 'Play the tournament');
    await page.locator('.rate').first().waitFor({ timeout: 900_000 });
    say(
      `15,600 games of Pig to 50, entries ${name}`,
      (performance.now() - start) / 1000,
      's',
      '(under 120)',
    );
    await expect(page.getByText('by a fault')).toHaveCount(0);
    say('  longest wait between two frames', await page.evaluate(() => window.longest), 'ms');
  });
}
