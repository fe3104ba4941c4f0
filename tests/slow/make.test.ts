import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readTaskText } from '../../src/build/content/task-text.ts';
import { listTasks, readTask } from '../../src/build/content/tasks.ts';
import { translatedFile } from '../../src/build/content/translated-file.ts';
import { judgeFile } from '../../src/game-file/judge/judge.ts';
import { defaultLanguage } from '../../src/languages/default-language.ts';
import { treeOf } from '../../src/languages/javascript/read/tree.ts';
import { changed, replayed } from '../unit/game-file/files.ts';
import { inPython } from '../unit/python/files.ts';

// Each file in make/ lists other answers to its task: a whole text, or changes to the true one.

const MAX_WORDS = 250;

describe.each(listTasks().filter(({ kind }) => kind !== 'strategy'))('$id', ({ id }) => {
  const model = readFileSync(`content/make/${id}/true.js`, 'utf8');
  const textOf = (answer) =>
    typeof answer === 'string'
      ? answer
      : answer.reduce((text, [from, to]) => changed(text, from, to), model);
  const judge = async (source, quickly = true) =>
    judgeFile((await readTask(id)).requirements, source, { quickly });

  test('the start fails on a game that it can play, and the true game passes', async () => {
    const start = translatedFile(`make/${id}`, 'start', 'en');
    const verdict = await judge(start, false);
    expect(verdict.kind).not.toBe('passed');
    expect(JSON.stringify(defaultLanguage.readGame(start).program.warnings)).not.toContain(
      'Misspelt',
    );
    if (verdict.kind === 'diverged' && !verdict.crash)
      expect(await replayed(start, verdict.record)).not.toHaveProperty('error');
    expect(await judge(model)).toMatchObject({ kind: 'passed' });
  });

  test('a differently built right one passes, and near misses fail', async () => {
    const { rightOnes, nearMisses } = await import(`./make/${id}.ts`);
    expect([rightOnes.length > 0, nearMisses.length > 1]).toEqual([true, true]);
    for (const answer of rightOnes)
      expect(await judge(textOf(answer))).toMatchObject({ kind: 'passed' });
    for (const answer of nearMisses) {
      const verdict = await judge(textOf(answer));
      // A near miss must fail for how it plays, and not because it cannot be read.
      expect(
        verdict.kind === 'diverged' || verdict.why?.code.startsWith('judge.'),
        JSON.stringify(answer),
      ).toBe(true);
    }
  });

  test('in Python, the start plays as its twin does and fails, and an answer passes', async () => {
    const judgePython = async (source) =>
      judgeFile((await readTask(id)).requirements, source, { ...inPython, quickly: true });
    const start = translatedFile(`make/${id}`, 'start', 'en', 'python');
    const twin = await judge(translatedFile(`make/${id}`, 'start', 'en'));
    expect(await judgePython(start)).toMatchObject({
      kind: twin.kind,
      ...(twin.moves && { moves: twin.moves }),
    });
    const answer = readFileSync(`content/make/${id}/true.py`, 'utf8');
    expect(await judgePython(answer)).toMatchObject({ kind: 'passed' });
    for (const locale of ['zh-tw', 'zh-cn']) {
      const comments = translatedFile(`make/${id}`, 'start', locale, 'python').match(/# .*/g);
      expect((comments ?? []).filter((text) => !/\p{Script=Han}/u.test(text))).toEqual([]);
    }
  });
});

describe.each(listTasks())('$id', ({ id, kind }) => {
  test('its text is short, and it has words in each language', async () => {
    for (const locale of ['en', 'zh-tw', 'zh-cn']) {
      const { intro, predict, see, change, task, ...text } = await readTaskText(id, locale);
      expect(text.locale).toBe(locale);
      const words = [intro, predict, see, change, task]
        .join(' ')
        .replace(/<pre.*?<\/pre>|<.*?>/gs, '')
        .trim()
        .split(/\s+/);
      if (locale === 'en' && kind !== 'exercise') expect(words.length).toBeLessThan(MAX_WORDS);
      const { comments } = treeOf(translatedFile(`make/${id}`, 'start', locale));
      if (locale !== 'en')
        expect(comments.filter(({ value }) => !/\p{Script=Han}/u.test(value))).toEqual([]);
    }
  });
});
