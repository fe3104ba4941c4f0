import type { CompletionContext } from '@codemirror/autocomplete';
import type { EditorState, Extension } from '@codemirror/state';
import type { Translate } from '../site/language/translate.ts';
import type { ChartEdit } from './chart-edit.ts';
import type { Declared, FileMachine, Program } from './program.ts';

// What the editors need of a programming language. It comes in two parts, so that a lesson's
// editor does not download what only the studio uses.

export interface LanguageSyntax {
  /** CodeMirror's parsing, indentation and colours. */
  extension: Extension;
  /** Indentation has a meaning, so the writer needs Tab for it. */
  indentsByHand?: boolean;
  /** The source with a letter for the kind of token in place of each character, as in a `Listing`. */
  kindsOf(source: string): string;
}

/** Reads and changes a game file's text. Whatever cannot be done throws a Refusal. */
export interface FileEditing {
  /** How each name that the site gives, or looks for, is written. */
  forms: Record<'kit' | 'own', Record<string, string>>;
  /** Each part of the kit in use, and a way to make a whole game of one. */
  examples: Record<string, string>;
  gameShowing(parts: string): string;
  /** As much as the chart needs. Unlike `Language.readGame`, it allows a function to be missing. */
  readChart(source: string): { machine: FileMachine; declared: Declared[] };
  editChart(source: string, ...edits: ChartEdit[]): string;
  addTest(source: string, test: GameTest): string;
  /** Adds a `strategy` that moves at random, with a comment above it. */
  addStrategy(source: string, comment: string): string;
  readPictures(source: string): Program['pictures'];
  /** With no `rows`, the picture is deleted. */
  setPicture(source: string, name: string, rows?: string[]): string;
  /** A name in this language's style. */
  spell(name: string): string;
  /** A value, as a student would write it. */
  literal(value: unknown): string;
  /** The site's and the game's words that may stand between `from` and `to`. */
  wordsAt(state: EditorState, from: number, to: number, editing: EditorContext): Completion[];
  /** Those words and the local names, or none where typing should not be interrupted. */
  completionsAt(context: CompletionContext, from: number, editing: EditorContext): Completion[];
}

export interface GameTest {
  name: string;
  seed: string;
  moves: string;
  expect: object;
}

export interface EditorContext {
  source: string;
  program?: Program;
  /** The `game` on the table. */
  data: object;
  t: Translate;
}

export interface Completion {
  label: string;
  detail?: string;
  info?: string;
}
