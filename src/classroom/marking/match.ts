import { fold, keyOf, type Student } from '../student.ts';
import { seatIn } from './roster.ts';

// A hand-in is matched only where the name agrees and nothing speaks against it.

export interface Match {
  /** Whose it is, if that is sure. */
  student?: Student;
  /** Otherwise, whose it may be. */
  likely: Student[];
}

/** A name with its family name first or last, and without accents or punctuation. */
function spellingsOf(name: string): string[] {
  const words = name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .split(/[\s,，]+/)
    .map((word) => fold(word).replace(/[^\p{L}\p{M}\p{N}]/gu, ''));
  const turns = words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(''));
  return turns.filter(Boolean);
}

const NUMERALS = '一二三四五六七八九';

/** What tells one class from another: "701", "7-1" and "七年一班" all give 7 and 1. */
function partsOf(group: string): string[] {
  const plain = group
    .normalize('NFKC')
    .toLowerCase()
    .replace(/class|year|grade|form|room|section|period|[年級级班高初國国]/g, ' ')
    .replace(new RegExp(`[${NUMERALS}]`, 'g'), (sign) => String(NUMERALS.indexOf(sign) + 1))
    .replace(/(\d?)十(\d?)/g, (_, tens: string, ones: string) => (tens || '1') + (ones || '0'))
    .replace(/\b(\d\d?)(\d\d)\b/g, '$1 $2');
  return (plain.match(/\d+|\p{L}+/gu) ?? []).map(fold);
}

/** One may leave out the year, or be left out whole. */
export function classesAgree(one: Student, other: Student): boolean {
  const [short, long] = [one, other]
    .map((each) => partsOf(each.class))
    .sort((a, b) => a.length - b.length);
  return short.every((part, index) => part === long[long.length - short.length + index]);
}

/** The match of each way of signing, by its key. */
export function matchToRoster(signed: Student[], roster: Student[]): Map<string, Match> {
  const byName = new Map<string, Student[]>();
  for (const student of roster)
    for (const spelling of new Set(spellingsOf(student.name)))
      byName.set(spelling, [...(byName.get(spelling) ?? []), student]);

  function matchOf(who: Student): Match {
    const sameSeat = ({ seat }: Student): boolean => seat === (seatIn(who.seat) ?? who.seat);
    const namesakes = byName.get(spellingsOf(who.name)[0]) ?? [];
    const classmates = namesakes.filter((student) => classesAgree(student, who));
    const sure = classmates.length > 1 ? classmates.filter(sameSeat) : classmates;
    if (sure.length === 1) return { student: sure[0], likely: [] };
    const inSeat = roster.filter((student) => sameSeat(student) && classesAgree(student, who));
    return { likely: namesakes.length > 0 ? namesakes : inSeat };
  }

  const matches = signed.map((who) => ({ who, ...matchOf(who) }));
  return new Map(
    matches.map(({ who, student, likely }) => {
      // A roster with no classes cannot tell namesakes from two classes apart.
      const isDisputed = matches.some(
        (other) => student && other.student === student && !classesAgree(other.who, who),
      );
      return [keyOf(who), student && isDisputed ? { likely: [student] } : { student, likely }];
    }),
  );
}
