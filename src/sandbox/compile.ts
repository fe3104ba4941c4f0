import type { Node } from 'estree';
import { transform } from 'sucrase';
import { Refusal } from '../core/message.ts';
import { instrument } from '../source/instrument.ts';
import { namesIn, parse, spanOf } from '../source/syntax.ts';
import { syntaxFault } from './typing-faults.ts';

const MOST = { letters: 10_000, lines: 300 };

/** A rule in TypeScript or JavaScript, as a traced script with every line where it was. It throws a Refusal. */
export function compile(name: string, code: string): string {
  if (code.length > MOST.letters || code.split('\n').length > MOST.lines)
    throw new Refusal('sandbox.tooLong', { line: 1, ...MOST });
  try {
    const program = parse(code);
    const imported = program.body.find((node) => 'source' in node && node.source);
    if (imported) throw new Refusal('sandbox.import', { line: spanOf(imported).line });
    if (!namesIn(program).includes(name))
      throw new Refusal('sandbox.noFunction', { line: 1, name });
    const traced = instrument(code);
    // `export` is allowed, and means nothing.
    for (const node of program.body) {
      if (node.type !== 'ExportNamedDeclaration' && node.type !== 'ExportDefaultDeclaration')
        continue;
      const { start, end } = spanOf(node);
      const kept = node.declaration ? spanOf(node.declaration as Node).start : end;
      traced.update(start, kept, code.slice(start, kept).replace(/./g, ' '));
    }
    return transform(traced.toString(), { transforms: ['typescript'], disableESTransforms: true })
      .code;
  } catch (error) {
    throw error instanceof Refusal ? error : syntaxFault(code, error);
  }
}
