import type { Remote } from 'comlink';
import { reasonOf, Refusal, type Message } from '../core/message.ts';
import type { News } from '../engine/viewer/theatre.ts';
import type { Outlook } from '../engine/viewer/viewer.ts';
import { plainCopy } from '../site/browser/background.ts';
import type { Kit } from '../source/kit.ts';
import { Sandbox } from './sandbox.ts';
import type { SandboxApi } from './sandbox.worker.ts';
import type { Venue } from './venue.ts';

interface Listener {
  hear(news: News): void;
  /** The game cannot go on there. */
  lose(why: Message): void;
}

/** A venue for a record that changes rules. `open` throws a Refusal if they cannot be run. */
export function inTheSandbox(
  { game, files, listings, arrowLines }: Kit,
  { hear, lose }: Listener,
): Venue & { open(text: string, outlook: Outlook): Promise<News> } {
  const sandbox = new Sandbox();

  async function ask(job: (api: Remote<SandboxApi>) => Promise<News | Message>): Promise<News> {
    const answer = await sandbox.run(job);
    if ('scene' in answer) return answer;
    throw new Refusal(answer.code, answer.values);
  }

  return {
    open: (text, outlook) =>
      ask((api) =>
        api.open(game, plainCopy({ files, listings, arrowLines }), text, plainCopy(outlook)),
      ),
    send(command) {
      ask((api) => api.run(plainCopy(command))).then(hear, (error) => lose(reasonOf(error)));
    },
    score: () => sandbox.run((api) => api.score()).catch((error) => void lose(reasonOf(error))),
    close: () => sandbox.stop(),
  };
}
