import { message, reasonOf, Refusal, type Message } from '../core/message.ts';
import { parseRecord } from '../core/record.ts';
import type { Code } from '../engine/code.ts';
import { openViewer } from '../engine/viewer/commands.ts';
import { Theatre, type News } from '../engine/viewer/theatre.ts';
import type { Command, Outlook } from '../engine/viewer/viewer.ts';
import { gameNamed } from '../games/all.ts';
import { drawable } from '../sandbox/bounds.ts';
import { loadChanged } from '../sandbox/changed-game.ts';
import { judge, type Trial } from '../sandbox/judge.ts';
import { exposeWithPulse, pulse } from '../site/browser/pulse.ts';

let theatre: Theatre;

/** Odd data from a changed rule can break more than the game's own code. */
const blame = (error: unknown): Message =>
  error instanceof Refusal ? error.reason : message('edit.machineBreaks');

function run(command?: Command): News | Message {
  try {
    const news = theatre.run(command);
    return { ...news, scene: drawable(news.scene) };
  } catch (error) {
    return blame(error);
  }
}

const api = {
  judge: (trial: Trial, code: string) => judge(trial, code, pulse),
  /** Opens a record that has changes, or says why it cannot. */
  async open(id: string, own: Code, text: string, outlook: Outlook): Promise<News | Message> {
    const { changes = {} } = parseRecord(gameNamed(id), text).record;
    // Any other error here is the sandbox's own, such as a download that failed.
    const changed = await loadChanged(gameNamed(id), own, changes, pulse).catch(reasonOf);
    if (!('game' in changed)) return changed;
    try {
      theatre = new Theatre(openViewer(changed.game, changed.code, text, outlook));
      return run();
    } catch (error) {
      return blame(error);
    }
  },
  run,
  score: () => theatre.score(),
};

export type SandboxApi = typeof api;

exposeWithPulse(api);
