import { onDestroy } from 'svelte';
import type { Changes } from '../core/changes.ts';
import { storedLang, type Lang } from '../core/lang.ts';
import { unlessRefused, type Message } from '../core/message.ts';
import { parseRecord, writeRecord, type At, type GameRecord } from '../core/record.ts';
import type { Code } from '../engine/code.ts';
import { isFolderGame, type Game, type GameInfo } from '../engine/game.ts';
import type { Answer, Queries } from '../engine/play/queries.ts';
import type { Command, ViewSettings } from '../engine/play/play-state.ts';
import type { Scene } from '../engine/play/scene.ts';
import { javaScriptDialect, loadDialect, translatorIn } from '../languages/dialect.ts';
import type { WorkerUpdate } from '../sandbox/worker/live-game.ts';
import { codeLang } from '../site/code-lang.svelte.ts';
import type { Translate } from '../site/language/translate.ts';
import type { GameAssets } from './assets.ts';
import type { Backend, BackendClient, NewBackend } from './backend.ts';
import { FolderBackend } from './folder-backend.svelte.ts';
import { reportNotLoaded } from './in-readers-lang.svelte.ts';
import { loadingUpdate } from './loading-update.ts';
import { keepUnchanged, scheduleTick } from './pacing.ts';

interface SessionOptions {
  assets: GameAssets;
  game: GameInfo;
  /** The record to open. */
  text: string;
  gate?: At;
  preferredRules?: string[];
  /** For a game that is not the one in `assets`. */
  code?: Code;
  /** For a page whose code is in one language, whatever the reader has chosen. */
  lang?: Lang;
  /** Needed for any game but a folder's. */
  newBackend?: NewBackend;
}

/**
 * One person's look at one game. It sends commands to a backend, and holds the latest scene for the
 * panels to draw. Make it while a component starts.
 */
export class Session {
  /** The game with none of the student's changes. In the studio, both change with each edit. */
  game = $state.raw() as GameInfo;
  assets = $state.raw() as GameAssets;
  /** Why a student's code is not running. */
  notice = $state.raw<Message>();
  /** The game is being set up, so clocks and the computer wait. */
  held = $state(false);
  /** They also wait behind a dialog of the play page, and while another tab runs the game. */
  paused = $state(false);
  /** A live class sets this, so that the panels do not tell what comes after the step in view. */
  maskScene = $state.raw<(scene: Scene) => Scene>();
  /** What the address bar holds in place of the record, while that is not this person's to read. */
  standInLink = $state<string>();

  /** How the code reads. It follows `lang`, once that has loaded. */
  dialect = $state.raw(javaScriptDialect);

  readonly #backend: Backend;
  readonly #fixedLang?: Lang;
  #update = $state.raw() as WorkerUpdate;
  #gate?: At;
  #preferredRules?: string[];
  #tickTimer?: ReturnType<typeof setTimeout>;
  /** The record that was last opened. Moves that a change made illegal come back from it when that is undone. */
  #opened = $state.raw<GameRecord>();

