import { writeChanges } from '../core/changes.ts';
import type { StoredLang } from '../core/lang.ts';
import { unlessRefused, message, reasonOf, type Message } from '../core/message.ts';
import { parseRecord, writeRecord } from '../core/record.ts';
import type { Code } from '../engine/code.ts';
import type { Game } from '../engine/game.ts';
import { openPlayState } from '../engine/play/commands.ts';
import type { Answer, Queries } from '../engine/play/queries.ts';
import { GameStore } from '../engine/play/game-store.ts';
import type { Command } from '../engine/play/play-state.ts';
import type { SandboxWorker } from '../sandbox/worker/sandbox-worker.ts';
import type { Backend, BackendClient } from './backend.ts';

interface FolderGame {
  game: Game;
  /** What the code panel shows on the page. An exercise may hide or spoil a rule there. */
  code: Code;
  /** The game's own code, which a student's changes are made to. */
  ownCode: Code;
}

interface Loading {
  worker?: SandboxWorker;
  cancel?: () => void;
}

/** By then a step has been drawn, even on a slow machine. */
const IDLE_MS = 150;

/** Runs one of the site's own games: on the page, or in a worker while its record changes a rule. */
export class FolderBackend implements Backend {
  readonly #folder: FolderGame;
  readonly #client: BackendClient;
  #host: GameStore | SandboxWorker;
  /** The changes that the worker runs, as a record spells them. */
  #changes = '';
  /** A worker that is loading other changes. Until it has, the game on the table stays. */
  #next = $state.raw<Loading>();

  #prepareTimer?: ReturnType<typeof setTimeout>;

  readonly loading = $derived(this.#next !== undefined);

  constructor(folder: FolderGame, text: string, client: BackendClient) {
    this.#folder = folder;
    this.#client = client;
    const store = this.#newStore(text);
    this.#host = store;
    client.onUpdate(store.dispatch());
  }

  async open(text: string): Promise<Message | undefined> {
    this.#cancelLoading();
    const record = unlessRefused(() => parseRecord(this.#folder.game, text).record);
    const changes = writeChanges(record?.changes);
    if (changes && changes !== this.#changes)
      return this.#openInWorker(text, changes, record?.lang);
    if (changes !== this.#changes) this.#moveTo(this.#newStore(`game=${this.#folder.game.id}`), '');
    this.send({ type: 'open', text });
    return undefined;
  }

  send(command: Command): void {
    const host = this.#host;
    if (!(host instanceof GameStore))
      return void host.call('runCommand', command).then(this.#client.onUpdate, this.#dropChanges);
    this.#client.onUpdate(host.dispatch(command));
    clearTimeout(this.#prepareTimer);
    if (command.type === 'forward')
      this.#prepareTimer = setTimeout(() => host.prepareStep(), IDLE_MS);
  }

  async ask<Name extends keyof Queries>(
    name: Name,
    args: Parameters<Queries[Name]>,
  ): Promise<Answer<Name> | undefined> {
    const host = this.#host;
    if (host instanceof GameStore) return host.ask(name, args);
    return (await host.call('ask', name, args).catch(this.#dropChanges)) as
      Answer<Name> | undefined;
  }

  close(): void {
    this.#cancelLoading();
    if (!(this.#host instanceof GameStore)) this.#host.stop();
  }

  #newStore(text: string): GameStore {
    const { game, code } = this.#folder;
    return new GameStore(openPlayState(game, code, text, this.#client.viewSettings()));
  }

  #moveTo(host: GameStore | SandboxWorker, changes: string): void {
    if (!(this.#host instanceof GameStore)) this.#host.stop();
    this.#host = host;
    this.#changes = changes;
  }

  async #openInWorker(
    text: string,
    changes: string,
    lang: StoredLang,
  ): Promise<Message | undefined> {
    const { game, ownCode } = this.#folder;
    const { files, listings, arrowLines } = ownCode;
    const viewSettings = this.#client.viewSettings();
    const next: Loading = {};
    this.#next = next;
    const cancelled = new Promise<void>((cancel) => (next.cancel = cancel));
    const code = { files, listings, arrowLines };
    // Most readers change no rule, so the worker's client loads only now.
    const opening = import('../sandbox/worker/sandbox-worker.ts').then(
      ({ SandboxWorker }) => {
        if (this.#next !== next) return undefined;
        next.worker = new SandboxWorker(lang, 'table');
        return next.worker.call('openChanged', game.id, code, text, viewSettings).catch(reasonOf);
      },
      () => message('edit.notLoaded'),
    );
    const update = await Promise.race([opening, cancelled]);
    if (!update || this.#next !== next) return undefined;
    this.#next = undefined;
    if ('code' in update) {
      next.worker?.stop();
      this.#client.onNotice(message('edit.notRun', { why: update }));
      return update;
    }
    this.#moveTo(next.worker as SandboxWorker, changes);
    this.#client.onUpdate(update);
    // A prediction may have been made in the meantime.
    const { gate } = this.#client.viewSettings();
    if (gate !== viewSettings.gate) this.send({ type: 'setGate', gate });
    return undefined;
  }

  #cancelLoading(): void {
    this.#next?.worker?.stop();
    this.#next?.cancel?.();
    this.#next = undefined;
  }

  /** The game cannot go on in the worker, so it goes on by its own rules. */
  readonly #dropChanges = (error: unknown): undefined => {
    const { record } = parseRecord(this.#folder.game, this.#client.recordText());
    void this.open(writeRecord({ ...record, changes: undefined }));
    this.#client.onNotice(message('edit.dropped', { why: reasonOf(error) }));
  };
}
