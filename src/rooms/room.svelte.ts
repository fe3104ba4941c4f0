import { onDestroy } from 'svelte';
import { claim, forgetRoom, loadRoom, storeRoom, type Kept } from './kept-rooms.ts';
import type { Activity } from './wire/activity.ts';
import { Guest } from './wire/guest.ts';
import { TIMING, type Company, type Standing, type Surroundings } from './wire/letters.ts';
import { openLine, type Line, type Trouble } from './wire/line.ts';
import type { OpenerMemory } from './wire/memory.ts';
import { Opener } from './wire/opener.ts';

/** How long a goodbye waits to be heard. */
const GOODBYE_MS = 2500;
/** An opener who is silent for longer is not just loading a page. */
const GONE_MS = 60_000;

export type Status =
  | Trouble
  | Exclude<Standing, 'in'>
  | 'connecting'
  | 'looking'
  | 'unanswered'
  | 'openerAway'
  | 'openerGone'
  | 'mismatched'
  | 'elsewhere'
  | 'connected';

/** This page's place in a room, as opener or as guest. Make it while a component starts. */
export class Room<State = object> {
  readonly #key: string;
  readonly #activityOf: (memory: OpenerMemory['activity']) => Activity;
  #running?: { device: Opener | Guest; line: Line; timer: ReturnType<typeof setInterval> };
  #link: Trouble | 'connecting' | 'up' = 'connecting';
  #upSince = 0;
  #heardAt = 0;
  #isOurs = (): boolean => false;

  kept = $state.raw() as Kept;
  status = $state<Status>('connecting');
  /** Undefined until the opener has been heard from, and while another tab has the place. */
  state = $state.raw<State & { company: Company }>();
  /** This guest's requests that the opener has yet to deal with. */
  waiting = $state.raw<unknown[]>([]);
  notStored = $state(false);

  constructor(key: string, kept: Kept, activityOf: (memory: OpenerMemory['activity']) => Activity) {
    [this.#key, this.kept, this.#activityOf] = [key, kept, activityOf];
    this.start();
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('storage', () => this.#holdsOn(), { signal });
    // Back may bring the page out of the browser's memory, behind what was stored since.
    addEventListener('pagehide', () => this.#stop(), { signal });
    addEventListener('pageshow', ({ persisted }) => persisted && this.start(), { signal });
    onDestroy(() => {
      listening.abort();
      this.#stop();
    });
  }

  get isOpener(): boolean {
    return this.kept.memory.role === 'opener';
  }

  /** Nothing more will happen in it for this person. */
  get isOver(): boolean {
    return ['closed', 'removed', 'left'].includes(this.status);
  }

  /** What is asked of it here will be heard. */
  get isLive(): boolean {
    return !this.isOver && this.status !== 'elsewhere';
  }

  /** Goes on from what is stored, and takes the place from any other tab. */
  start(): void {
    this.#stop();
    // What was on show may be out of date, and an opener's game takes a while to load.
    [this.state, this.status] = [undefined, 'connecting'];
    const kept = loadRoom(this.#key);
    if (!kept) return void (this.status = 'left');
    [this.kept, this.#isOurs, this.#link] = [kept, claim(this.#key), 'connecting'];
    const { memory, relay } = kept;
    let line: Line | undefined = undefined;
    const isCurrent = (): boolean => !line || (line === this.#running?.line && this.#holdsOn());
    const world: Surroundings = {
      send: (topic, bytes) => isCurrent() && line?.send(topic, bytes),
      keep: () => isCurrent() && (this.notStored = !storeRoom(this.#key, kept)),
      changed: () => this.#show(),
      now: () => performance.timeOrigin + performance.now(),
    };
    const device =
      memory.role === 'opener'
        ? new Opener(memory, this.#activityOf(memory.activity), world)
        : new Guest(memory, world);
    line = openLine(relay, device.topic, {
      up: () => {
        [this.#link, this.#upSince] = ['up', performance.now()];
        if (device instanceof Guest) device.write();
        this.#tick();
      },
      down: (why) => {
        this.#link = why;
        this.#tick();
      },
      hear: (bytes) => void device.hear(bytes).then(() => this.#tick()),
    });
    this.#running = { device, line, timer: setInterval(() => this.#tick(), TIMING.tickMs) };
    if (device instanceof Guest) this.#show();
  }

  ask(request: object): void {
    void this.#running?.device.ask(request);
  }

  /** A guest keeps the first fingerprint that it is given for a game, whatever it is told later. */
  noteFingerprint(round: number, fingerprint: string): void {
    const { memory } = this.kept;
    if (memory.role === 'opener' || memory.fingerprints[round] || !this.#running) return;
    memory.fingerprints[round] = fingerprint;
    storeRoom(this.#key, this.kept);
  }

  lock(locked: boolean): void {
    void this.#opener?.lock(locked);
  }

  remove(id: string): void {
    void this.#opener?.remove(id);
  }

  /** The opener's page goes on telling latecomers so, until it leaves. */
  async close(): Promise<void> {
    await this.#opener?.leave();
  }

  /** Says goodbye, and forgets the room. If this is its opener, that closes it. */
  async leave(): Promise<void> {
    const device = this.#running?.device;
    await device?.leave();
    const giveUpAt = performance.now() + GOODBYE_MS;
    while (device && !device.isHeard && performance.now() < giveUpAt)
      await new Promise((resolve) => setTimeout(resolve, 50));
    this.#stop();
    forgetRoom(this.#key);
  }

  get #opener(): Opener | undefined {
    const device = this.#running?.device;
    return device instanceof Opener ? device : undefined;
  }

  #holdsOn(): boolean {
    if (this.#isOurs()) return true;
    if (this.#running) [this.state, this.status] = [undefined, 'elsewhere'];
    this.#stop();
    return false;
  }

  #tick(): void {
    const device = this.#running?.device;
    if (!device) return;
    void device.tick(this.#link === 'up');
    this.status = this.#statusOf(device);
    if (this.isOver && !this.isOpener) this.#stop();
  }

  #show(): void {
    const device = this.#running?.device;
    if (!device) return;
    const state = device.state as this['state'];
    this.state = state?.company ? state : undefined;
    if (device instanceof Guest) this.waiting = device.waiting;
    this.status = this.#statusOf(device);
  }

  #statusOf(device: Opener | Guest): Status {
    const { standing } = device;
    if (standing === 'closed' || standing === 'removed' || standing === 'left') return standing;
    if (this.#link !== 'up') return this.#link;
    if (device instanceof Opener) return 'connected';
    if (device.isMismatched) return 'mismatched';
    if (device.hearsOpener) {
      this.#heardAt = performance.now();
      return standing === 'in' ? 'connected' : (standing ?? 'looking');
    }
    if (this.state && performance.now() - Math.max(this.#upSince, this.#heardAt) > GONE_MS)
      return 'openerGone';
    const isEarly = performance.now() - this.#upSince < TIMING.awayMs / 2;
    if (this.state) return isEarly ? 'connecting' : 'openerAway';
    return isEarly ? 'looking' : 'unanswered';
  }

  #stop(): void {
    if (!this.#running) return;
    const { device, line, timer } = this.#running;
    this.#running = undefined;
    clearInterval(timer);
    line.close();
    if (device instanceof Opener) device.stop();
  }
}
