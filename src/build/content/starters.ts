import MagicString from 'magic-string';
import { z } from 'astro/zod';
import { declaredAs } from '../../game-file/program.ts';
import { readFile } from '../../game-file/read/read-file.ts';
import { textIn, treeOf, valueOf } from '../../game-file/read/tree.ts';
import type { Locale } from '../../site/language/locale.ts';
import { nodesIn, spanOf } from '../../source/syntax.ts';
import { quoted } from '../../studio/edits/js-text.ts';
import type { Starter } from '../../studio/offering.ts';
import { GAMES } from '../games.ts';
import { exists, listFolders, readText, readYaml } from './files.ts';
import { readSite } from './site.ts';

/** From the simplest up. Any other comes after these. */
const ORDER = ['blank', 'sticks', 'tic-tac-toe', 'duel', 'blackjack', 'banqi'];

/** A starter's code is written once. A language's file gives its own words for whole comments and texts. */
function translated(id: string, locale: Locale): string {
  const source = readText(`starters/${id}/game.js`);
  if (!exists(`starters/${id}/${locale}.yaml`)) return source;
  const { data, mistake } = readYaml(
    `starters/${id}/${locale}.yaml`,
    z.record(z.string(), z.string()),
  );
  const { program, comments } = treeOf(source);
  const places = [
    ...comments.map(({ start, end, value }) => ({
      start,
      end,
      text: value.trim(),
      write: (words: string) => `// ${words}`,
    })),
    ...nodesIn(program).map((node) => ({ ...spanOf(node), text: textIn(node), write: quoted })),
  ];
  const out = new MagicString(source);
  for (const [english, words] of Object.entries(data)) {
    const found = places.filter(({ text }) => text === english);
    if (found.length === 0)
      throw mistake(
        [english],
        `game.js has no comment or text "${english}". Correct it, or remove it.`,
      );
    for (const { start, end, write } of found) out.overwrite(start, end, write(words));
  }
  return out.toString();
}

export function starterOf(id: string, source: string): Starter {
  const title = valueOf(treeOf(source), 'title');
  const about = declaredAs(readFile(source).program, 'title')?.comment ?? '';
  return { id, source, title: (title && textIn(title)) || id, about };
}

/** A game that site.yaml leaves out takes its starter with it. */
export function readStarters(locale: Locale): Starter[] {
  const isLeftOut = (id: string): boolean =>
    GAMES.some((game) => game.id === id) && !readSite().games.includes(id);
  const folders = listFolders('starters');
  return [...new Set([...ORDER, ...folders])]
    .filter((id) => folders.includes(id) && !isLeftOut(id))
    .map((id) => starterOf(id, translated(id, locale)));
}
