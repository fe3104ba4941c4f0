import { typescriptLanguage } from '@codemirror/lang-javascript';
import { highlightTree, tagHighlighter, tags } from '@lezer/highlight';
import { Refusal, type Message } from '../../core/message.ts';
import { askOwnRule, isRecording, run, type Rule } from '../../core/tracer.ts';
import { nonsenseIn } from '../../sandbox/faults.ts';
import { loadRule } from '../../sandbox/sandbox.ts';
import { paramsOf, parse, rulesIn } from '../../sandbox/syntax.ts';
import type { Version } from '../edits.svelte.ts';
import type { Listing } from '../kit.ts';

/** The same letters as the build gives to our own code. */
export const kinds = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: 'k' },
  { tag: [tags.string, tags.number], class: 's' },
  { tag: tags.comment, class: 'c' },
  { tag: tags.typeName, class: 't' },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))],
    class: 'f',
  },
]);

function listingsOf(name: string, file: string, text: string): Record<string, Listing> {
  const letters = [...text.replace(/[^\n]/g, '.')];
  highlightTree(typescriptLanguage.parser.parse(text), kinds, (from, to, kind) => {
    for (let at = from; at < to; at++) if (letters[at] !== '\n') letters[at] = kind[0];
  });
  const listing = { file, line: 1, text, kinds: letters.join('') };
  const listings: Record<string, Listing> = { [name]: listing };
  for (const rule of rulesIn(parse(text))) {
    listings[`own:${rule.id.name}`] = { ...listing, params: paramsOf(rule, text) };
  }
  return { ...listings, [name]: listings[`own:${name}`] ?? listing };
}

/**
 * A student's code as a version that never breaks its caller: where it fails, `failed` is
 * told once, and the true rule answers instead.
 */
export async function versionOf(
  name: string,
  original: Listing,
  code: string,
  failed: (fault: Message, args: unknown[]) => void,
): Promise<Version> {
  const theirs = await loadRule({ name, file: original.file }, code);
  const truth = (args: unknown[]): unknown => askOwnRule(original.file, name, args);
  // A rule is a pure function, so its answers can be kept.
  const known = new Map<string, unknown>();
  let broken = false;

  function rule(...args: unknown[]): unknown {
    const key = JSON.stringify(args);
    if (known.has(key) && !isRecording()) return known.get(key);
    if (broken) return truth(args);
    run(1);
    let fault;
    try {
      const result = theirs(...args);
      fault = nonsenseIn(result, truth(args), original.choices);
      if (!fault) return known.set(key, result).get(key);
    } catch (error) {
      if (!(error instanceof Refusal) || !error.reason.code.startsWith('sandbox.')) throw error;
      fault = error.reason;
    }
    // The screen also asks about masked cards, which no rule has to make sense of.
    broken = !key.includes('"??"') || /loop|memory|recursion/.test(fault.code);
    if (broken) queueMicrotask(() => failed(fault, args));
    return truth(args);
  }

  return { rule: rule as Rule, listings: listingsOf(name, original.file, code) };
}
