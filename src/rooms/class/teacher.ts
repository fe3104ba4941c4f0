import type { Activity } from '../wire/activity.ts';
import { OPENER, type Person } from '../wire/letters.ts';
import {
  studentRequest,
  type Asking,
  type ClassState,
  type Place,
  type TeacherRequest,
  type TeacherState,
  type Vote,
  type Whereabouts,
} from './messages.ts';

/** A live class, as the teacher's device remembers it. */
export interface Lesson {
  kind: 'class';
  place?: Place;
  votes: number;
  vote?: Vote;
  key?: Asking['key'];
  /** For each round of the vote, each student's choice. */
  answers: Record<string, string>[];
  /** With how long each has been at the same stage of the same page. */
  whereabouts: Record<string, Whereabouts & { ms: number }>;
}

export const newLesson = (): Lesson => ({ kind: 'class', votes: 0, answers: [], whereabouts: {} });

const minutesIn = (ms: number): number => Math.floor(ms / 60_000);

/** Leads a class and counts its votes. A student is told nothing of any other but the spread. */
export class Teacher implements Activity {
  readonly #lesson: Lesson;

  constructor(lesson: Lesson) {
    this.#lesson = lesson;
  }

  obey({ id }: Person, asked: unknown): void {
    if (id === OPENER) return this.#lead(asked as TeacherRequest);
    const { data: request } = studentRequest.safeParse(asked);
    const { vote, answers, whereabouts } = this.#lesson;
    if (request?.type === 'whereabouts') {
      const { page, stage } = request.whereabouts;
      const before = whereabouts[id];
      const hasStayed = before?.page === page && before.stage === stage;
      whereabouts[id] = { ...request.whereabouts, ms: hasStayed ? before.ms : 0 };
    } else if (request && vote?.id === request.vote && vote.round === request.round) {
      const isChoice = vote.choices.some(({ value }) => value === request.choice);
      if (isChoice && vote.phase === 'open') answers[vote.round - 1][id] = request.choice;
    }
  }

  forget(id: string): void {
    const { vote, answers, whereabouts } = this.#lesson;
    delete whereabouts[id];
    if (vote?.phase === 'open') delete answers[vote.round - 1][id];
  }

  pass(ms: number): boolean {
    let changed = false;
    for (const student of Object.values(this.#lesson.whereabouts)) {
      changed ||= minutesIn(student.ms + ms) > minutesIn(student.ms);
      student.ms += ms;
    }
    return changed;
  }

  stateFor(id: string): ClassState | TeacherState {
    const { place = null, vote = null, answers, whereabouts } = this.#lesson;
    const shown = vote?.phase === 'open' ? answers.slice(0, -1) : answers;
    const spreadOf = (round: Record<string, string>): number[] =>
      (vote?.choices ?? []).map(
        ({ value }) => Object.values(round).filter((each) => each === value).length,
      );
    const state = {
      place,
      vote,
      spreads: shown.map(spreadOf),
      answers: answers.map((round) => round[id] ?? null),
    };
    if (id !== OPENER) return state;
    const students = Object.entries(whereabouts).map(([student, { ms, ...where }]) => [
      student,
      { ...where, minutes: minutesIn(ms) },
    ]);
    return {
      ...state,
      key: this.#lesson.key,
      answered: Object.keys(answers.at(-1) ?? {}),
      whereabouts: Object.fromEntries(students) as TeacherState['whereabouts'],
    };
  }

  #lead(request: TeacherRequest): void {
    const lesson = this.#lesson;
    const { vote } = lesson;
    if (request.type === 'place') lesson.place = request.place;
    else if (request.type === 'ask') {
      if (vote && vote.phase !== 'played') return;
      lesson.vote = { ...request.question, id: ++lesson.votes, round: 1, phase: 'open' };
      [lesson.key, lesson.answers] = [request.key, [{}]];
    } else if (request.type === 'dismiss' || request.type === 'end') {
      [lesson.vote, lesson.answers] = [undefined, []];
    } else if (request.type === 'show' && vote?.phase === 'open') {
      lesson.vote = { ...vote, phase: 'shown' };
    } else if (request.type === 'again' && vote?.phase === 'shown' && vote.round === 1) {
      lesson.vote = { ...vote, round: 2, phase: 'open' };
      lesson.answers.push({});
    } else if (request.type === 'play' && vote?.phase === 'shown') {
      lesson.vote = { ...vote, phase: 'played', played: request.played };
    }
  }
}
