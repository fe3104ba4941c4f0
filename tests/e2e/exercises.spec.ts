import {
  button,
  expect,
  expectAccessible,
  openGame,
  press,
  pressByKeyboard,
  region,
  sentence,
  test,
  visit,
} from './fixtures.ts';

const editor = (page) => page.getByRole('textbox', { name: /^Your code/ });

async function rewrite(page, change) {
  await expect(editor(page)).toBeVisible();
  const code = (await editor(page).locator('.cm-line').allTextContents()).join('\n');
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(change(code));
}

for (const [width, height] of [
  [1366, 650],
  [360, 740],
]) {
  test(`a whole hunt at ${width} px`, async ({ page }) => {
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.setViewportSize({ width, height });
    await visit(page, 'en/learn/blackjack/dealer/');
    await page.getByRole('link', { name: 'The lazy dealer' }).click();
    await press(page, 'Compare with the true game');
    await expect(page.getByText('do exactly the same')).toBeVisible();
    await press(page, 'Add 10', 'Add 10', 'Add 9', 'Add 6');
    await press(region(page, 'Table'), 'Stand');
    await press(page, 'Compare with the true game');
    await expect(page.locator('.sides p')).toHaveText([/The dealer drew/, /The dealer stops/]);
    await expectAccessible(page);
    await press(page, 'Now find the line', /maxCards/);
    await expect(page.getByText('Look again')).toBeVisible();
    await press(page.locator('.lines'), /total < 16/);
    expect(requests.filter((url) => /wasm|Workbench|worker/.test(url))).toEqual([]);

    await press(page, 'Next: Mend it');
    await rewrite(page, (code) => code.replace('< 16', '< 18'));
    await press(page, 'Run and check', 'Open it in the inspector');
    await expect(page.locator('.ran', { hasText: 'total < 18' })).toContainText('17 < 18 → true');
    await expectAccessible(page);
    await page.reload();
    await rewrite(page, (code) => code.replace('< 18', '<= 16'));
    await press(page, 'Run and check');
    await expect(page.getByText('on every case')).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await visit(page, 'en/learn/');
    await expect(page.locator('[data-status=done]')).toHaveText([/The lazy dealer/]);
  });
}

test('lines are put in order by keyboard, and the rule is then written from nothing', async ({
  page,
}) => {
  await visit(page, 'en/exercises/neighbours/');
  const pool = page.getByRole('group', { name: 'Lines still to place' });
  for (const line of [/^const along/, /^return/, /^const across/])
    await pressByKeyboard(page, button(pool, line));
  await press(page, 'Check');
  await expect(page.getByText('across is used above the line')).toBeVisible();
  await press(page, /^Move up: const across/, 'Check', 'Next: Write it');
  await rewrite(page, (code) =>
    code.replace(/\}$/, 'return Math.abs(placeOf(from) - placeOf(to)) % 3 == 1 }'),
  );
  await press(page, 'Run and check');
  await expect(page.getByText('The smallest case')).toBeVisible();
});

test('a rule is edited in the code path, survives every mistake, and is reset', async ({
  page,
}) => {
  const record = 'game=blackjack&table=mercy&cards=9,10,7,2&seed=0&moves=deal,stand';
  await openGame(page, record);
  await expect(sentence(page)).toContainText('9 against 17');
  await press(page, 'Step back', 'Step back', 'Edit');
  for (const [body, said] of [
    ['while (true) {}', 'Line 2: The code ran too long'],
    ['return dealerMustDraw(cards, options)', 'keeps calling itself'],
    ['return new Array(1e8).fill(0)', 'too much memory'],
    ['return "yes"', 'must return true or false'],
  ]) {
    await rewrite(page, () => `function dealerMustDraw(cards, options) {\n${body}\n}`);
    await press(page, 'Run my version');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText(said);
  }
  await rewrite(page, () => 'const dealerMustDraw = () => true');
  await press(page, 'Run my version');
  await expect(region(page, 'Table')).toContainText('round and round');
  await press(page, 'Reset', 'Edit');
  await rewrite(page, () => 'function dealerMustDraw(cards) {\n  return cards.length < 3\n}');
  await press(page, 'Run my version');
  await expect(page.locator('.ran').last()).toContainText('1 < 3 → true');
  await press(page, '2 Stand');
  await expect(sentence(page)).toContainText('9 against 19');
  expect(new URL(page.url()).hash).toBe(`#${record}`);
  await press(page, 'Reset');
  await expect(sentence(page)).toContainText('9 against 17');
});

test("marking runs each student's code again, and one endless loop stalls nobody", async ({
  page,
}) => {
  const bodies = [
    'while (true) {}',
    'return Math.hypot(rowOf(a) - rowOf(b), columnOf(a) - columnOf(b)) === 1',
    'return 1 <b> 2',
  ];
  const files = bodies.map((body, seat) => {
    const work = {
      'exercise:neighbours': { answer: `function areNeighbours(a, b) { ${body} }`, passed: true },
    };
    const handIn = {
      format: 'faceup-hand-in',
      v: 1,
      student: { class: '3B', seat: String(seat), name: `S${seat}` },
      time: 1,
      work,
    };
    return {
      name: `${seat}.json`,
      mimeType: 'text/plain',
      buffer: Buffer.from(JSON.stringify(handIn)),
    };
  });
  await visit(page, 'en/teach/set/');
  await page.getByLabel('Next to each other').check();
  await page.getByRole('link', { name: 'Mark this homework' }).click();
  await page.getByLabel('Drop files here').setInputFiles(files);
  await expect(page.locator('.score')).toHaveText(['0 / 1', '1 / 1', '0 / 1'], { timeout: 20_000 });
  await press(page, 'S2');
  await expect(page.getByRole('dialog')).toContainText('return 1 <b> 2');
});

test('a Banqi hunt ends its first stage on the code that went wrong', async ({ page }) => {
  for (const [id, places, line] of [
    ['point-blank', { c3: 'black soldier' }, 'canTake(piece, target)'],
    ['endless-wait', { a7: 'red chariot', b8: 'red chariot', a6: 'empty' }, 'if (mine)'],
  ]) {
    await visit(page, `en/exercises/${id}/`);
    const box = page.getByRole('region', { name: 'Expose it' });
    for (const [square, piece] of Object.entries(places).reverse()) {
      await press(box, piece);
      await box.locator(`[data-square=${square}]`).click();
    }
    await press(page, 'Compare with the true game', 'Now find the line');
    await expect(page.locator('.ran', { hasText: line })).toBeVisible();
  }
});

test('a changed rule that sends one of our own loops round for ever is switched off', async ({
  page,
}) => {
  await openGame(
    page,
    'game=banqi&board=----/-k--/----/-P--/----/-C--/n---/--p-&turn=red&moves=b3-b7&at=1.1',
  );
  await press(page, /^isJump/, 'inLine', 'Edit');
  await rewrite(page, () => 'function inLine() { return true }');
  await press(page, 'Run my version');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await press(page, 'Step forward', 'Step forward', '1 b3-b7');
  await page.locator('[data-square=a2]').click();
  await page.locator('[data-square=a3]').click();
  await expect(region(page, 'Table')).toContainText('switched off');
  await expect(sentence(page)).toContainText('Red to move');
});
