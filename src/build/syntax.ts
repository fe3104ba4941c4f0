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

/** A file's rules: its top-level function declarations. */
export function rulesIn(program: Program): FunctionDeclaration[] {
  return program.body
    .map((node) => (node.type === 'ExportNamedDeclaration' ? node.declaration : node))
    .filter((node) => node?.type === 'FunctionDeclaration');
}
