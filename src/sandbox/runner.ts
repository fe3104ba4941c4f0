import { message, Refusal } from '../core/message.ts';
import { cutShort, isRecording, untraced } from '../engine/tracer.ts';
import type {
  CallFailure,
  CallRequest,
  Fault,
  Interpreter,
  InterpreterHost,
  Language,
  Script,
} from '../languages/language.ts';
import { defaultLanguage } from '../languages/default-language.ts';
import { LIMITS } from '../languages/limits.ts';
import { Budget, limitsFor, type Limits } from './budget.ts';
import type { Chance } from './chance.ts';
import { ReplyCache, type Outcome } from './reply-cache.ts';
import { TraceRecorder } from './trace-recorder.ts';

/** Tracing a call, or watching each of its lines, takes up to this many times its steps. */
const SLOW_RUN = 10;
/** Enough to fill a trace. */
const SHORT_TRACE = { ...LIMITS, steps: 200_000 };
const MAX_LOG_LENGTH = 500;
/** One of our rules may call the student's in turn. */
const MAX_NESTED_CALLS = 20;

const slowed = (limits: Limits, isSlow: boolean): Limits =>
  isSlow ? { ...limits, steps: limits.steps * SLOW_RUN } : limits;

/** Something that the code printed. */
export interface LogLine {
  line?: number;
  text: string;
}

export interface RunnerOptions {
  /** What the code is written in. Left out, JavaScript. */
  language?: Language;
  /** Called often while code runs, to show that the work goes on. */
  heartbeat?: () => void;
  /** Runs one call, and throws if it takes too long. A page's watchdog stops the whole worker instead. */
  watchdog?: <Result>(work: () => Result) => Result;
  /** Answers the code's calls of our own rules. */
  callRule?: (name: string, args: unknown[]) => unknown;
}

export const languageIn = ({ language }: RunnerOptions): Language => language ?? defaultLanguage;

/** A student's code has failed. Whoever called it puts the fault in a message of its own. */
export class CodeError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.cause.code);
    this.fault = fault;
  }
}

export interface RunnerCall<Dice extends Chance = Chance> {
  request: CallRequest;
  /** The call may be run again, to trace it or to find a line, and each run starts its chance anew. */
  newChance(): Dice;
  /** For a simulation. It is told the steps that the call has taken so far. */
  onMove?(steps: number): boolean;
  checkTable?: InterpreterHost['checkTable'];
  /** For a strategy. It returns the answer, and the steps that this is charged as. */
  lookAhead?(question: string): [answer: string, steps: number];
}

/** One run of a call. */
interface CallRun {
  call: RunnerCall;
  budget: Budget;
  chance: Chance;
  isLogged: boolean;
  recorder?: TraceRecorder;
  /** One of our own rules threw this, when the code called it. */
  ruleError?: { name: string; error: unknown };
}

/**
 * Runs a student's script in any language, a whole game or one rule. It keeps the budget, rolls
 * the dice, records the trace, collects the console, and turns a failure into a line and a cause.
 */
export class Runner {
  /** While this is set, it is given each line that the code prints. */
  onLog?: (line: LogLine) => void;
  /** All the work of its calls so far, leaving out their traces. */
  readonly spent = { steps: 0, ruleCalls: 0 };

  readonly #script: Script;
  readonly #options: RunnerOptions;
  /** The runs under way, innermost last. They share one budget. */
  readonly #runs: CallRun[] = [];
  readonly #replies = new ReplyCache();
  #interpreter!: Interpreter;

  private constructor(script: Script, options: RunnerOptions) {
    this.#script = script;
    this.#options = options;
  }

  static async start(script: Script, options: RunnerOptions = {}): Promise<Runner> {
    const runner = new Runner(script, options);
    runner.#interpreter = await script.start(runner.#host());
    return runner;
  }

  /** Its steps so far, as many of JavaScript's as would take the same time. */
  get work(): number {
    return this.spent.steps * this.#script.stepCost;
  }

