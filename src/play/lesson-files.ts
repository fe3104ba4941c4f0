import { sentenceOf, type History } from '../engine/playback.ts';
import { writeRecord, type At } from '../core/record.ts';
import { placesOf } from '../engine/measure.ts';
import { atOf, cursorAt } from '../engine/viewer/cursor.ts';
import type { Translate } from '../site/language/translate.ts';

const escapeMarkdown = (text: string): string => text.replace(/[\\`*_[\]<>&]/g, '\\$&');

/** A folder's name from whatever was typed. */
export function folderName(typed: string): string {
  return (
    typed
      .normalize('NFKC')
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'my-lesson'
  );
}

/** The two files of a lesson that opens on a step, and has a link to it in its text. */
export function lessonFiles(
  history: History,
  at: At,
  title: string,
  t: Translate,
): { settings: string; text: string } {
  const { game, record } = history;
  const cursor = cursorAt(history, at);
  const step = cursor.steps[cursor.step];
  const name = step.taken?.arrow.guard ?? step.taken?.arrow.event ?? step.state;
  const count =
    placesOf(history, name).findIndex(
      (place) => place.move === cursor.move && place.step === cursor.step + 1,
    ) + 1;
  const pointer = step.taken ? `${name}#${count}` : 'start';
  const sentence = t(sentenceOf(game, step));
  return {
    settings: [
      `record: ${writeRecord({ ...record, at: atOf(history, cursor) })}`,
      `# ${t('make.more')}`,
      '',
    ].join('\n'),
    text: [
      `# ${title.trim() || t('make.untitled')}`,
      `> ${t('make.rule')}`,
      `::see\n[${escapeMarkdown(sentence)}](step:${pointer})\n`,
    ].join('\n\n'),
  };
}
