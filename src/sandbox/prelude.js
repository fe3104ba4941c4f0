// Runs inside QuickJS, after inside.js and before a student's version of one rule.
(function () {
  const inside = $inside;
  const { ask, report } = inside;
  const { parse, stringify } = JSON;

  /** What chance follows in the call under way. One call may lie inside another, by way of our own rules. */
  let chance = { request: '', rolls: 0 };

  /** @type {(...values: unknown[]) => void} */
  const log = (...values) => report('set', 'log', values.length === 1 ? values[0] : values);

  Math.random = () => Number(ask('random', chance.request, chance.rolls++));

  Object.assign(globalThis, {
    $line: () => inside.line,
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
      const outer = { call: inside.call, chance };
      inside.call = { tracing: false, depth: 0 };
      chance = { request, rolls: 0 };
      try {
        const rule = make();
        inside.call.tracing = tracing;
        // JSON would turn what is no number into null, and hide the mistake.
        return stringify({ result: rule(...parse(request)) }, (_, value) =>
          typeof value === 'number' && !isFinite(value) ? { notANumber: String(value) } : value,
        );
      } finally {
        inside.call = outer.call;
        chance = outer.chance;
      }
    },
  });
})();
