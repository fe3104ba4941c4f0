import { z } from 'astro/zod';
import { LANGS, type Lang } from '../../core/lang.ts';
import { GAMES, PUBLISHED } from '../games.ts';
import { ALL_LOCALES, type Locale } from '../../site/language/locale.ts';
import { exists, readYaml, memoize } from './files.ts';
import { readLessonFile } from './lessons.ts';
import { relaySetting } from './relay.ts';
import { listOf, localisedText, yesOrNo, type LocalisedText } from './values.ts';

export interface Site {
  name?: LocalisedText;
  languages: Locale[];
  /** The programming languages on offer, the default first. */
  code: Lang[];
  games: string[];
  gambling: boolean;
  /** Whether the site has a page of model answers. */
  answers: boolean;
  relay?: string;
  /** Lesson ids, in the course's order, without those that the other settings leave out. */
  lessons: string[];
  /** Every lesson id in site.yaml, including those left out. */
  listed: string[];
}

function someOf<Item extends string>(items: Item[]): z.ZodType<Item[]> {
  return listOf(z.string().toLowerCase().pipe(z.enum(items)))
    .refine((kept) => kept.length > 0, `Keep at least one of: ${items.join(', ')}`)
    .transform((kept) => [...new Set(kept)])
    .default(items);
}

const schema = z.strictObject({
  name: localisedText.optional(),
  languages: someOf(ALL_LOCALES),
  code: someOf([...LANGS]),
  games: someOf(GAMES.map(({ id }) => id)),
  gambling: yesOrNo.default(true),
  answers: yesOrNo.default(true),
  relay: relaySetting,
  lessons: listOf(z.string()),
});

export const readSite = memoize((): Site => {
  const { data, errorAt } = readYaml('site.yaml', schema);
  // Every file in content/games/ is published, whatever `games` lists.
  const games = [...new Set([...data.games, ...PUBLISHED.map(({ id }) => id)])];
  const lessons = data.lessons.filter((id, index) => {
    if (!/^[^/]+\/[^/]+$/.test(id) || !exists(`lessons/${id}/lesson.yaml`)) {
      throw errorAt(
        ['lessons', index],
        `There is no content/lessons/${id}/lesson.yaml. Correct the name, or add that file.`,
      );
    }
    if (data.lessons.indexOf(id) < index)
      throw errorAt(['lessons', index], `"${id}" is listed twice. Remove one.`);
    const { file, main } = readLessonFile(id);
    return games.includes(main.game.id) && (data.gambling || !file.data.betting);
  });
  return { ...data, games, lessons, listed: data.lessons };
});

export function localePaths(): { params: { locale: Locale } }[] {
  return readSite().languages.map((locale) => ({ params: { locale } }));
}
