import { button, expectAccessible, press, region, sentence } from '../e2e/fixtures.ts';
import { fixDeal, memoryOf } from '../e2e/room-scenes.ts';
import {
  choose,
  confirm,
  connection,
  expect,
  headline,
  join,
  joinClass,
  knock,
  openClass,
  openRoom,
  PHONE,
  seats,
  soon,
  square,
  test,
  vote,
} from '../e2e/rooms.ts';

test.describe.configure({ timeout: 240_000 });

async function flip(page, name) {
  await soon(headline(page)).toHaveText('Your turn');
  await square(page, name).click();
}

async function banqiForTwo(device) {
  const [mei, ben] = [await device(), await device(PHONE)];
  const invitation = await openRoom(mei, 'game=banqi', 'Mei');
  await fixDeal(mei, '1');
  await join(ben, invitation, 'Ben', { sit: true });
  return { mei, ben, invitation };
}

const movesOn = async (page) => (await memoryOf(page)).activity.moves;

test('a game goes on through reloads, a change of language, Back, a sleep and a restarted relay', async ({
  device,
  host,
}) => {
  const { mei, ben } = await banqiForTwo(device);
  await flip(mei, 'a1');
  await ben.reload();
  await flip(ben, 'a2');
  await mei.reload();
  await flip(mei, 'a3');

  await soon(headline(ben)).toHaveText('Your turn');
  await host.stop();
  for (const page of [mei, ben]) await soon(connection(page)).toContainText('Not connected');
  await square(ben, 'a4').click();
  await square(ben, 'a5').click();
  await expect(ben.getByText('Sending…')).toBeVisible();
  await host.start();
  await soon(headline(mei)).toHaveText('Your turn');

  await mei.goto('en/learn/');
  await soon(connection(ben)).toHaveText("Waiting for the opener's device");
  await mei.goBack();
  const devtools = await ben.context().newCDPSession(ben);
  await devtools.send('Debugger.enable');
  await devtools.send('Debugger.pause');
  await flip(mei, 'b1');
  await soon(seats(mei).last()).toContainText('away');
  await devtools.send('Debugger.disable');
  await flip(ben, 'b2');

  await mei.getByRole('link', { name: '繁體中文' }).click();
  await soon(headline(mei)).toHaveText('輪到你了');
  expect(await movesOn(mei)).toEqual(['a1', 'a2', 'a3', 'a4', 'b1', 'b2']);
});

test('a second tab takes the seat over, and a second student gets a place of their own', async ({
  device,
}) => {
  const { mei, ben, invitation } = await banqiForTwo(device);
  const second = await mei.context().newPage();
  await second.goto(invitation);
  await press(second, 'Go on as Mei');
  await soon(connection(mei)).toContainText('now open in another tab');
  await square(mei, 'd8').click();
  await flip(second, 'a1');
  await press(mei, 'Use it here');
  await flip(ben, 'a2');
  await soon(headline(mei)).toHaveText('Your turn');
  expect(await movesOn(mei)).toEqual(['a1', 'a2']);

  const sister = await ben.context().newPage();
  await join(sister, invitation, 'ben');
  await soon(mei.locator('.people li')).toHaveText([/Mei/, /Ben/, /ben 2/]);
  await expect(connection(ben)).toHaveText('Connected');
  await expectAccessible(mei);
});

test('the opener removes someone and locks the room, and a wrong code is told so', async ({
  device,
}) => {
  const { mei, ben, invitation } = await banqiForTwo(device);
  await confirm(mei, /^Remove/, /^Really remove/);
  await soon(connection(ben)).toHaveText('You have been removed from this room.');
  await mei.getByLabel('Lock the room').check();
  await press(ben, 'Done');
  await soon(ben.getByLabel("The room's code")).toBeVisible();
  await knock(ben, invitation, 'Ben again');
  await soon(connection(ben)).toContainText('This room is locked');

  await press(mei, 'Give it to the computer');
  await flip(mei, 'a1');
  await soon.poll(() => movesOn(mei)).toHaveLength(2);

  await knock(ben, 'en/room/#000-000-000', 'Ben');
  await soon(connection(ben)).toContainText('No room answers to this code');
});

test('a class follows the projector line by line, and votes on a move through reloads', async ({
  device,
}) => {
  const [teacher, mei] = [await device(), await device()];
  const record = 'game=blackjack&cards=A,10,5,7,A,9&moves=deal,hit,stand&at=1';
  const invitation = await openClass(teacher, `en/present/#${record}`);
  await joinClass(mei, invitation, 'Mei');
  const expectTogether = (part) =>
    soon
      .poll(
        async () =>
          (await part(mei).allInnerTexts()).join() === (await part(teacher).allInnerTexts()).join(),
      )
      .toBe(true);

  await press(teacher, 'Code path', 'X-ray');
  await teacher.getByRole('combobox').selectOption('line');
  for (let presses = 0; presses < 4; presses++) await press(teacher, 'Step forward');
  await soon(button(mei, 'X-ray')).toHaveAttribute('aria-pressed', 'true');
  await expectTogether((page) => region(page, 'Code path').locator('[aria-current]'));
  await expectTogether(sentence);

  await press(teacher, /^1 ?Deal/, 'Ask “which move?”');
  await soon(vote(mei).getByRole('button')).toHaveText(['Hit', 'Stand', 'Surrender']);
  for (const page of [teacher, mei])
    await expect(region(page, 'Timeline')).not.toContainText('Hit');
  await choose(mei, 'Stand');
  await Promise.all([mei.reload(), teacher.reload()]);
  await soon(vote(teacher)).toContainText('1 of 1 answered');
  await expect(region(teacher, 'Timeline')).not.toContainText('Hit');
  await button(teacher, 'Show the spread').dblclick();
  await expect(button(teacher, 'Play the truth')).toBeVisible();
  await teacher.waitForTimeout(600);
  await press(teacher, 'Play the truth');
  await soon(vote(mei).locator('.played')).toContainText('Hit');
  await soon(region(mei, 'Timeline').locator('.current')).toContainText('Hit');
});

test("following a teacher through a task does not do the student's task", async ({ device }) => {
  const [teacher, mei] = [await device(), await device()];
  const invitation = await openClass(teacher, 'en/learn/duel/draw-compare-clear/');
  await joinClass(mei, invitation, 'Mei');
  await teacher.locator('.predict [aria-pressed]').first().click();
  await press(teacher, 'Task');
  await soon(mei.getByRole('heading', { name: 'Your task' })).toBeVisible();
  for (const move of ['Draw', 'Clear', 'Draw', 'Compare', 'Clear'])
    await teacher.locator('.felt .move', { hasText: move }).click();
  await expect(teacher.getByText('That does it')).toBeVisible();
  await teacher.getByRole('link', { name: /^Next:/ }).click();
  await soon(mei).toHaveURL(/no-card-after-21/);
  expect(await mei.evaluate(() => Object.keys(localStorage).join())).not.toContain(':work:');
});
