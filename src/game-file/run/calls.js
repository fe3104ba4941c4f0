// Runs inside QuickJS: calls one of the file's functions, and answers in text. The other end is runner.ts.
(function () {
  const inside = $inside;
  const { parse, stringify } = JSON;
  const { freeze, getPrototypeOf, isFrozen, keys } = Object;
  const DEEPEST = 50;

  /** @typedef {{ values(): Record<string, unknown>, changeable(): unknown[] }} Copy The file's top level, once it has run. */
  /** @type {Record<string, () => Copy>} */
  const scripts = {};
  /** @type {Record<string, { copy: Copy, values: Record<string, unknown>, first: unknown[] } | undefined>} */
  const kept = {};
  /** @type {Set<RegExp>} A pattern notes how far it has read, so it is wound back and not frozen. */
  const patterns = new Set();

  /** @type {(refusal: string, more?: object) => Error} */
  const fault = (refusal, more) => Object.assign(new Error(), { refusal }, more);

  /** @type {(value: unknown) => void} */
  function freezeAll(value) {
    if (Object(value) !== value || isFrozen(value)) return;
    if (value instanceof RegExp) return void patterns.add(value);
    if (value instanceof Map || value instanceof Set) {
      const refuse = () => {
        throw fault('file.changesTop');
      };
      Object.assign(value, { set: refuse, add: refuse, delete: refuse, clear: refuse });
      value.forEach(freezeAll);
    }
    if (!ArrayBuffer.isView(value)) Object.values(freeze(Object(value))).forEach(freezeAll);
  }

  /** @type {(script: string) => Copy} */
  function newCopy(script) {
    inside.ask('loading', true);
    const copy = scripts[script]();
    inside.ask('loading', false);
    return copy;
  }

  /** @type {(script: string) => NonNullable<typeof kept[string]>} */
  function frozenCopy(script) {
    const copy = newCopy(script);
    const values = copy.values();
    freezeAll(values);
    return (kept[script] = { copy, values, first: copy.changeable() });
  }

  /**
   * The first part of a value that JSON would lose or change.
   * @type {(value: unknown, depth?: number) => { path: string, given: string } | undefined}
   */
  function flawIn(value, depth = 0) {
    const type = typeof value;
    if (type === 'string' || type === 'boolean' || value === null || Number.isFinite(value)) return;
    if (type !== 'object')
      return { path: '', given: /^(number|undefined)$/.test(type) ? String(value) : type };
    const parts = /** @type {Record<string, unknown>} */ (value);
    if (depth > DEEPEST) return { path: '', given: 'loop' };
    if (Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) {
        const flaw = flawIn(value[index], depth + 1);
        if (flaw) return { ...flaw, path: `[${index}]${flaw.path}` };
      }
      return;
    }
    const maker = getPrototypeOf(value);
    if (maker && maker !== Object.prototype) return { path: '', given: maker.constructor.name };
    for (const key of keys(parts)) {
      const flaw = flawIn(parts[key], depth + 1);
      if (flaw) return { ...flaw, path: `.${key}${flaw.path}` };
    }
    return;
  }

  /** @type {(value: unknown) => string} */
  function describe(value) {
    if (value instanceof Map || value instanceof Set) return describe([...value]);
    return Object(value) === value && !flawIn(value) ? stringify(value) : String(value);
  }

  /** @type {(copy: Copy) => () => void} */
  function topWatcher(copy) {
    const names = keys(copy.values()).filter((name) => !/^(machine|tests)$/.test(name));
    /** @type {(value: unknown) => string} */
    const pictureOf = (value) => describe(typeof value === 'function' ? { ...value } : value);
    const first = copy.values();
    const pictures = names.map((name) => pictureOf(first[name]));
    return () => {
      const now = copy.values();
      const changed = names.find((name, index) => pictureOf(now[name]) !== pictures[index]);
      if (changed) throw fault('file.changesTop', { changed, line: inside.line });
    };
  }

  /** @type {(kind: string, values: Record<string, unknown>, name: string, args: unknown[], line: () => number | undefined) => string} */
  function answer(kind, values, name, args, line) {
    const value = values[name];
    const result =
      kind === 'read' ? value : /** @type {(...args: unknown[]) => unknown} */ (value)(...args);
    if (kind === 'guard') return result ? 'true' : 'false';
    const stored = kind === 'action' ? args[0] : result;
    const flaw = (kind === 'action' || (kind === 'start' && result)) && flawIn(stored);
    if (flaw) throw fault('file.notJson', { ...flaw, line: line() });
    return stringify(stored) ?? 'null';
  }

  /**
   * Runs a fresh copy a statement at a time, to find the line of a fault.
   * @type {(watched: string, kind: string, name: string, args: unknown[]) => string}
   */
  function answerSlowly(watched, kind, name, args) {
    const copy = newCopy('traced');
    /** @type {number | undefined} */
    let flawedSince;
    const watchGame = () => {
      flawedSince = flawIn(args[0] ?? null) ? (flawedSince ?? inside.line) : undefined;
    };
    inside.watch = { top: topWatcher(copy), game: watchGame }[watched] ?? (() => {});
    return answer(kind, copy.values(), name, args, () => flawedSince);
  }

  /** @type {(script: string, kind: string, name: string, args: unknown[]) => string} */
  function answerFast(script, kind, name, args) {
    const { copy, values, first } = kept[script] ?? frozenCopy(script);
    for (const pattern of patterns) pattern.lastIndex = 0;
    inside.call.tracing = script === 'traced';
    // If the call is stopped part-way, it may have changed a variable.
    if (first.length > 0) kept[script] = undefined;
    const text = answer(kind, values, name, args, () => undefined);
    if (first.length === 0) return text;
    if (copy.changeable().some((value, index) => !Object.is(value, first[index])))
      throw fault('file.changesTop');
    kept[script] = { copy, values, first };
    return text;
  }

  /** @type {(...values: unknown[]) => void} */
  function log(...values) {
    if (inside.ask('listening'))
      inside.ask('log', values.map(describe).join(' '), new Error().stack);
  }

  Object.assign(globalThis, {
    console: new Proxy({}, { get: () => log }),
    /** @type {(name: string, script: () => Copy) => void} */
    $define: (name, script) => void (scripts[name] = script),
    /** @type {(request: string) => string} */
    $call(request) {
      const [way, kind, name, args] = parse(request);
      inside.call = { tracing: false, depth: 1 };
      inside.watch = undefined;
      inside.line = 0;
      try {
        return (way in scripts ? answerFast : answerSlowly)(way, kind, name, args);
      } catch (error) {
        const { message = String(error), stack } = Object(error);
        return `!${stringify({ ...(error instanceof Error ? error : {}), message, stack })}`;
      }
    },
  });
  freeze(globalThis);
})();
