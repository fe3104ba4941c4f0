<script lang="ts">
  import { idInLang } from '../../core/lang.ts';
  import { message, reasonOf, type Message } from '../../core/message.ts';
  import { judgeStrategy } from '../../course/make/ask-judge.ts';
  import type { PlayerTask } from '../../course/make/player-task.ts';
  import { saveWork } from '../../course/progress.ts';
  import type { Translate } from '../../site/language/translate.ts';
  import { readCodeFile } from './read-code-file.ts';

  interface Props {
    /** Of the work. */
    id: string;
    task: PlayerTask;
    /** Told whether the answer could be stored. */
    saved: (stored: boolean) => void;
    t: Translate;
  }

  const { id, task, saved, t }: Props = $props();
  let said = $state.raw<{ text: Message; isProblem?: boolean }>();

  async function enter(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    said = { text: message('judge.working') };
    try {
      const { source, lang } = await readCodeFile(file);
      const verdict = await judgeStrategy(task, source, lang ?? 'javascript');
      const why =
        'summary' in verdict ? verdict.summary.fault?.why : 'why' in verdict && verdict.why;
      said = why ? { text: why, isProblem: true } : { text: message('judge.entered') };
      if (!why) saved(saveWork(idInLang(id, lang), { answer: source, passed: true }));
    } catch (error) {
      said = { text: reasonOf(error), isProblem: true };
    }
    // The same file may be chosen again, once it is mended.
    input.value = '';
  }
</script>

<label class="field">
  {t('entry.file')}
  <input type="file" onchange={({ currentTarget }) => enter(currentTarget)} />
</label>
<div role="status">
  {#if said}<p class={{ problem: said.isProblem }}>{t(said.text)}</p>{/if}
</div>
