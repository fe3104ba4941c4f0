// The keys are listed in docs/storage.md.

export const PROJECT_KEYS = /^draft:[^:]*:(studio|make):/;
export const VERSION_KEYS = /^versions:/;
const TEACHER_KEYS = /^(teacher:|marking:\w+:(assignment$|(hand-in|team|member|same-team):))/;
/** A student's place in a lesson is a draft too, but nobody would miss it. */
const STUDENT_KEYS = /^(work:|draft:[^:]*:(?!place:))/;

/** These items may be large, so they are kept in IndexedDB. */
export const belongsInDatabase = (key: string): boolean =>
  [PROJECT_KEYS, VERSION_KEYS, TEACHER_KEYS].some((keys) => keys.test(key));

/** Whether an item is something that a student or a teacher would be sorry to lose. */
export const isWork = (key: string): boolean => STUDENT_KEYS.test(key) || TEACHER_KEYS.test(key);
