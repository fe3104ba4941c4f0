import { useMachine } from '@xstate/svelte';
import { fromStore } from 'svelte/store';
import type { SnapshotFrom } from 'xstate';
import type { Game, Settings } from '../core/game.ts';
import { reasonOf, type Message } from '../core/message.ts';
import { openRecord, type History } from '../core/playback.ts';
import { writeRecord, type At, type GameRecord } from '../core/record.ts';
import { setRules } from '../core/tracer.ts';
import { translator, type Translate } from '../site/language/translate.ts';
import { atOf } from './cursor.ts';
import type { Edits } from './edits.svelte.ts';
import type { Kit } from './kit.ts';
import { offersAt, type Offer } from './offers.ts';
import { sessionMachine, type Command } from './session-machine.ts';

/** One viewer of one game, as the panels read it. Make it while a component starts. */
export class Session {
  readonly game!: Game;
  readonly kit: Kit;
  readonly t: Translate;
  readonly send: (command: Command) => void;
  readonly #snapshot!: { current: SnapshotFrom<typeof sessionMachine> };
  readonly #refusal: () => Message | undefined;

  /** Missing until a rule is changed. */
  edits = $state.raw<Edits>();

  // One derived value each, so that a panel redraws only when its own part changes.
  readonly viewer = $derived.by(() => this.#snapshot.current.context);
  readonly mode = $derived.by(() => this.#snapshot.current.value);
  readonly history = $derived(this.viewer.history);
  readonly record = $derived(this.history.record);
  readonly cursor = $derived(this.viewer.cursor);
  readonly xray = $derived(this.viewer.xray);
  readonly veiled = $derived(this.viewer.gate !== undefined);
  readonly step = $derived(this.cursor.steps[this.cursor.step]);
  /** The context as the viewer may see it. */
  readonly view = $derived(this.see(this.step.context));
  readonly offers = $derived.by(() => {
    try {
      return offersAt(this.game, this.step, this.xray, this.veiled);
    } catch (error) {
      if (this.edits?.blame(error)) return [];
      throw error;
    }
  });

  /** The record with the viewer's place. A move still being shown counts as shown. */
  readonly text = $derived.by(() => {
    const { history, cursor, mode } = this;
    const step = mode === 'showingMove' ? cursor.steps.length - 1 : cursor.step;
    return writeRecord({ ...this.record, at: atOf(history, { ...cursor, step }) });
  });

  constructor(kit: Kit, history: History, gate?: At) {
    setRules({});
    const { snapshot, send, actorRef } = useMachine(sessionMachine, {
      input: { kit, history, gate },
    });
    this.game = history.game;
    this.kit = kit;
    this.t = translator(kit.locale, kit.strings);
    this.send = send;
    this.#snapshot = fromStore(snapshot);
    this.#refusal = () => actorRef.getSnapshot().context.refused?.reason;
  }

  see(context: object): object {
    return this.xray ? context : this.game.view(context);
  }

  label = (move: string): string => this.t(this.game.moveLabel(move, this.view));

  play = (move: string): Message | undefined => {
    this.send({ type: 'move', move });
    return this.#refusal();
  };

  /** Follows an open arrow, or shows the guard that keeps it shut. */
  take({ arrow, status, moves, event }: Offer): void {
    if (status === 'blocked') this.send({ type: 'peek', peek: { arrow, event } });
    if (status !== 'legal') return;
    if (moves.length > 0) this.play(moves[0]);
    else this.send({ type: 'goTo', at: { move: this.cursor.move, step: this.cursor.step + 2 } });
  }

  /** Shows as much of a record as is good, and returns what is wrong with it. */
  open(text: string): Message | undefined {
    try {
      const { history, fault } = openRecord([this.game], text);
      this.send({ type: 'open', history });
      return fault;
    } catch (error) {
      return reasonOf(error);
    }
  }

  /** Replays a record under other settings. Settings that are refused change nothing. */
  reopen(record: GameRecord, settings: Settings): Message | undefined {
    try {
      const tidied = this.game.notation.tidy(
        Object.fromEntries(Object.entries(settings).filter(([, value]) => value)),
      );
      return this.open(writeRecord({ ...record, settings: tidied, at: undefined }));
    } catch (error) {
      return reasonOf(error);
    }
  }
}
