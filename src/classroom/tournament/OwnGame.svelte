<script lang="ts">
  import { reasonOf, Refusal, type Message } from '../../core/message.ts';
  import { SandboxWorker } from '../../sandbox/worker/sandbox-worker.ts';
  import type { Translate } from '../../site/language/translate.ts';
  import { pack } from '../../studio/link.ts';
  import type { Homework } from '../homework.ts';
  import { readCodeFile } from './read-code-file.ts';

  /** Lets a teacher hold a tournament at a game from a file, which then travels in the link. */
  const { choose, t }: { choose: (game: Homework['game']) => void; t: Translate } = $props();
  let fault = $state.raw<Message>();

  async function open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    fault = undefined;
    let worker: SandboxWorker | undefined;
    try {
      const game = await readCodeFile(file);
      worker = new SandboxWorker(game.lang);
      const { title, seats } = await worker.call('describeForMatch', game);
      if (seats < 2) throw new Refusal('tournament.oneSeat');
      choose({ title: title || file.name, code: pack(game.source) });
    } catch (error) {
      fault = reasonOf(error);
    }
    worker?.stop();
    input.value = '';
  }
</script>

<label class="field">
  {t('tournament.ownGame')}
  <input type="file" onchange={({ currentTarget }) => open(currentTarget)} />
</label>
{#if fault}<p class="problem" role="alert">{t(fault)}</p>{/if}
