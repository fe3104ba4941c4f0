import { textWidth } from '../../chart/geometry.ts';
import { evenShare, rateOf, rateText, type Tally } from '../../game-file/players/match-result.ts';
import { figureOf, INK, svgElement, svgText, type Figure } from '../../site/figures/figure.ts';

const ROW_HEIGHT = 26;
const SCALE_WIDTH = 240;
const NUMBERS_WIDTH = 130;

/** Each match's win rate, with its margin of error and a mark where equal players would stand. */
export function ratesFigure(rows: [name: string, tally: Tally][]): Figure {
  const left = Math.max(...rows.map(([name]) => textWidth(name))) + 20;
  const xOf = (share: number): number => left + share * SCALE_WIDTH;
  const shapes = rows.flatMap(([name, tally], row) => {
    const y = (row + 0.5) * ROW_HEIGHT + 4;
    const rate = rateOf(tally.wins, tally.games);
    const margin = (rate.high - rate.low) * SCALE_WIDTH;
    return [
      svgText(name, left - 12, y, { 'text-anchor': 'end' }),
      svgElement('rect', { x: left, y: y - 0.5, width: SCALE_WIDTH, height: 1, fill: INK.soft }),
      svgElement('rect', {
        x: xOf(evenShare(tally)),
        y: y - 10,
        width: 1,
        height: 20,
        fill: INK.soft,
      }),
      svgElement('rect', {
        x: xOf(rate.low),
        y: y - 2.5,
        width: margin,
        height: 5,
        fill: INK.brand,
      }),
      svgElement('circle', { cx: xOf(rate.share), cy: y, r: 5.5, fill: INK.brand }),
      svgText(rateText(rate), xOf(1) + 12, y, { 'text-anchor': 'start', fill: INK.soft }),
    ];
  });
  return figureOf(
    { width: xOf(1) + NUMBERS_WIDTH, height: rows.length * ROW_HEIGHT + 8 },
    ...shapes,
  );
}
