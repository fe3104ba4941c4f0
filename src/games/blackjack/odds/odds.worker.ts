import { expose } from 'comlink';
import { advise } from './advice.ts';
import { chartsOf } from './charts.ts';
import { playClass } from './class-of-thirty.ts';
import { makeSimulator, type Tally } from './simulator.ts';
import { roundValue, type Stakes } from './solver.ts';

const STEPS_A_DECADE = 12;
const FIRST_REPORT = 100;

/** Reports at even steps on a logarithmic axis, and now and then between them. */
function simulate(
  stakes: Stakes,
  seed: string,
  rounds: number,
  report: (tally: Tally) => unknown,
): void {
  const simulator = makeSimulator(stakes, seed);
  for (let played = 0; played < rounds;) {
    const growth = Math.round(played * (10 ** (1 / STEPS_A_DECADE) - 1));
    const tally = simulator.run(Math.min(growth || FIRST_REPORT, rounds / 50, rounds - played));
    played = tally.rounds;
    report(tally);
  }
}

const api = { advise, chartsOf, playClass, roundValue, simulate };
export type OddsApi = typeof api;
expose(api);
