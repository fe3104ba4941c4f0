import { readFileSync } from 'node:fs';
import { press } from './fixtures.ts';

export async function fillDetails(page, seat, name) {
  for (const [label, text] of [
    ['Class', '3B'],
    ['Seat number', seat],
    ['Name', name],
  ])
    await page.getByLabel(label, { exact: true }).fill(text);
}

export async function signIn(page, seat, name) {
  await fillDetails(page, seat, name);
  await press(page, "That's me");
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return {
    name: download.suggestedFilename(),
    mimeType: 'text/plain',
    buffer: readFileSync(await download.path()),
  };
}

export const scores = (page) =>
  page.getByRole('table', { name: /^(Scores|成績)$/ }).locator('tbody tr');

export const handInFile = (fields, name = 'hand-in.json') => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(
    JSON.stringify({
      ...JSON.parse(readFileSync('tests/cases/faults/hand-in-hw1.json', 'utf8')),
      ...fields,
    }),
  ),
});
