import type { InterpreterHost } from '../../language.ts';

/** An empty reply means no, or asks the code to stop. */
export type Bridge = Map<string, (text: string) => string>;

function splitAtSpace(text: string): [string, string] {
  const space = text.indexOf(' ');
  return [text.slice(0, space), text.slice(space + 1)];
}

const yesOrNo = (answer: boolean): string => (answer ? 'yes' : '');

/** All that Python can ask of the host. `rules` has each of our rules by its name in Python. */
export function bridgeTo(host: InterpreterHost, rules: Map<string, string>): Bridge {
  const methods: Record<string, (text: string) => string> = {
    spend: (steps) => yesOrNo(host.spend(Math.max(Number(steps) || 0, 0))),
    trace: (event) => yesOrNo(host.trace(event)),
    random(text) {
      const [rollIndex, stream] = splitAtSpace(text);
      return String(host.random(stream, Number(rollIndex)) ?? '');
    },
    log(text) {
      const [line, words] = splitAtSpace(text);
      host.log(words, Number(line) || undefined);
      return '';
    },
    callRule(text) {
      const [name, args] = splitAtSpace(text);
      try {
        return host.callRule(rules.get(name) ?? '', args) ?? '';
      } catch {
        // The runner has kept the error, and tells of it if the call fails.
        return '!';
      }
    },
    onMove: () => yesOrNo(host.onMove()),
    checkTable(text) {
      const [state, table] = JSON.parse(text) as [string, unknown];
      return yesOrNo(host.checkTable(state, JSON.stringify(table)));
    },
    lookAhead: (question) => host.lookAhead(question) ?? '',
  };
  return new Map(Object.entries(methods));
}
