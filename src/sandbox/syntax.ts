import { tsPlugin } from '@sveltejs/acorn-typescript';
import { Parser } from 'acorn';
import type { FunctionDeclaration, Node, Program } from 'estree';

const parser = Parser.extend(tsPlugin());

export interface Span {
  start: number;
  end: number;
  line: number;
  lastLine: number;
}

export function parse(source: string): Program {
  const options = { sourceType: 'module', ecmaVersion: 'latest', locations: true } as const;
  return parser.parse(source, options) as unknown as Program;
}

export function spanOf(node: Node): Span {
  const { start, end, loc } = node as Node & { start: number; end: number };
  return { start, end, line: loc?.start.line ?? 0, lastLine: loc?.end.line ?? 0 };
}

function declarationsIn(program: Program): (Node | null | undefined)[] {
  return program.body.map((node) =>
    node.type === 'ExportNamedDeclaration' ? node.declaration : node,
  ) as Node[];
}

/** A file's rules: its top-level function declarations. */
export function rulesIn(program: Program): FunctionDeclaration[] {
  return declarationsIn(program).filter((node) => node?.type === 'FunctionDeclaration');
}

/** Each parameter's name, and the line that it is on. */
export function paramsOf(
  { params }: FunctionDeclaration,
  source: string,
): [name: string, line: number][] {
  return params.map((param) => [
    /^\w*/.exec(source.slice(spanOf(param).start))?.[0] ?? '',
    spanOf(param).line,
  ]);
}

/** The values that a file declares or imports at its top level. */
export function namesIn(program: Program): string[] {
  const isValue = (node: object): boolean => !('importKind' in node) || node.importKind !== 'type';
  return declarationsIn(program).flatMap((node) => {
    if (node?.type === 'FunctionDeclaration') return [node.id.name];
    if (node?.type === 'VariableDeclaration')
      return node.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? [id.name] : []));
    return node?.type === 'ImportDeclaration' && isValue(node)
      ? node.specifiers.filter(isValue).map(({ local }) => local.name)
      : [];
  });
}
