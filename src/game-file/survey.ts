import { dequal } from 'dequal/lite';
import { pickerFor } from '../core/random.ts';
import type { FileGame } from './file-game.ts';
import { Playout } from './playout.ts';

const TRIALS = { games: 3, movesAGame: 60, work: 10_000_000 };

/** What a file does not say about itself, and a room or a computer player needs to know. */
export interface Survey {
  seats: number;
  /** Its `show` ignores the player, so nothing tells whether the table has a secret on it. */
  drawsOneTable: boolean;
  /** Each state offered the same moves every time, and left it to the guards to refuse them. */
  hasSteadyOffers: boolean;
}

const surveys = new WeakMap<FileGame, Survey>();

function watchGames(game: FileGame): Survey {
  const { rules, simulator } = game;
  const survey = { seats: 1, drawsOneTable: true, hasSteadyOffers: true };
  const offersByState = new Map<string, string>();
  const mostWork = simulator.work + TRIALS.work;

  function watch({ position: { state, context }, table }: Playout): void {
    survey.seats = Math.max(survey.seats, rules.turn(context));
    if (survey.seats > 1)
      survey.drawsOneTable &&= dequal(rules.show(context, 1).parts, rules.show(context, 2).parts);
    const offers = [...table.offers.keys()].join();
    survey.hasSteadyOffers &&= (offersByState.get(state) ?? offers) === offers;
    survey.hasSteadyOffers &&= table.inputs.length === 0;
    offersByState.set(state, offers);
  }

  for (let trial = 0; trial < TRIALS.games; trial++) {
    const playout = new Playout(game);
    const pick = pickerFor(`seats ${trial}`);
    const play = (): void => {
      playout.begin(String(trial));
      // "You win" and "You lose" say nothing about how the game in progress is drawn.
      while (!playout.isOver) {
        watch(playout);
        const isEnough = playout.moves.length === TRIALS.movesAGame;
        const isTooSlow = playout.moves.length > 4 && simulator.work > mostWork;
        if (isEnough || isTooSlow || !playout.takeAny(pick)) return;
      }
      survey.seats = Math.max(survey.seats, rules.turn(playout.position.context));
    };
    playout.finish(play, '', 0);
  }
  return survey;
}

/** Watches a few random games. */
export function surveyGame(game: FileGame): Survey {
  const survey = surveys.get(game) ?? watchGames(game);
  surveys.set(game, survey);
  return survey;
}
