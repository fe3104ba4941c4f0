import { chartFigure } from '../../chart/chart-figure.ts';
import { isRuleName, type Listing } from '../../engine/code.ts';
import type { Game } from '../../engine/game.ts';
import { openFile } from '../../game-file/open-file.ts';
import { sourceHtml } from '../../inspector/code/source-html.ts';
import { describeFile } from '../../sandbox/worker/describe-file.ts';
import { dataUrlOf } from '../../site/figures/figure.ts';
import type { Locale } from '../../site/language/locale.ts';
import { codeOf } from '../code.ts';
import { fileStrings } from '../file-strings.ts';
import { readStarters } from './starters.ts';
import { readThumbnails } from './thumbnails.ts';

// The home page's pictures. Each is drawn from the site's own content.

const CHARTED = 'tic-tac-toe';
const PICTURED = ['2048', 'gomoku', 'big-two', 'tic-tac-toe'];
const LINES = { least: 7, most: 10 };

export interface HomePictures {
  /** The HTML of each line of a rule. */
  rule: string[];
  chart?: string;
  tables: string[];
}

const linesOf = ({ text }: Listing): string[] => text.split('\n');
const widthOf = (listing: Listing): number =>
  Math.max(...linesOf(listing).map((line) => line.length));

/** The narrowest rule of the game that is long enough to look like one. */
function ruleHtml(game: Game): string[] {
  const [{ text = '', kinds = '' } = {}] = Object.entries(codeOf(game).listings)
    .flatMap(([name, listing]) => (isRuleName(name) ? listing : []))
    .filter(
      (listing) => linesOf(listing).length >= LINES.least && linesOf(listing).length <= LINES.most,
    )
    .sort((one, other) => widthOf(one) - widthOf(other));
  const [lines, letters] = [text, kinds.toLowerCase()].map((each) => each.split('\n'));
  return lines.map((_, row) => sourceHtml(lines, letters, row, [], new Map()).html);
}

async function chartPicture(locale: Locale): Promise<string | undefined> {
  const starter = readStarters(locale).find(({ id }) => id === CHARTED);
  if (!starter) return undefined;
  const { game } = await openFile(starter.source);
  const { chart, flow } = await describeFile(game, fileStrings(locale));
  return dataUrlOf(chartFigure(chart, flow));
}

export async function readHomePictures(game: Game, locale: Locale): Promise<HomePictures> {
  const { starters } = await readThumbnails(locale);
  return {
    rule: ruleHtml(game),
    chart: await chartPicture(locale),
    tables: PICTURED.flatMap((id) => starters[id] ?? []),
  };
}
