import { seal, unseal, unwrap, wrap } from './envelope.ts';
import { codeOf, pairWith, publicKeyOf, topicOf, type Pair } from './keys.ts';
import {
  anyLetter,
  beginVisit,
  MOST_REQUESTS,
  openerLetter,
  PROTOCOL,
  TIMING,
  type GuestLetter,
  type OpenerLetter,
  type Surroundings,
} from './letters.ts';
import type { GuestMemory } from './memory.ts';

/** A device that has joined a room. It asks, and shows what the opener tells it. */
export class Guest {
  readonly topic: string;
  /** The opener's site is another release, which this one cannot talk to. */
  isMismatched = false;
  readonly #memory: GuestMemory;
  readonly #world: Surroundings;
  readonly #key: string;
  readonly #openerTopic: string;
  /** Keys that have claimed to be the opener's. Checking one is slow, so each is checked once. */
  readonly #claims = new Set<string>();
  #pair?: Pair;
  #serial: number;
  #heard: { serial: number; time: number };
  #wrote = { has: 0, time: -Infinity };
  #leaving = false;

  constructor(memory: GuestMemory, world: Surroundings) {
    [this.#memory, this.#world] = [memory, world];
    const { secretKey, door, openerKey, has } = memory;
    this.#key = publicKeyOf(secretKey);
    [this.topic, this.#openerTopic] = [topicOf(door, this.#key), topicOf(door)];
    this.#pair = openerKey ? pairWith(secretKey, openerKey, door) : undefined;
    // Requests are numbered from there too, so that none is taken for one that storage has lost.
    this.#serial = memory.asked = beginVisit(memory, world.now());
    this.#heard = { serial: has, time: -Infinity };
    world.keep();
  }

  get state(): object {
    return this.#memory.state;
  }

  get standing(): GuestMemory['standing'] {
    return this.#memory.standing;
  }

  get hearsOpener(): boolean {
    return this.#world.now() - this.#heard.time < TIMING.awayMs;
  }

  /** The requests that the opener has yet to deal with. */
  get waiting(): unknown[] {
    return this.#memory.requests.map(({ request }) => request);
  }

  /** The opener has heard that this guest is leaving. */
  get isHeard(): boolean {
    return this.standing !== 'in';
  }

  ask(request: unknown): void {
    this.#memory.requests.push({ number: ++this.#memory.asked, request });
    this.#world.keep();
    this.write();
    this.#world.changed();
  }

  leave(): void {
    this.#leaving = true;
    this.write();
  }

  async hear(bytes: Uint8Array): Promise<void> {
    const envelope = unwrap(this.#memory.door, bytes);
    if (!envelope) return;
    if (!this.#pair) return this.#check(envelope.sender);
    const content = unseal(this.#pair, envelope.sealed);
    const { data: any } = anyLetter.safeParse(content);
    if (any) this.isMismatched = any.protocol !== PROTOCOL;
    const { data: letter } = openerLetter.safeParse(content);
    if (letter && letter.serial > this.#heard.serial) this.#read(letter);
  }

  /** Call it every `tickMs`, and after each message too: a hidden tab's timers are held back. */
  tick(): void {
    const { requests, has } = this.#memory;
    const isWaiting = requests.length > 0 || this.#leaving || !this.hearsOpener;
    const pause = isWaiting ? TIMING.resendMs : TIMING.heartbeatMs;
    const since = this.#world.now() - this.#wrote.time;
    if (since >= (has > this.#wrote.has ? TIMING.tickMs : pause)) this.write();
  }

  /** Knocks, if it does not know the opener's key yet. */
  write(): void {
    const { door, name, has, requests } = this.#memory;
    const letter: GuestLetter = {
      ...{ protocol: PROTOCOL, serial: ++this.#serial, name, has },
      requests: requests.slice(0, MOST_REQUESTS),
      leaving: this.#leaving,
    };
    this.#wrote = { has, time: this.#world.now() };
    this.#world.send(
      this.#openerTopic,
      wrap(door, this.#key, this.#pair && seal(this.#pair, letter)),
    );
  }

  async #check(claim: string): Promise<void> {
    if (this.#claims.has(claim)) return;
    this.#claims.add(claim);
    const { code, secretKey, door } = this.#memory;
    if ((await codeOf(claim)) !== code) return;
    this.#pair = pairWith(secretKey, claim, door);
    this.#memory.openerKey = claim;
    this.#world.keep();
    this.write();
  }

  #read({ serial, standing, done, parts, since }: OpenerLetter): void {
    const memory = this.#memory;
    this.#heard = { serial, time: this.#world.now() };
    const hasNews = Object.keys(parts).length > 0 && since <= memory.has;
    if (!hasNews && standing === memory.standing) return;
    if (hasNews) {
      [memory.state, memory.has] = [{ ...memory.state, ...parts }, serial];
      memory.requests = memory.requests.filter(({ number }) => number > done);
    }
    memory.standing = standing;
    this.#world.keep();
    this.#world.changed();
    // The opener waits for this before it goes.
    if (standing === 'closed') this.write();
  }
}
