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

const DIGITS = '〇一二三四五六七八九';

/** "十二" gives 12, and "三〇一" 301. */
function numberOf(numerals: string): string {
  const digits = numerals.replace(/^十/, '一十').replace(/十$/, '〇').replace('十', '');
  return [...digits].map((digit) => DIGITS.indexOf(digit)).join('');
}

/** What tells one class from another: "701", "7-1" and "七年一班" all give 7 and 1. */
function partsOf(group: string): string[] {
  const plain = group
    .normalize('NFKC')
    .toLowerCase()
    .replace(/class|year|grade|form|room|section|period|[年級级班]/g, ' ')
    .replace(/[〇一二三四五六七八九十]+/g, (numerals) => ` ${numberOf(numerals)} `)
    .replace(/\b(\d\d?)(\d\d)\b/g, '$1 $2');
  return (plain.match(/\d+|\p{L}+/gu) ?? []).map(fold);
}

/** A school's long ID in the roster's seat column says nothing of the seat that a student types. */
const isSeat = ({ seat }: Student): boolean => Number(seatIn(seat)) < 100;

const shareSeat = (one: Student, other: Student): boolean =>
  (seatIn(one.seat) ?? one.seat) === (seatIn(other.seat) ?? other.seat);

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
    const sameSeat = (student: Student): boolean => shareSeat(student, who);
    // Another seat is a slip only where the class shows that this is no namesake from elsewhere.
    const isDoubtful = (student: Student): boolean =>
      !(student.class && who.class) && isSeat(student) && !sameSeat(student);
    const namesakes = byName.get(spellingsOf(who.name)[0]) ?? [];
    const classmates = namesakes.filter(
      (student) => classesAgree(student, who) && !isDoubtful(student),
    );
    const sure = classmates.length > 1 ? classmates.filter(sameSeat) : classmates;
    if (sure.length === 1) return { student: sure[0], likely: [] };
    const inSeat = roster.filter((student) => sameSeat(student) && classesAgree(student, who));
    return { likely: namesakes.length > 0 ? namesakes : inSeat };
  }

  const matches = signed.map((who) => ({ who, ...matchOf(who) }));
  return new Map(
    matches.map(({ who, student, likely }) => {
      // A roster with no classes or no seats cannot tell two namesakes apart.
      const isDisputed = matches.some(
        (other) =>
          student &&
          other.student === student &&
          (!classesAgree(other.who, who) || (!isSeat(student) && !shareSeat(other.who, who))),
      );
      return [keyOf(who), student && isDisputed ? { likely: [student] } : { student, likely }];
    }),
  );
}
