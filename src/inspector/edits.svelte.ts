import { reasonOf, type Message } from '../core/message.ts';
import { replay } from '../core/playback.ts';
import type { GameRecord } from '../core/record.ts';
import { setRules, type Rule } from '../core/tracer.ts';
import { atOf } from './cursor.ts';
import type { Listing } from './kit.ts';
import type { Session } from './session.svelte.ts';

/** Another version of a rule, with the listings that the code path shows for it. */
export interface Version {
  rule: Rule;
  listings: Record<string, Listing>;
}

type Versions = Record<string, Version>;

/** The rules that a session runs in place of the game's own. */
export class Edits {
  /** What the student has changed. */
  mine = $state.raw<Versions>({});
  /** Why the student's version was dropped, or cut the game short. */
  notice = $state('');
  readonly listings = $derived.by(
    () =>
      Object.assign(
        {},
        ...Object.values({ ...this.#given, ...this.mine }).map(({ listings }) => listings),
      ) as Record<string, Listing>,
  );

  readonly #session: Session;
  readonly #given: Versions;
  /** Moves that a change made illegal come back when it is undone. */
  #cut?: { whole: GameRecord; shown: GameRecord };

  /** `given` are an exercise's own versions, to which a reset returns. */
  constructor(session: Session, given: Versions = {}) {
    this.#session = session;
    this.#given = given;
    session.edits = this;
    if (Object.keys(given).length > 0) this.#run({});
  }

  apply(name: string, version: Version): void {
    this.#run({ ...this.mine, [name]: version });
  }

  reset(why?: Message | string): void {
    this.#run({});
    if (why) this.notice = this.#session.t('edit.dropped', { why });
  }

  /** A changed rule can leave data that the panels cannot draw. False if the student has changed none. */
  blame(error: unknown, redraw?: () => void): boolean {
    if (Object.keys(this.mine).length === 0) return false;
    const reason = reasonOf(error);
    setTimeout(() => (this.reset(reason), redraw?.()));
    return true;
  }

  #run(mine: Versions): void {
    const { game, record, history, cursor, send, t } = this.#session;
    const whole =
      this.#cut?.shown === record ? this.#cut.whole : { ...record, at: atOf(history, cursor) };
    setRules(
      Object.fromEntries(
        Object.entries({ ...this.#given, ...mine }).map(([name, { rule }]) => [name, rule]),
      ),
    );
    this.mine = mine;
    try {
      const playback = replay(game, whole);
      send({ type: 'open', history: playback.history });
      this.#cut = playback.fault && { whole, shown: playback.history.record };
      this.notice = playback.fault ? t(playback.fault) : '';
    } catch (error) {
      if (Object.keys(mine).length === 0) throw error;
      this.reset(reasonOf(error));
    }
  }
}
