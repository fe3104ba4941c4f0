/** What inside.js leaves for the scripts that follow it into QuickJS. */
export interface Inside {
  /** The one way out. Only JSON passes. */
  ask(...request: unknown[]): unknown;
  /** Tells the tracer something, if the call is being traced. */
  report(...request: unknown[]): void;
  /** The call under way. Its outermost function, at depth 0, is not reported. */
  call: { tracing: boolean; depth: number };
  /** The line that ran last. */
  line: number;
  /** Called as each statement begins, while `line` is still the one before. */
  watch?: () => void;
}

declare global {
  var $outside: (request: string) => string;
  var $inside: Inside;
}
