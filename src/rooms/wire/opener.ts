import type { Activity } from './activity.ts';
import { Correspondent } from './correspondent.ts';
import { seal, unseal, unwrap, wrap } from './envelope.ts';
import { pairWith, publicKeyOf, topicOf } from './keys.ts';
import {
  anyLetter,
  beginVisit,
  guestLetter,
  OPENER,
  PROTOCOL,
  type Company,
  type GuestLetter,
  type OpenerLetter,
  type Person,
  type Standing,
  type Surroundings,
} from './letters.ts';
import type { Member, OpenerMemory } from './memory.ts';
import { nameAmong } from './names.ts';

export const MOST_GUESTS = 60;
/** A longer silence of the page's own is a sleep, which no player pays for. */
const LONGEST_TICK_MS = 4000;

/** The device that opened a room. It alone decides anything, and tells each guest only their own state. */
export class Opener {
  readonly topic: string;
  readonly #memory: OpenerMemory;
  readonly #activity: Activity;
  readonly #world: Surroundings;
  readonly #key: string;
  readonly #correspondents = new Map<string, Correspondent>();
  /** As of the last tick, so that a class that arrives at once is not told of each arrival. */
  #people: Person[] = [];
  #serial: number;
  #tickedAt: number;
  /** One job at a time: a game may be waiting for its worker. */
  #jobs: Promise<unknown> = Promise.resolve();

  constructor(memory: OpenerMemory, activity: Activity, world: Surroundings) {
    [this.#memory, this.#activity, this.#world] = [memory, activity, world];
    this.#key = publicKeyOf(memory.secretKey);
    this.topic = topicOf(memory.door);
    this.#serial = beginVisit(memory, world.now());
    this.#tickedAt = world.now();
    this.#notePeople();
    world.keep();
    void this.#change(() => activity.resume?.());
  }

  get state(): object {
    return this.#stateFor(OPENER);
  }

  get standing(): Standing {
    return this.#memory.closed ? 'closed' : 'in';
  }

  /** Everyone who is there has heard the latest. */
  get isHeard(): boolean {
    const time = this.#world.now();
    return this.#memory.members
      .flatMap(({ key }) => this.#correspondents.get(key) ?? [])
      .every((guest) => !guest.isHere(time) || !guest.isBehind);
  }

  ask(request: unknown): Promise<void> {
    const { name } = this.#memory;
    return this.#change(() => this.#activity.obey({ id: OPENER, name, here: true }, request));
  }

  lock(locked: boolean): Promise<void> {
    return this.#change(() => void (this.#memory.locked = locked));
  }

  remove(id: string): Promise<void> {
    const member = this.#memory.members.find((each) => each.id === id);
    return this.#change(() => member && this.#dismiss(member, 'removed'));
  }

  /** Closes the room. */
  leave(): Promise<void> {
    return this.#change(async () => {
      await this.#activity.obey({ id: OPENER, name: '', here: true }, { type: 'end' });
      this.#memory.closed = true;
    });
  }

  hear(bytes: Uint8Array): Promise<void> {
    const envelope = unwrap(this.#memory.door, bytes);
    if (!envelope) return Promise.resolve();
    const { sender, sealed } = envelope;
    return this.#queue(async () => {
      const { door } = this.#memory;
      if (sealed.length === 0)
        return this.#world.send(topicOf(door, sender), wrap(door, this.#key));
      const guest = this.#correspondents.get(sender) ?? this.#meet(sender);
      const content = guest && unseal(guest.pair, sealed);
      if (!guest || !anyLetter.safeParse(content).success) return;
      const { data: letter } = guestLetter.safeParse(content);
      // A device that speaks another protocol learns ours from the answer.
      if (!letter) this.#post(guest, { standing: 'in', done: 0, parts: {}, since: 0 });
      else if (guest.hear(letter, this.#world.now())) await this.#read(sender, guest, letter);
    });
  }

  /** Call it every `tickMs`, and after each message too: a hidden tab's timers are held back. */
  tick(connected: boolean): Promise<void> {
    return this.#queue(async () => {
      const ms = Math.min(this.#world.now() - this.#tickedAt, LONGEST_TICK_MS);
      this.#tickedAt = this.#world.now();
      const moved = connected && !this.#memory.closed && (await this.#activity.pass?.(ms));
      if (this.#notePeople() || moved) this.#announce();
      else this.#tellAll(false);
    });
  }

  stop(): void {
    this.#activity.stop?.();
  }

  #queue(job: () => void | Promise<void>): Promise<void> {
    const done = this.#jobs.then(job);
    this.#jobs = done.catch(() => {});
    return done;
  }

