import type { Lang } from '../../core/lang.ts';
import type { Declared } from '../program.ts';

// A game's file, parsed into the little that is the same in every language: its top-level names,
// and the lists and objects that they are set to. The rest of this folder reads and edits that.

export interface Span {
  start: number;
  end: number;
  line: number;
  lastLine: number;
}

export interface TextLiteral extends Span {
  kind: 'text';
  text: string;
}

/** A key that is not written out, or a spread, has the kind `other`. */
export interface Property extends Span {
  kind: 'property';
  key: Literal;
  value: Literal;
}

export interface ObjectLiteral extends Span {
  kind: 'object';
  entries: Property[];
}

export interface ListLiteral extends Span {
  kind: 'list';
  entries: Literal[];
}

export type Container = ObjectLiteral | ListLiteral;

export type Literal =
  | Container
  | TextLiteral
  | (Span & { kind: 'boolean'; value: boolean })
  | (Span & { kind: 'name'; name: string })
  | (Span & { kind: 'function' | 'gap' | 'other' });

export interface Comment {
  start: number;
  end: number;
  /** Without the signs that make it a comment. */
  value: string;
}

export interface Declaration extends Declared {
  /** The whole statement that declares it. */
  span: Span;
  /** What a variable is first set to. */
  value?: Literal;
  /** Only a function that is traced has these. */
  params?: [name: string, line: number][];
  /** The names of any function's parameters. */
  inputs?: string[];
}

export interface FileTree {
  source: string;
  syntax: FileSyntax;
  comments: Comment[];
  declarations: Declaration[];
  /** Every text in quotes. */
  texts: TextLiteral[];
  /** Those that name an event in a call of the kit. */
  eventTexts: TextLiteral[];
  /** Every name and text, once for each time that it is written. */
  mentions: string[];
  /** The names that are called as functions. */
  calls: string[];
  usesOf(variable: string): VariableUses;
}

/** What a file does with the variables of one name, in any function. */
export interface VariableUses {
  /** Each place where the name is written. */
  places: Span[];
  /** What it is compared with, looked for in, or looked up in. */
  testedAgainst: Literal[];
  /** The functions that it is handed to, each with the place of that argument. */
  passedTo: [name: string, index: number][];
}

/** How a language writes what is read or added here. */
export interface FileSyntax {
  lang: Lang;
  /** It throws a Refusal that names a line. */
  parse(source: string): FileTree;
  /** The source with a letter for the kind of token in place of each character, as in a `Listing`. */
  kindsOf(source: string): string;
  /** JavaScript's `newDeck`, `true` or `null`, as this language spells it. */
  spell(code: string): string;
  key(name: string): string;
  isFunctionName(name: string): boolean;
  /** A new guard lets everything through, so the game plays as it did. */
  guardStub(name: string): string;
  actionStub(name: string): string;
  /** A `strategy` that moves at random. */
  strategyStub: string;
  /** A function that does what `call` does. */
  forwardingStub(name: string, call: string): string;
  /** A top-level statement that gives a name its value. */
  assignment(name: string, value: string): string;
  commentSign: string;
  indent: string;
  /** What stands just inside the braces of an object on one line. */
  padding: string;
  /** What stands between two top-level statements. */
  gap: string;
}

export const isContainer = (node?: Literal | Property): node is Container =>
  node?.kind === 'object' || node?.kind === 'list';

export const textIn = (node?: Literal): string | undefined =>
  node?.kind === 'text' ? node.text : undefined;

export const propertyOf = (object: Literal | undefined, key: string): Property | undefined =>
  object?.kind === 'object' ? object.entries.find((each) => textIn(each.key) === key) : undefined;

/** What lies at a path of keys inside an object. */
export const nodeAt = (root: Literal | undefined, ...path: string[]): Literal | undefined =>
  path.reduce((node, key) => propertyOf(node, key)?.value, root);

/** A value and all the values inside it, outermost first. */
export function literalsIn(root?: Literal): Literal[] {
  if (root?.kind === 'list') return [root, ...root.entries.flatMap(literalsIn)];
  if (root?.kind === 'object')
    return [root, ...root.entries.flatMap(({ value }) => literalsIn(value))];
  return root ? [root] : [];
}

export const declarationOf = (
  { declarations }: FileTree,
  wanted: string,
): Declaration | undefined => declarations.find(({ name }) => name === wanted);

/** What a top-level variable is first set to. */
export const valueOf = (tree: FileTree, name: string): Literal | undefined =>
  declarationOf(tree, name)?.value;

/** The comments on the lines just above something. */
export function commentsAbove(
  { source, comments }: Pick<FileTree, 'source' | 'comments'>,
  { start }: Pick<Span, 'start'>,
): Comment[] {
  const above: Comment[] = [];
  for (const comment of comments.filter(({ end }) => end <= start).reverse()) {
    const lineStart = source.lastIndexOf('\n', comment.start) + 1;
    const standsAlone = source.slice(lineStart, comment.start).trim() === '';
    if (!standsAlone || !/^[^\S\n]*\n?[^\S\n]*$/.test(source.slice(comment.end, start))) break;
    above.unshift(comment);
    start = comment.start;
  }
  return above;
}

/** Each declaration, with the mentions of all that it uses added to its own. */
export function withIndirectMentions<Found extends Pick<Declared, 'name' | 'mentions'>>(
  found: Found[],
): Found[] {
  // The machine and the tests name nearly everything, and call nothing.
  const direct = new Map(
    found.map(({ name, mentions }) => [name, /^(machine|tests)$/.test(name) ? [] : mentions]),
  );
  return found.map((each) => {
    const mentions = new Set(direct.get(each.name));
    for (const name of mentions) direct.get(name)?.forEach((other) => mentions.add(other));
    return { ...each, mentions: [...mentions] };
  });
}

/** Whether the file calls one of the kit's functions, and not one of its own by that name. */
export const callsKit = (tree: FileTree, name: string): boolean =>
  tree.calls.includes(name) && !declarationOf(tree, name);
