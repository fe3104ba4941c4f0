import type { Translate } from '../../site/language/translate.ts';
import type { ExtraColumn } from '../marking/export.ts';
import { studentKey, type Student } from '../student.ts';
import type { ClassTournament } from './class-tournament.svelte.ts';
import type { Standing } from './standings.ts';

/** For the gradebook: each student's points out of 100, and their place. None until it has been played. */
export function columnsOf(
  game: string,
  { standings, entries }: ClassTournament,
  t: Translate,
): ExtraColumn[] {
  if (!standings) return [];
  const standingOf = (student: Student): Standing | undefined =>
    standings.find(({ entry }) => studentKey(entries[entry].student) === studentKey(student));
  function pointsOf(student: Student): number | undefined {
    const standing = standingOf(student);
    return standing && Math.round(standing.rate.share * 1000) / 10;
  }
  return [
    { heading: t('tournament.pointsColumn', { game }), cellFor: pointsOf },
    {
      heading: t('tournament.placeColumn', { game }),
      cellFor: (student) => standingOf(student)?.place,
    },
  ];
}
