import { OWN } from '../kit-names.ts';
import type { FileEditing } from '../language-editor.ts';
import { addTest } from './edit/add-test.ts';
import { withStrategy } from './edit/add-strategy.ts';
import { editChart } from './edit/chart-edits.ts';
import { setPicture } from './edit/set-picture.ts';
import { literalText } from './literal-text.ts';
import { readMachine } from './machine-literal.ts';
import { readPictures } from './pictures.ts';
import type { FileSyntax } from './tree.ts';

/** The part of editing that is the same for any language. */
export function editingWith(
  syntax: FileSyntax,
  kit: Record<string, string>,
): Omit<FileEditing, 'wordsAt' | 'completionsAt' | 'examples' | 'gameShowing'> {
  const spelt = (forms: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(forms).map(([name, form]) => [name, syntax.spell(form)]));
  return {
    forms: { kit: spelt(kit), own: spelt(OWN) },
    readChart(source) {
      const tree = syntax.parse(source);
      return { machine: readMachine(tree).machine, declared: tree.declarations };
    },
    editChart: (source, ...edits) => editChart(syntax.parse(source), ...edits),
    addTest: (source, test) => addTest(syntax.parse(source), test),
    addStrategy: (source, comment) => withStrategy(source, comment, syntax),
    readPictures: (source) => readPictures(syntax.parse(source)),
    setPicture: (source, ...picture) => setPicture(syntax.parse(source), ...picture),
    spell: syntax.spell,
    literal: (value) => literalText(value, syntax),
  };
}
