// Runs inside QuickJS before any student's code: it takes the clock away, and passes the trace out.
(function () {
  const host = $outside;
  const { parse, stringify } = JSON;

  /** @type {import('./inside.d.ts').Inside} */
  const inside = {
    ask: (...request) => parse(host(stringify(request)))[0],
    report(...request) {
      const { call } = inside;
      try {
        // The host says when it has heard enough.
        if (call.tracing) call.tracing = inside.ask(...request) === true;
      } catch {
        // A value that is not JSON is left out of the trace.
      }
    },
    call: { tracing: false, depth: 0 },
    line: 1,
  };

  /** @type {(name: string) => (...args: unknown[]) => unknown} */
  const reporter =
    (name) =>
    (...args) => {
      if (inside.call.tracing) inside.report(name, ...args);
      return args[args.length - 1];
    };

  const $trace = {
    ...Object.fromEntries(
      ['pass', 'set', 'give', 'test', 'operand', 'compare'].map((name) => [name, reporter(name)]),
    ),
    /** @type {(first: number, last?: number) => void} */
    run(first, last) {
      inside.watch?.();
      inside.line = first;
      if (inside.call.tracing) inside.report('run', first, last ?? first);
    },
    /** @type {(name: string, args: unknown[], body: (...args: unknown[]) => unknown) => unknown} */
    call(name, args, body) {
      const { call, line } = inside;
      const isHelper = call.depth++ > 0;
      if (isHelper && call.tracing) inside.report('enter', name, args);
      const result = body(...args);
      if (isHelper && call.tracing) inside.report('leave', result);
      inside.watch?.();
      inside.line = line;
      call.depth--;
      return result;
    },
  };

  // The same inputs must give the same answer on every device.
  Reflect.deleteProperty(globalThis, 'Date');

  Object.assign(globalThis, {
    $inside: inside,
    $trace,
    structuredClone: (/** @type {unknown} */ value) => parse(stringify(value)),
  });
})();
