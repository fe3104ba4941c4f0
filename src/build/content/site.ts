import { z } from 'astro/zod';
import { ALL_LOCALES, type Locale } from '../../site/locale.ts';
import { exists, readYaml, remembered } from './files.ts';
import { listOf } from './values.ts';

export interface Site {
  languages: Locale[];
  /** Lesson ids, in the course's order. */
  lessons: string[];
}

const schema = z.strictObject({
  languages: listOf(z.string().toLowerCase().pipe(z.enum(ALL_LOCALES)))
    .refine((languages) => languages.length > 0, 'Keep at least one language')
    .default(ALL_LOCALES),
  lessons: listOf(z.string()),
});

export const readSite = remembered((): Site => {
  const { data, mistake } = readYaml('site.yaml', schema);
  data.lessons.forEach((id, index) => {
    if (!exists(`lessons/${id}/lesson.yaml`)) {
      throw mistake(['lessons', index], `There is no content/lessons/${id}/lesson.yaml. Correct the name, or add that file.`);
    }
    if (data.lessons.indexOf(id) < index) throw mistake(['lessons', index], `"${id}" is listed twice. Remove one.`);
  });
  return { ...data, languages: [...new Set(data.languages)] };
});

export function localePaths(): { params: { locale: Locale } }[] {
  return readSite().languages.map((locale) => ({ params: { locale } }));
}