  #change(job: () => void | Promise<void>): Promise<void> {
    return this.#queue(async () => {
      await job();
      this.#announce();
    });
  }

  #announce(): void {
    this.#world.keep();
    this.#tellAll(true);
    this.#world.changed();
  }

  #meet(key: string): Correspondent | undefined {
    const { secretKey, door } = this.#memory;
    try {
      return new Correspondent(pairWith(secretKey, key, door), topicOf(door, key));
    } catch {
      return undefined;
    }
  }

  async #read(key: string, guest: Correspondent, letter: GuestLetter): Promise<void> {
    const known = this.#memory.members.find((each) => each.key === key);
    const refusal = known ? undefined : this.#refusalOf(key, letter);
    if (refusal) return this.#turnAway(guest, refusal);
    const member = known ?? this.#admit(key, letter.name);
    this.#correspondents.set(key, guest);

    const before = member.done;
    for (const { number, request } of letter.requests) {
      // A letter has every request still waiting, so a gap in their numbers skips none.
      if (number <= member.done || this.#memory.closed) continue;
      await this.#activity.obey({ id: member.id, name: member.name, here: true }, request);
      member.done = number;
    }
    if (letter.leaving) await this.#dismiss(member, 'left');
    if (!known || letter.leaving || member.done > before) this.#announce();
    else this.#tell(member, guest, true);
  }

  #refusalOf(key: string, { leaving }: GuestLetter): Standing | undefined {
    const { gone, closed, locked, members } = this.#memory;
    if (gone[key]) return gone[key];
    if (leaving) return 'left';
    if (closed) return 'closed';
    if (locked) return 'locked';
    return members.length >= MOST_GUESTS ? 'full' : undefined;
  }

  #admit(key: string, typed: string): Member {
    const { members, name: own } = this.#memory;
    const name = nameAmong(typed, [own, ...members.map((each) => each.name)]);
    const member = { id: `guest${++this.#memory.admitted}`, key, name, done: 0 };
    members.push(member);
    return member;
  }

  async #dismiss({ id, key }: Member, why: 'removed' | 'left'): Promise<void> {
    await this.#activity.forget(id);
    this.#memory.members = this.#memory.members.filter((each) => each.id !== id);
    this.#memory.gone[key] = why;
    const guest = this.#correspondents.get(key);
    if (guest) this.#turnAway(guest, why);
    this.#correspondents.delete(key);
    this.#notePeople();
  }

  /** True if they have changed. */
  #notePeople(): boolean {
    const time = this.#world.now();
    const before = JSON.stringify(this.#people);
    this.#people = [
      { id: OPENER, name: this.#memory.name, here: true },
      ...this.#memory.members.map(({ id, key, name }) => {
        return { id, name, here: this.#correspondents.get(key)?.isHere(time) ?? false };
      }),
    ];
    return JSON.stringify(this.#people) !== before;
  }

  #stateFor(you: string): object {
    const company: Company = { you, people: this.#people, locked: this.#memory.locked };
    return { company, ...this.#activity.stateFor(you) };
  }

  #tellAll(afterChange: boolean): void {
    for (const member of this.#memory.members) {
      const guest = this.#correspondents.get(member.key);
      if (guest?.isHere(this.#world.now())) this.#tell(member, guest, afterChange);
    }
  }

  #tell({ id, done }: Member, guest: Correspondent, afterChange: boolean): void {
    const { standing } = this;
    // With these two among its parts, a guest that has not heard of them counts as behind.
    const changed =
      afterChange && guest.update({ ...this.#stateFor(id), done, standing }, this.#serial + 1);
    const time = this.#world.now();
    if (changed || guest.isDue(time)) this.#post(guest, { standing, done, ...guest.lacking(time) });
  }

  #turnAway(guest: Correspondent, standing: Standing): void {
    this.#post(guest, { standing, done: 0, parts: {}, since: 0 });
  }

  #post(guest: Correspondent, content: Omit<OpenerLetter, 'protocol' | 'serial'>): void {
    const letter: OpenerLetter = { protocol: PROTOCOL, serial: ++this.#serial, ...content };
    this.#world.send(guest.topic, wrap(this.#memory.door, this.#key, seal(guest.pair, letter)));
  }
}
