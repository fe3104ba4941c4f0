import { faultAt } from '../../faults.ts';
import { quoted } from '../../file/literal-text.ts';
import type { FileSyntax, FileTree, TextLiteral } from '../../file/tree.ts';
import { KEYWORDS, spell } from '../spelling.ts';
import { declarationsOf, mentionsIn, type Declaration } from './declarations.ts';
import { literalOf } from './literals.ts';
import { itemsIn, kindsOf, Parsed, type SyntaxNode } from './nodes.ts';
import { variableUsesIn } from './variable-uses.ts';

export interface PythonTree extends FileTree {
  parsed: Parsed;
  declarations: Declaration[];
}

/** Where a call of the kit names an event. */
function eventsIn(parsed: Parsed, node: SyntaxNode): SyntaxNode[] {
  const called = node.name === 'CallExpression' ? parsed.textOf(node.firstChild) : '';
  if (!/^(button|number|field|cards|dice|grid)$/.test(called)) return [];
  return itemsIn(node.lastChild).flatMap(([first, sign, value], index) => {
    if (sign?.name !== 'AssignOp') return index === 1 && called !== 'grid' ? first : [];
    return /^(event|press|press_column|second_press|move)$/.test(parsed.textOf(first))
      ? (value ?? [])
      : [];
  });
}

/** It does not check that the code is valid. */
export function parseFile(source: string): PythonTree {
  const parsed = new Parsed(source);
  const { nodes, tree } = parsed;
  const comments = nodes
    .filter(({ name }) => name === 'Comment')
    .map(({ from, to }) => ({ start: from, end: to, value: source.slice(from + 1, to) }));
  const textsAmong = (some: SyntaxNode[]): TextLiteral[] =>
    some
      .filter(({ name }) => name === 'String')
      .map((node) => literalOf(parsed, node))
      .filter((literal) => literal.kind === 'text');
  return {
    source,
    syntax: pythonFile,
    parsed,
    comments,
    declarations: declarationsOf(parsed, comments),
    texts: textsAmong(nodes),
    eventTexts: textsAmong(nodes.flatMap((node) => eventsIn(parsed, node))),
    mentions: mentionsIn(parsed, tree.topNode),
    calls: nodes.flatMap((node) =>
      node.name === 'CallExpression' ? parsed.textOf(node.firstChild) : [],
    ),
    usesOf: (variable) => variableUsesIn(parsed, variable),
  };
}

/** A mistake in the machine or the tests, or one that hides the machine, would make an edit go astray. */
function parseForEditing(source: string): PythonTree {
  const tree = parseFile(source);
  const edited = tree.declarations.filter(({ name }) => /^(machine|tests)$/.test(name));
  const error = tree.parsed.nodes.find(
    ({ type, from }) =>
      type.isError &&
      (edited.length === 0 || edited.some(({ node }) => node.from <= from && from <= node.to)),
  );
  if (error) throw faultAt(tree.parsed.lineAt(error.from), 'sandbox.invalidSyntax');
  return tree;
}

export const pythonFile: FileSyntax = {
  lang: 'python',
  parse: parseForEditing,
  kindsOf,
  spell,
  key: quoted,
  isFunctionName: (name) => /^[\p{ID_Start}_]\p{ID_Continue}*$/u.test(name) && !KEYWORDS.has(name),
  guardStub: (name) => `def ${name}(game, value):\n    return True`,
  actionStub: (name) => `def ${name}(game, value):\n    pass`,
  strategyStub: 'def strategy(game, moves, player):\n    return shuffle(moves)[0]',
  forwardingStub: (name, call) => `def ${name}(game, value):\n    return ${call}`,
  assignment: (name, value) => `${name} = ${value}`,
  commentSign: '#',
  indent: '    ',
  padding: '',
  gap: '\n\n\n',
};
