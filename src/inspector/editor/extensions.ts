import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import type { LanguageSyntax } from '../../languages/language-editor.ts';
import { hangingIndent } from './hanging-indent.ts';

/** An error or a warning on one line. */
export interface LineDiagnostic {
  line: number;
  text: string;
  severity: 'error' | 'warning';
}

/**
 * A phone's keyboard inserts what it pastes as text. Left to the browser, several lines of that can
 * join two others in a long file.
 */
const insertLines = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || !data?.includes('\n')) return false;
    const change = view.state.replaceSelection(data);
    view.dispatch(change, { userEvent: 'input.paste', scrollIntoView: true });
    return true;
  },
});

/** The extensions that every editor has. */
export const baseExtensions = (label: string, syntax: LanguageSyntax): Extension => [
  syntax.extension,
  lineNumbers(),
  history(),
  indentOnInput(),
  bracketMatching(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  EditorView.lineWrapping,
  hangingIndent,
  insertLines,
  EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
];

export function showDiagnostics(view: EditorView, marks: LineDiagnostic[]): void {
  const { doc } = view.state;
  const diagnostics = marks.map(({ line, text, severity }) => {
    const row = doc.line(Math.min(Math.max(line, 1), doc.lines));
    return {
      from: row.from + Math.max(0, row.text.search(/\S/)),
      to: row.to,
      severity,
      message: text,
    };
  });
  view.dispatch(setDiagnostics(view.state, diagnostics));
}
