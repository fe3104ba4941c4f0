/** On a phone the inspector is below the text, so a part of it must be scrolled to. */
export function showPanel(selector: string): void {
  document.querySelector(`.inspector ${selector}`)?.scrollIntoView({ block: 'nearest' });
}
