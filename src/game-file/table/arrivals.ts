import { dequal } from 'dequal/lite';
import type { GridPart } from './parts.ts';

/** How many columns and rows away a new token starts from, by the cell where it lands. */
export type Arrivals = Map<number, [across: number, down: number]>;

/** A token that left one cell and came to another has slid. In a grid that `drops`, a new one has fallen. */
export function arrivalsIn(before: GridPart, { cells, columns, drops }: GridPart): Arrivals {
  const arrivals: Arrivals = new Map();
  const changed = [...cells.keys()].filter(
    (at) => !dequal(before.cells[at]?.token, cells[at].token),
  );
  const rowOf = (cell: number): number => Math.floor(cell / columns);
  for (const to of changed.filter((cell) => cells[cell].token)) {
    const from = changed.find((cell) => dequal(before.cells[cell]?.token, cells[to].token));
    if (from !== undefined)
      arrivals.set(to, [(from % columns) - (to % columns), rowOf(from) - rowOf(to)]);
    else if (drops) arrivals.set(to, [0, -rowOf(to) - 1]);
  }
  return arrivals;
}
