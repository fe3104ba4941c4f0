import { langOfId, withoutLang } from '../../core/lang.ts';
import { askJudge } from '../../course/exercises/ask-judge.ts';
import { entryTask, type TournamentGame } from '../tournament/games.ts';
import { markOf, type ItemMark, type MarkedSubmission } from './marking.ts';

interface CodeMarks {
  /** The hand-ins, with a mark for each exercise that has been judged. */
  readonly marked: MarkedSubmission[];
  readonly progress?: { done: number; total: number };
  readonly failed: boolean;
  /** Every answer has its mark. */
  readonly isComplete: boolean;
}

/** The game of an item that asks for a player. */
type FindGame = (item: string) => Promise<TournamentGame | undefined>;

/** `item` is `exercise:<name>` or, for a task in the studio, `make:<name>`, with its language. */
async function passes(item: string, code: string, findGame: FindGame): Promise<boolean> {
  const [kind, name] = withoutLang(item).split(':');
  const lang = langOfId(item) ?? 'javascript';
  if (kind === 'exercise') return !(await askJudge(name, code, lang));
  const { judgeStrategy, judgeTask } = await import('../../course/make/ask-judge.ts');
  const game = await findGame(item);
  if (game) return (await judgeStrategy(entryTask(game), code, lang, true)).kind === 'passed';
  return (await judgeTask(name, code, lang, true)).kind === 'passed';
}

/** Runs the code in the hand-ins, one answer at a time, so that an endless loop fails only its own. */
export function markCode(
  handIns: () => MarkedSubmission[],
  exercises: () => string[],
  findGame: FindGame,
): CodeMarks {
  const codeIn = ({ work }: MarkedSubmission, exercise: string): string =>
    work[exercise]?.answer ?? '';
  const cacheKey = (exercise: string, code: string): string => `${exercise}\n${code}`;
  const cache: Record<string, ItemMark> = {};
  let verdicts = $state.raw<Record<string, ItemMark>>({});
  let progress = $state.raw<CodeMarks['progress']>();
  let failed = $state(false);
  let queue = Promise.resolve();

  async function judgeAll(answers: (readonly [exercise: string, code: string])[]): Promise<void> {
    failed = false;
    try {
      for (const [done, [exercise, code]] of answers.entries()) {
        progress = { done, total: answers.length };
        cache[cacheKey(exercise, code)] ??= await markOf(passes(exercise, code, findGame));
      }
    } catch {
      failed = true;
    }
    verdicts = { ...cache };
    progress = undefined;
  }

  /** A mark that was kept with the hand-in stands, but code that did not answer gets another try. */
  const keptMark = ({ marks }: MarkedSubmission, exercise: string): ItemMark | undefined =>
    marks[exercise]?.notJudged ? undefined : marks[exercise];
  const unmarked = $derived(
    handIns().flatMap((handIn) =>
      exercises()
        .filter((id) => codeIn(handIn, id) && !keptMark(handIn, id))
        .map((id) => [id, codeIn(handIn, id)] as const),
    ),
  );
  const isComplete = $derived(unmarked.every((answer) => cacheKey(...answer) in verdicts));

  $effect(() => {
    const answers = unmarked;
    queue = queue.then(() => judgeAll(answers));
  });

  const marked = $derived(
    handIns().map((handIn) => {
      const marks = { ...handIn.marks };
      for (const id of exercises()) {
        marks[id] = keptMark(handIn, id) ??
          verdicts[cacheKey(id, codeIn(handIn, id))] ?? { done: false };
      }
      return { ...handIn, marks };
    }),
  );

  return {
    get marked() {
      return marked;
    },
    get progress() {
      return progress;
    },
    get isComplete() {
      return isComplete;
    },
    get failed() {
      return failed;
    },
  };
}
