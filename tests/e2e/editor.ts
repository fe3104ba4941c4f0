import { expect } from './fixtures.ts';

export const editor = (page) => page.getByRole('textbox', { name: /^Your code/ });

export async function rewrite(page, change) {
  await expect(editor(page)).toBeVisible();
  const code = (await editor(page).locator('.cm-line').allTextContents()).join('\n');
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(change(code));
}
