import { button, expect, expectAccessible, press, test, visit } from './fixtures.ts';
import { source } from './source.ts';

async function arrange(box, t, from, to) {
  for (const key of Object.keys({ ...from, ...to }).filter((key) => from[key] !== to[key])) {
    if (key === 'cards') {
      await press(
        box,
        t('stack.clear'),
        ...to.cards.split(',').map((card) => t('stack.add', { card })),
      );
    } else if (key === 'board') {
      const [old, wanted] = [from, to].map(({ board }) => board.replaceAll('/', ''));
      // Clearing first keeps every board on the way possible.
      const changed = [...wanted].flatMap((piece, place) =>
        piece === old[place] ? [] : [{ piece, place }],
      );
      for (const { piece, place } of changed.sort(
        (a, b) => Number(b.piece === '-') - Number(a.piece === '-'),
      )) {
        await press(box, t(piece === '-' ? 'piece.empty' : `piece.${piece}`));
        await box.locator('[data-square]').nth(place).click();
      }
    } else {
      await box
        .getByLabel(t(key === 'table' ? 'setup.table' : `option.${key}.name`), { exact: true })
        .selectOption(to[key]);
    }
  }
}

async function makeMove(table, t, { game, positions }, move) {
  if (game.id === 'banqi') {
    for (const square of move.split('-')) await table.locator(`[data-square=${square}]`).click();
  } else if (move.startsWith('bet')) {
    await table.getByRole('textbox').fill(move.slice(3));
    await table.getByRole('textbox').press('Enter');
  } else {
    await button(table, t(game.words.moveLabel(move, positions[0].context))).click();
  }
}

export function testLesson(id, locale) {
  test(`${locale}/${id}: the prediction and the task can be done on the page`, async ({ page }) => {
    const { lesson, solution } = source.readAllLessons().find(({ lesson }) => lesson.id === id);
    const t = source.translatorFor(locale, lesson.game);
    const [predict, task] = ['predict', 'task'].map((name) =>
      page.locator(`[aria-labelledby=${name}]`),
    );
    await visit(page, `${locale}/learn/${id}/`);
    await predict
      .locator('[aria-pressed]')
      .nth(lesson.prediction.choices.indexOf(lesson.prediction.answer))
      .click();
    await expect(predict.getByRole('status')).toContainText(t('lesson.right'));

    // A refusal shows only under the beat whose link tries the move.
    while (locale === 'en' && (await button(page, t('lesson.continue')).isVisible())) {
      await press(page, t('lesson.continue'));
      if ((await page.locator('.beat.here.see a[data-try]').count()) === 0)
        await expect(page.locator('.sentence.refused')).toHaveCount(0);
    }

    await press(page, t('stage.task'), t('lesson.howClose'));
    await expect(task.getByRole('status')).toContainText(t('lesson.notYet'));
    const start = source.play(lesson.task.record).record;
    await arrange(task, t, start.settings, solution.record.settings);
    for (const move of solution.record.moves.slice(start.moves.length))
      await makeMove(page.locator('.felt'), t, solution, move);
    await expect(task.locator('.praise')).toBeInViewport();
    await expect(task.getByRole('status')).toContainText(t('lesson.passed'));
    await expectAccessible(page);
  });
}
