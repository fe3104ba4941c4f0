import type { Program } from 'estree';
import { message, Refusal } from '../../../core/message.ts';
import { helperName } from '../../file/file-listings.ts';
import type { RuleScope, RuleScript } from '../../language.ts';
import { toJavaScript } from '../compile/compile.ts';
import type { LineAndCause } from '../errors/runtime-errors.ts';
import { explainSyntaxError, oddSignIn } from '../errors/syntax-errors.ts';
import { listingsFor } from '../listing/listings.ts';
import { startInterpreter } from '../run/interpreter.ts';
import { namesIn, parse, rulesIn } from '../syntax.ts';
import { findUnsupported } from './unsupported.ts';

const refusalOf = ({ line, cause }: LineAndCause): Refusal =>
  new Refusal(cause.code, { ...cause.values, line });

function parseRule(source: string): { program: Program; javaScript: string } {
  try {
    const program = parse(source);
    return { program, javaScript: toJavaScript(source, program) };
  } catch (error) {
    throw refusalOf(explainSyntaxError(source, error));
  }
}

export function readRule(name: string, source: string, scope: RuleScope): RuleScript {
  const { program, javaScript } = parseRule(source);
  const unsupported = findUnsupported(program, 'sandbox.import');
  if (unsupported) throw refusalOf(unsupported);
  const names = namesIn(program);
  if (!names.includes(name)) {
    const cause = oddSignIn(names.join()) ?? message('sandbox.noFunction', { name });
    throw refusalOf({ line: 1, cause });
  }
  const givenNames = [...Object.keys(scope.constants), ...Object.keys(scope.rules)];
  return {
    lineCount: source.split('\n').length,
    stepCost: 1,
    listingNames: new Map(rulesIn(program).map(({ id }) => [id.name, helperName(name, id.name)])),
    list: (original) => listingsFor(name, original, source),
    start: (host) => startInterpreter({ kind: 'rule', javaScript, givenNames }, scope, host),
  };
}
