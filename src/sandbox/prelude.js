// Runs inside QuickJS before a student's code. Only JSON passes through `$host`, its one way out.
(function () {
  const { $host } = /** @type {{ $host(request: string): string }} */ (
    /** @type {unknown} */ (globalThis)
  );
  const { parse, stringify } = JSON;
  /** @type {(...request: unknown[]) => unknown} */
  const ask = (...request) => parse($host(stringify(request)))[0];

  /** The call that is under way. One may lie inside another, by way of our own rules. */
  let call = { request: '', tracing: false, depth: 0, rolls: 0 };
  let line = 1;

  /** @type {(...request: unknown[]) => void} */
  function report(...request) {
    try {
      // The host says when it has heard enough.
      if (call.tracing) call.tracing = ask(...request) === true;
    } catch {
      // A value that is not JSON is left out of the trace.
    }
  }

  /** @type {(name: string) => (...args: unknown[]) => unknown} */
  const reporter =
    (name) =>
    (...args) => {
      if (call.tracing) report(name, ...args);
      return args[args.length - 1];
    };

  const $trace = {
    ...Object.fromEntries(
      ['pass', 'set', 'give', 'test', 'operand', 'compare'].map((name) => [name, reporter(name)]),
    ),
    /** @type {(first: number, last?: number) => void} */
    run(first, last) {
      line = first;
      if (call.tracing) report('run', first, last ?? first);
    },
    /** @type {(name: string, args: unknown[], body: (...args: unknown[]) => unknown) => unknown} */
    call(name, args, body) {
      const isHelper = call.depth++ > 0;
      if (isHelper && call.tracing) report('enter', name, args);
      const result = body(...args);
      if (isHelper && call.tracing) report('leave', result);
      call.depth--;
      return result;
    },
  };

  /** @type {(...values: unknown[]) => void} */
  const log = (...values) => report('set', 'log', values.length === 1 ? values[0] : values);

  // The same inputs must give the same answer on every device, so there is no clock, and
  // chance follows the inputs.
  Reflect.deleteProperty(globalThis, 'Date');
  Math.random = () => Number(ask('random', call.request, call.rolls++));

  Object.assign(globalThis, {
    $trace,
    $line: () => line,
    structuredClone: (/** @type {unknown} */ value) => parse(stringify(value)),
    console: new Proxy({}, { get: () => log }),
    /** @type {(code: string, values: object) => object} */
    Refusal: function (code, values) {
      return { refusal: code, values };
    },
    /** @type {(constants: object, rules: string[]) => void} */
    $offer(constants, rules) {
      Object.assign(globalThis, constants);
      for (const name of rules) {
        /** @type {(...args: unknown[]) => unknown} */
        const rule = (...args) => ask('rule', name, ...args);
        Object.assign(globalThis, { [name]: rule });
      }
    },
    /**
     * `make` runs the student's whole script, so that no call leaves anything for the next.
     * @type {(make: () => (...args: unknown[]) => unknown) => (request: string, tracing: boolean) => string}
     */
    $wrap: (make) => (request, tracing) => {
      const outer = call;
      call = { request, tracing: false, depth: 0, rolls: 0 };
      try {
        const rule = make();
        call.tracing = tracing;
        // JSON would turn what is no number into null, and hide the mistake.
        return stringify({ result: rule(...parse(request)) }, (_, value) =>
          typeof value === 'number' && !isFinite(value) ? { notANumber: String(value) } : value,
        );
      } finally {
        call = outer;
      }
    },
  });
})();
