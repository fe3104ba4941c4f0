import type { Node } from 'estree';
import { unlessRefused } from '../../../core/message.ts';
import { quoted } from '../../file/literal-text.ts';
import type { FileSyntax, FileTree, TextLiteral } from '../../file/tree.ts';
import { kindsOf } from '../listing/highlight.ts';
import { keyOf, nodesIn, textIn } from '../syntax.ts';
import { declarationsOf, mentionsIn, type Declaration } from './declarations.ts';
import { literalOf } from './literals.ts';
import { treeOf, type Tree } from './tree.ts';
import { variableUsesIn } from './variable-uses.ts';

/** Where a call of the kit names an event. */
function eventsIn(node: Node): Node[] {
  if (node.type !== 'CallExpression' || node.callee.type !== 'Identifier') return [];
  const [, second, third] = node.arguments;
  if (/^(button|number|field|cards|dice)$/.test(node.callee.name)) return second ? [second] : [];
  if (node.callee.name !== 'grid' || third?.type !== 'ObjectExpression') return [];
  return third.properties.flatMap((each) =>
    each.type === 'Property' && /^(press|pressColumn|secondPress|move)$/.test(keyOf(each))
      ? each.value
      : [],
  );
}

const textsAmong = (nodes: Node[]): TextLiteral[] =>
  nodes.filter((node) => textIn(node) !== undefined).map(literalOf) as TextLiteral[];

export interface JavaScriptTree extends FileTree, Tree {
  comments: Tree['comments'];
  declarations: Declaration[];
}

export function parseFile(source: string): JavaScriptTree {
  const tree = treeOf(source);
  const nodes = nodesIn(tree.program);
  return {
    ...tree,
    syntax: javaScriptFile,
    declarations: declarationsOf(tree),
    texts: textsAmong(nodes),
    eventTexts: textsAmong(nodes.flatMap(eventsIn)),
    mentions: mentionsIn(tree.program),
    calls: nodes.flatMap((node) =>
      node.type === 'CallExpression' && node.callee.type === 'Identifier' ? node.callee.name : [],
    ),
    usesOf: (variable) => variableUsesIn(nodes, variable),
  };
}

const isIdentifier = (text: string): boolean => /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(text);

const actionStub = (name: string): string => `function ${name}(game, value) {\n  \n}`;

export const javaScriptFile: FileSyntax = {
  lang: 'javascript',
  parse: parseFile,
  kindsOf,
  spell: (code) => code,
  key: (name) => (isIdentifier(name) ? name : quoted(name)),
  isFunctionName: (name) => isIdentifier(name) && !!unlessRefused(() => treeOf(actionStub(name))),
  guardStub: (name) => `function ${name}(game, value) {\n  return true;\n}`,
  actionStub,
  strategyStub: 'function strategy(game, moves, player) {\n  return shuffle(moves)[0];\n}',
  forwardingStub: (name, call) => `function ${name}(game, value) {\n  return ${call};\n}`,
  assignment: (name, value) => `const ${name} = ${value};`,
  commentSign: '//',
  indent: '  ',
  padding: ' ',
  gap: '\n\n',
};
