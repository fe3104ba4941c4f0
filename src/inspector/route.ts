/** A stretch of a move in which one arrow is taken again and again. Steps are counted from 0. */
export interface Leg {
  arrow: string;
  first: number;
  last: number;
}

export function legsOf(route: string[]): Leg[] {
  const legs: Leg[] = [];
  route.forEach((arrow, step) => {
    const leg = legs.at(-1);
    if (leg?.arrow === arrow) leg.last = step;
    else legs.push({ arrow, first: step, last: step });
  });
  return legs;
}

export const numberOf = ({ first, last }: Omit<Leg, 'arrow'>): string =>
  first === last ? `${first + 1}` : `${first + 1}–${last + 1}`;

/** An arrow's id begins with the state that it leaves. */
export const sourceOf = (arrow: string): string => arrow.split('.')[0];