  /** The reply, and the chance as the call left it. It throws a CodeError. */
  call<Dice extends Chance>(call: RunnerCall<Dice>): { reply: string; chance: Dice } {
    const run = this.#newRun(call, this.#limitsFor(call));
    const { result, isCostly } = untraced(() => this.#runOrRecall(run));
    const hasFailed = typeof result !== 'string';
    const isShort = isCostly && call.request.kind !== 'rule';
    const limits = isShort ? SHORT_TRACE : slowed(LIMITS, !hasFailed);
    if (isRecording()) this.#trace({ ...this.#newRun(call, limits), isLogged: false }, hasFailed);
    if (!hasFailed) return { reply: result, chance: run.chance as Dice };
    if (run.ruleError?.error instanceof Refusal) throw run.ruleError.error;
    throw this.errorAt(call, result);
  }

  /** The same, with no trace and no search for a failure's line. */
  tryCall(call: RunnerCall): string | CallFailure {
    const run = this.#newRun(call, this.#limitsFor(call));
    const { result } = untraced(() => this.#runOrRecall(run));
    if (run.ruleError?.error instanceof Refusal) throw run.ruleError.error;
    return result;
  }

  /** Makes a call only for its trace and for what it prints. */
  traceCall(call: RunnerCall): void {
    this.#trace(this.#newRun(call, slowed(this.#limitsFor(call), true)), false);
  }

  /** Returns a way to undo all later calls. After that, the same calls take the same steps. */
  save(): () => void {
    const restore = this.#interpreter.save();
    return () => {
      this.#replies.clear();
      restore();
    };
  }

  /** Finds the line of a failure. That may be one which the caller has found in a reply. */
  errorAt(call: RunnerCall, failure: CallFailure): CodeError {
    // A loop that never ends would use up any budget.
    const limits = failure.wasStopped ? LIMITS : slowed(this.#limitsFor(call), true);
    const run = { ...this.#newRun(call, limits), isLogged: false };
    const explain = (): Fault => this.#interpreter.explain(call.request, failure);
    return new CodeError(untraced(() => this.#during(run, explain)));
  }

  #limitsFor({ request }: RunnerCall): Limits {
    return limitsFor(request, this.#script.stepCost);
  }

  #newRun(call: RunnerCall, limits: Limits): CallRun {
    const budget = this.#runs[0]?.budget ?? new Budget(limits);
    return { call, budget, chance: call.newChance(), isLogged: true };
  }

  #during<Result>(run: CallRun, work: () => Result): Result {
    const { heartbeat, watchdog } = this.#options;
    heartbeat?.();
    this.#runs.push(run);
    try {
      return watchdog ? watchdog(work) : work();
    } finally {
      this.#runs.pop();
    }
  }

  #runOrRecall(run: CallRun): Outcome {
    const work = (): Outcome & { isRepeatable: boolean } => {
      const result = this.#runPlainly(run);
      const { steps, rolls } = run.budget.spent;
      const outcome = ReplyCache.outcomeOf(result, steps * this.#script.stepCost);
      return { ...outcome, isRepeatable: rolls === 0 };
    };
    return this.onLog ? work() : this.#replies.recall(run.call.request, work);
  }

  #runPlainly(run: CallRun): string | CallFailure {
    const { budget, call } = run;
    if (this.#runs.length > MAX_NESTED_CALLS)
      return { reason: message('sandbox.recursion', { most: MAX_NESTED_CALLS }) };
    const outcome = this.#during(run, () => this.#interpreter.call(call.request));
    if (this.#runs.length === 0) {
      this.spent.steps += budget.spent.steps;
      this.spent.ruleCalls += budget.spent.ruleCalls;
    }
    const failure = typeof outcome === 'string' ? undefined : outcome;
    // Code that catches the end of its budget has still run out.
    if (budget.exceeded) return { ...failure, reason: budget.reason, wasStopped: true };
    if (failure && run.ruleError)
      return { ...failure, reason: message('sandbox.badCall', { name: run.ruleError.name }) };
    // A step's reply also lists moves.
    const isLimited = call.request.kind !== 'step';
    if (isLimited && typeof outcome === 'string' && outcome.length > LIMITS.characters)
      return { reason: message('sandbox.tooLarge', { most: LIMITS.characters }) };
    return outcome;
  }

  #trace(plainRun: CallRun, hasFailed: boolean): void {
    const { call } = plainRun;
    const recorder = new TraceRecorder(this.#script);
    const run = { ...plainRun, recorder };
    const hasEnded = this.#during(run, () => this.#interpreter.trace(call.request));
    const isCutShort = recorder.isFull || (!hasEnded && !hasFailed);
    recorder.close(isCutShort);
    // The frame of a rule is begun and ended by its caller.
    if (isCutShort && call.request.kind === 'rule') cutShort();
  }

  #callRule(run: CallRun, name: string, args: string): string | undefined {
    if (!run.budget.spend('ruleCalls')) return undefined;
    const work = (): unknown => this.#options.callRule?.(name, JSON.parse(args) as unknown[]);
    try {
      const result = run.recorder?.isFull ? untraced(work) : work();
      return JSON.stringify(result === undefined ? [] : [result]);
    } catch (error) {
      run.ruleError = { name, error };
      throw error;
    }
  }

  #lookAhead(run: CallRun, question: string): string | undefined {
    this.#options.heartbeat?.();
    try {
      const [answer, steps = 0] = untraced(() => run.call.lookAhead?.(question)) ?? [];
      return run.budget.spend('steps', steps / this.#script.stepCost) ? answer : undefined;
    } catch (error) {
      run.ruleError = { name: 'lookAhead', error };
      // That stops the code, even if it catches errors.
      run.budget.spend('steps', SLOW_RUN * LIMITS.strategySteps);
      return undefined;
    }
  }

  #host(): InterpreterHost {
    const current = (): CallRun => this.#runs[this.#runs.length - 1];
    return {
      spend: (steps) => {
        this.#options.heartbeat?.();
        return current().budget.spend('steps', steps);
      },
      random(stream, rollIndex) {
        const { budget, chance } = current();
        return budget.spend('rolls') ? chance.next(stream, rollIndex) : undefined;
      },
      isLogging: () => this.onLog !== undefined && current().isLogged,
      log: (text, line) => this.onLog?.({ text: text.slice(0, MAX_LOG_LENGTH), line }),
      trace: (event) => current().recorder?.record(event) ?? false,
      callRule: (name, args) => this.#callRule(current(), name, args),
      onMove: () => {
        const { call, budget } = current();
        this.#options.heartbeat?.();
        budget.renew();
        return call.onMove?.(budget.spent.steps * this.#script.stepCost) ?? false;
      },
      checkTable: (state, table) => current().call.checkTable?.(state, table) ?? false,
      lookAhead: (question) => this.#lookAhead(current(), question),
    };
  }
}
