import { transform } from 'sucrase';
import { Refusal } from '../core/message.ts';
import { instrument } from './instrument.ts';
import { namesIn, parse, spanOf } from './syntax.ts';

const MOST_LETTERS = 10_000;

/** The last bracket that is opened and never closed, by its line. */
function unclosedLine(code: string): number | undefined {
  const open: number[] = [];
  code.split('\n').forEach((text, index) => {
    for (const [sign] of text.replace(/\/\/.*|'[^']*'|"[^"]*"/g, '').matchAll(/[{}]/g)) {
      if (sign === '{') open.push(index + 1);
      else open.pop();
    }
  });
  return open.at(-1);
}

function syntaxFault(code: string, error: unknown): Refusal {
  const { pos = 0, loc, message } = error as Error & { pos?: number; loc?: { line: number } };
  const line = loc?.line ?? 1;
  const near = /^\s*(\w+|\S)/u.exec(code.slice(pos))?.[1];
  if (/already been declared/.test(message))
    return new Refusal('sandbox.declaredTwice', { line, name: near ?? '' });
  if (/Unterminated (string|template)/.test(message))
    return new Refusal('sandbox.openQuote', { line });
  if (!near) return new Refusal('sandbox.unclosed', { line: unclosedLine(code) ?? line });
  return new Refusal(
    /[\u2018-\u201f\u3000-\u303f\uff00-\uffef]/.test(near) ? 'sandbox.wideSign' : 'sandbox.syntax',
    { line, near },
  );
}

/** A rule in TypeScript or JavaScript, as a traced script with every line where it was. It throws a Refusal. */
export function compile(name: string, code: string): string {
  if (code.length > MOST_LETTERS)
    throw new Refusal('sandbox.tooLong', { line: 1, most: MOST_LETTERS });
  try {
    const program = parse(code);
    const imported = program.body.find(({ type }) => type === 'ImportDeclaration');
    if (imported) throw new Refusal('sandbox.import', { line: spanOf(imported).line });
    if (!namesIn(program).includes(name))
      throw new Refusal('sandbox.noFunction', { line: 1, name });
    const traced = instrument(code);
    for (const node of program.body) {
      if (node.type === 'ExportNamedDeclaration' && node.declaration)
        traced.update(spanOf(node).start, spanOf(node).start + 'export'.length, '');
    }
    return transform(traced.toString(), { transforms: ['typescript'], disableESTransforms: true })
      .code;
  } catch (error) {
    throw error instanceof Refusal ? error : syntaxFault(code, error);
  }
}
