import type { GameRecord } from '../../core/record.ts';
import { applyCommand } from './commands.ts';
import { atOf } from './cursor.ts';
import { sceneOf } from './make-scene.ts';
import { queriesOf, type Answer, type Queries } from './queries.ts';
import type { Scene } from './scene.ts';
import { canGoForward, type Command, type PlayState } from './play-state.ts';

/** What a page is sent after each command. Only the scene is masked: a link is no secret. */
export interface Update extends Pick<PlayState, 'fault' | 'branches'> {
  scene: Scene;
  /** With the play state's place. A move still being shown counts as shown. */
  record: GameRecord;
}

interface Outcome {
  playState: PlayState;
  update: Update;
}

/** Where a game is played: commands go in, and scenes come out. It may be on the page or in a worker. */
export class GameStore {
  #playState: PlayState;
  #nextStep?: Outcome;

  constructor(playState: PlayState) {
    this.#playState = playState;
  }

  /** With no command, how things stand. */
  dispatch(command?: Command): Update {
    const prepared = command?.type === 'forward' ? this.#nextStep : undefined;
    const { playState, update } = prepared ?? this.#after(command);
    this.#playState = playState;
    this.#nextStep = undefined;
    return update;
  }

  /** Works out the next step ahead of the key press that asks for it. */
  prepareStep(): void {
    if (canGoForward(this.#playState)) this.#nextStep ??= this.#after({ type: 'forward' });
  }

  #after(command?: Command): Outcome {
    const playState = command ? applyCommand(this.#playState, command) : this.#playState;
    const { history, cursor, pace, fault, branches } = playState;
    const step = pace === 'showing' ? cursor.steps.length - 1 : cursor.step;
    const record = { ...history.record, at: atOf(history, { ...cursor, step }) };
    return { playState, update: { scene: sceneOf(playState), record, fault, branches } };
  }

  ask<Name extends keyof Queries>(name: Name, args: Parameters<Queries[Name]>): Answer<Name> {
    return Reflect.apply(queriesOf(this.#playState)[name], undefined, args) as Answer<Name>;
  }
}
