export interface Limits {
  ms: number;
  depth?: number;
  /** How many moves get a score of their own. More than one costs depth. */
  candidates?: number;
  /** Each move's score is blurred by up to this much, to make a weaker player. */
  blur?: number;
}

/** From one that a beginner can beat to full strength. */
export const LEVELS: Limits[] = [
  { ms: 300, depth: 1, blur: 1500 },
  { ms: 300, depth: 2, blur: 400 },
  { ms: 500, depth: 4, blur: 60 },
  { ms: 1500 },
];
