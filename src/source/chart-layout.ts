import { ANY_STATE, type Arrow } from '../core/step.ts';
import type { Box, Chart } from './kit.ts';

// States stand in one column, in source order. One or two arrows to the next state run down the middle.
// Any other leaves by a labelled port on one side, joins a lane, and comes in by another port.
// Every label has a row of its own, so none can overlap.

const STATE_FONT = 12;
const LABEL_FONT = 11;
const LEAST_STATE_HEIGHT = 23;
const LABEL_HEIGHT = 14;
const PORT_OUT = 15;
const PORT_IN = 8;
const GAP = 22;
const STUB = 8;
const LANE = 7;
const CORNER = 4;

/** -1 is left and 1 is right. */
type Side = -1 | 1;

/** Arrows that share their two states and a side, and so one lane. */
interface Bundle {
  from: string;
  to: string;
  side: Side;
  arrows: Arrow[];
  /** Heights of the arrows' ports, and of the port they come in by. */
  outs: number[];
  in: number;
}

export interface Labels {
  state(state: string): string;
  arrow(arrow: Arrow): string;
}

/** A generous guess at the width of text, since no browser is at hand. */
function textWidth(text: string, size: number): number {
  const ems = [...text].map((letter): number => {
    if (letter > '\u2e80') return 1.02;
    if (/[iljtfr .,:']/.test(letter)) return 0.36;
    return /[mwA-Z]/.test(letter) ? 0.85 : 0.62;
  });
  return Math.ceil(ems.reduce((sum, em) => sum + em, 0) * size);
}

function bundle(states: string[], arrows: Arrow[]): Bundle[] {
  const bundles: Bundle[] = [];
  let loops = 0;
  for (const arrow of arrows) {
    const { from, to } = arrow;
    let side: Side = from !== ANY_STATE && states.indexOf(to) > states.indexOf(from) ? 1 : -1;
    const siblings = arrows.filter((other) => other.from === from && other.to === to).length;
    if (from === to && siblings > 2 && loops++ % 2 === 0) side = 1;
    const shared = bundles.find(
      (other) => other.from === from && other.to === to && other.side === side,
    );
    if (shared) shared.arrows.push(arrow);
    else bundles.push({ from, to, side, arrows: [arrow], outs: [], in: 0 });
  }
  return bundles;
}

/** One side of a state from top to bottom: what comes from above, loops, what goes below. */
function portsOf(
  state: string,
  side: Side,
  states: string[],
  bundles: Bundle[],
): { height: number; place(y: number): void }[] {
  const row = states.indexOf(state);
  const farEnd = ({ from, to }: Bundle): number => states.indexOf(from === state ? to : from) - row;
  // Nearer ends lie outermost, so that lanes nest instead of crossing.
  const order = (each: Bundle): number => (farEnd(each) === 0 ? 0 : 1 / farEnd(each));
  return bundles
    .filter((each) => each.side === side && (each.from === state || each.to === state))
    .sort((a, b) => order(a) - order(b))
    .flatMap((each) => {
      const outs = each.arrows.map(() => ({
        height: PORT_OUT,
        place: (y: number) => void each.outs.push(y),
      }));
      if (each.from === ANY_STATE) return outs;
      const incoming = { height: PORT_IN, place: (y: number) => void (each.in = y) };
      return [...(each.from === state ? outs : []), ...(each.to === state ? [incoming] : [])];
    });
}

/** The lane of each bundle: the innermost that is free over its whole span. */
function lanesOf(bundles: Bundle[]): Map<Bundle, number> {
  const top = (each: Bundle): number => Math.min(each.in, ...each.outs);
  const bottom = (each: Bundle): number => Math.max(each.in, ...each.outs);
  const lanes = new Map<Bundle, number>();
  for (const each of [...bundles].sort((a, b) => bottom(a) - top(a) - (bottom(b) - top(b)))) {
    const crossed = [...lanes].filter(
      ([other]) =>
        other.side === each.side && top(other) < bottom(each) && top(each) < bottom(other),
    );
    lanes.set(each, Math.max(-1, ...crossed.map(([, lane]) => lane)) + 1);
  }
  return lanes;
}

export function layOutChart(states: string[], arrows: Arrow[], labels: Labels): Chart {
  const half =
    Math.max(...states.map((state) => textWidth(labels.state(state), STATE_FONT))) / 2 + 9;
  const labelWidth = (arrow: Arrow): number => textWidth(labels.arrow(arrow), LABEL_FONT) + 8;
  const downFrom = (state: string): Arrow[] => {
    const down = arrows.filter(
      ({ from, to }) => from === state && to === states[states.indexOf(state) + 1],
    );
    return down.length > 2 ? [] : down;
  };
  const middle = states.flatMap(downFrom);
  const bundles = bundle(
    states,
    arrows.filter((arrow) => !middle.includes(arrow)),
  );

  const chart: Chart = { viewBox: [], states: [], arrows: [] };
  const draw = (arrow: Arrow, path: string, tip: number[], x: number, y: number): void => {
    const box: Box = [x, y - LABEL_HEIGHT / 2, labelWidth(arrow), LABEL_HEIGHT];
    chart.arrows.push({ id: arrow.id, label: labels.arrow(arrow), box, path, tip });
  };

  let top = 0;
  for (const state of states) {
    const sides = ([-1, 1] as const).map((side) => portsOf(state, side, states, bundles));
    const heights = sides.map((ports) => ports.reduce((sum, port) => sum + port.height, 0));
    const height = Math.max(LEAST_STATE_HEIGHT, ...heights.map((needed) => needed + 2));
    sides.forEach((ports, index) => {
      let y = top + (height - heights[index]) / 2;
      for (const port of ports) {
        port.place(y + port.height / 2);
        y += port.height;
      }
    });
    chart.states.push({
      id: state,
      label: labels.state(state),
      box: [-half, top, 2 * half, height],
    });
    top += height;

    // Two arrows part to left and right; a lone one moves over so that its label stays near.
    downFrom(state).forEach((arrow, index, all) => {
      const onLeft = all.length === 2 && index === 0;
      const x = all.length === 2 ? (onLeft ? -7 : 7) : Math.min(0, half + STUB - labelWidth(arrow));
      const lineX = Math.max(x, -half + 10);
      const labelX = onLeft ? lineX - 5 - labelWidth(arrow) : lineX + 5;
      draw(arrow, `M${lineX} ${top}v${GAP - 4}`, [lineX, top + GAP, 90], labelX, top + GAP / 2);
    });
    top += GAP;
  }

  const lanes = lanesOf(bundles.filter(({ from }) => from !== ANY_STATE));
  let [left, right] = [-half, half];
  for (const each of bundles) {
    const { side } = each;
    const sameSide = bundles.filter((other) => other.side === side && other.from !== ANY_STATE);
    const laneStart =
      half + STUB + Math.max(0, ...sameSide.flatMap((other) => other.arrows.map(labelWidth)));
    const lane = lanes.get(each);
    const [edge, x] = [side * half, side * (laneStart + LANE * ((lane ?? 0) + 1))];
    each.arrows.forEach((arrow, index) => {
      const y = each.outs[index];
      const labelX = side === 1 ? half + STUB : -half - STUB - labelWidth(arrow);
      const turn = Math.sign(each.in - y) * Math.min(CORNER, Math.abs(each.in - y) / 2);
      const around = `M${edge} ${y}H${x - side * CORNER}Q${x} ${y} ${x} ${y + turn}V${each.in - turn}Q${x} ${each.in} ${x - side * CORNER} ${each.in}H${edge + side * 4}`;
      // An arrow from any state starts at its own label.
      const path = lane === undefined ? `M${-half - STUB} ${y}h4` : around;
      draw(arrow, path, [edge, lane === undefined ? y : each.in, side === 1 ? 180 : 0], labelX, y);
    });
    [left, right] = [Math.min(left, x), Math.max(right, x)];
  }
  for (const { box } of chart.arrows)
    [left, right] = [Math.min(left, box[0]), Math.max(right, box[0] + box[2])];
  chart.viewBox = [left - 3, -3, right - left + 6, top - GAP + 6];
  return chart;
}
