// Runs inside QuickJS before a student's code. Only JSON passes through `$host`, its one way out.
(function () {
  const { $host } = /** @type {{ $host(request: string): string }} */ (
    /** @type {unknown} */ (globalThis)
  );
  const { parse, stringify } = JSON;
  /** @type {(...request: unknown[]) => unknown} */
  const ask = (...request) => parse($host(stringify(request)))[0];
  let tracing = false;
  let depth = 0;
  let line = 1;

  /** @type {(name: string) => (...args: unknown[]) => unknown} */
  const reporter =
    (name) =>
    (...args) => {
      if (name === 'run') line = Number(args[0]);
      if (tracing) ask('trace', name, ...args);
      return args.at(-1);
    };

  const $trace = {
    ...Object.fromEntries(
      ['run', 'pass', 'set', 'note', 'operand', 'compare'].map((name) => [name, reporter(name)]),
    ),
    /** @type {(name: string, args: unknown[], own: () => unknown) => unknown} */
    call(name, args, own) {
      const helper = depth++ > 0 && tracing;
      if (helper) ask('enter', name, args);
      const result = own();
      if (helper) ask('leave', result);
      depth--;
      return result;
    },
  };

  Object.assign(globalThis, {
    $trace,
    $line: () => line,
    /** @type {(rule: (...args: unknown[]) => unknown, request: string) => string} */
    $call(rule, request) {
      let args;
      [tracing, args] = parse(request);
      depth = 0;
      // JSON would turn what is no number into null, and hide the mistake.
      return stringify({ result: rule(...args) }, (_, value) =>
        typeof value === 'number' && !isFinite(value) ? { notANumber: String(value) } : value,
      );
    },
    /** @type {(constants: object, rules: string[]) => void} */
    $offer(constants, rules) {
      /** @type {(name: string) => (...args: unknown[]) => unknown} */
      const outside =
        (name) =>
        (...args) =>
          ask('rule', name, ...args);
      Object.assign(
        globalThis,
        constants,
        Object.fromEntries(rules.map((name) => [name, outside(name)])),
      );
    },
    /** @type {(code: string, values: object) => object} */
    Refusal: function (code, values) {
      return { refusal: code, values };
    },
    console: {
      /** @type {(...values: unknown[]) => unknown} */
      log: (...values) => reporter('set')(line, 'log', values.length === 1 ? values[0] : values),
    },
  });
})();