  readonly scene = $derived(this.#update.scene);
  readonly record = $derived(this.#update.record);
  readonly recordText = $derived(writeRecord(this.record));
  readonly printed = $derived(this.#update.printed ?? []);
  /** What was wrong with the record that was opened, until a move is made. */
  readonly fault = $derived(this.#update.fault);
  /** It rises with each change of rules, and each move that replaces later ones. Back undoes those. */
  branch = $state(0);

  /** A student's code is shown in its own language, and so is the rest of its game. */
  readonly lang: Lang = $derived.by(() => {
    if (!isFolderGame(this.game)) return this.game.lang ?? 'javascript';
    const { changes, lang } =
      (this.loading || this.notice ? this.#opened : undefined) ?? this.record;
    return changes ? (lang ?? 'javascript') : (this.#fixedLang ?? codeLang.chosen);
  });

  readonly #translate = $derived(
    translatorIn(this.dialect, this.assets.locale, this.assets.strings),
  );
  readonly t: Translate = Object.assign(
    (...what: Parameters<Translate>) => this.#translate(...what),
    { find: (code: string) => this.#translate.find(code) },
  );

  constructor(options: SessionOptions) {
    this.game = options.game;
    this.assets = options.assets;
    this.#fixedLang = options.lang;
    this.#gate = options.gate;
    this.#preferredRules = options.preferredRules;
    this.#update = loadingUpdate(options.game, options.text);
    const client: BackendClient = {
      recordText: () => writeRecord(this.#update.record),
      viewSettings: () => this.#viewSettings(),
      onUpdate: (update) => this.#onUpdate(update),
      onNotice: (notice) => this.#onNotice(notice),
    };
    const { game, assets, code = assets, text, newBackend } = options;
    this.#backend =
      newBackend?.(client, text) ??
      new FolderBackend({ game: game as Game, code, ownCode: assets }, text, client);
    const folder = isFolderGame(options.game) ? options.game.id : undefined;
    $effect(() => {
      const { lang } = this;
      loadDialect(lang, options.assets.locale, folder).then((dialect) => {
        if (lang === this.lang) this.dialect = dialect;
      }, reportNotLoaded);
    });
    onDestroy(() => {
      clearTimeout(this.#tickTimer);
      this.#backend.close();
    });
  }

  /** Another game is on its way, so this one takes no presses. */
  get loading(): boolean {
    return this.#backend.loading;
  }

  readonly send = (command: Command): void => {
    if (command.type === 'setGate') this.#gate = command.gate;
    if (command.type === 'preferRules') this.#preferredRules = command.rules;
    if (command.type === 'move') this.notice = undefined;
    // A worker answers later, and a tick that was sent in between would be one too many.
    clearTimeout(this.#tickTimer);
    this.#backend.send(command);
  };

  ask<Name extends keyof Queries>(
    name: Name,
    ...args: Parameters<Queries[Name]>
  ): Promise<Answer<Name> | undefined> {
    return this.#backend.ask(name, args);
  }

  /** Opens a link, with the changes that it carries and no others. It tells why those could not be loaded. */
  openLink(text: string): Promise<Message | undefined> {
    this.#opened = unlessRefused(() => parseRecord(this.game, text).record);
    this.notice = undefined;
    return this.#backend.open(text);
  }

  /** Puts another record of this game on the table, under the rules that are in force. */
  open(record: GameRecord | string): void {
    const read = typeof record === 'string' ? parseRecord(this.game, record).record : record;
    const { changes, lang } = (this.loading ? this.#opened : undefined) ?? this.record;
    void this.openLink(writeRecord({ ...read, changes, lang }));
  }

  /** Replays the game under other changes, or under none. It tells why they could not be loaded. */
  async changeRules(changes?: Changes): Promise<Message | undefined> {
    const whole = (this.loading || this.fault ? this.#opened : undefined) ?? this.record;
    this.branch++;
    const failure = await this.openLink(
      writeRecord({ ...whole, changes, lang: storedLang(this.lang) }),
    );
    // Whoever asked tells of it, and the game on the table is as it was.
    if (failure) this.notice = undefined;
    return failure;
  }

  #viewSettings(): ViewSettings {
    const { stepSize, xray } = this.#update.scene.timeline;
    return { stepSize, xray, gate: this.#gate, preferredRules: this.#preferredRules };
  }

  #onNotice(notice: Message): void {
    this.notice = notice;
    // Back leads to the link with the changes that were dropped.
    if (notice.code === 'edit.dropped') this.branch++;
  }

  #onUpdate(update: WorkerUpdate): void {
    const before = this.#update;
    if (update.branches > before.branches) this.branch++;
    this.#update = { ...update, scene: keepUnchanged(before.scene, update.scene) };
    clearTimeout(this.#tickTimer);
    this.#tickTimer = scheduleTick(update.scene, this.send);
  }
}
