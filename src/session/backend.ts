import type { Message } from '../core/message.ts';
import type { Answer, Queries } from '../engine/play/queries.ts';
import type { Command, ViewSettings } from '../engine/play/play-state.ts';
import type { WorkerUpdate } from '../sandbox/worker/live-game.ts';

/** Where a session's game really runs. It answers each command with an update, at once or later. */
export interface Backend {
  /** Another game is on its way, so this one takes no presses. */
  readonly loading: boolean;
  /** Puts a record on the table. It resolves with the reason if the record's code cannot be run. */
  open(text: string): Promise<Message | undefined>;
  send(command: Command): void;
  ask<Name extends keyof Queries>(
    name: Name,
    args: Parameters<Queries[Name]>,
  ): Promise<Answer<Name> | undefined>;
  close(): void;
}

/** What a backend may ask of its session, and tell it. */
export interface BackendClient {
  /** The record on the table. */
  recordText(): string;
  viewSettings(): ViewSettings;
  onUpdate(update: WorkerUpdate): void;
  /** A student's code could not be run, or had to be stopped. */
  onNotice(notice: Message): void;
}

/** `text` is the record to open. */
export type NewBackend = (client: BackendClient, text: string) => Backend;
