<script lang="ts">
  import { decodeText, isGarbled } from '../site/browser/decode.ts';
  import type { Translate } from '../site/language/translate.ts';
  import { readRoster } from './roster.ts';
  import type { Student } from './student.ts';

  const { change, t }: { change: (students: Student[]) => void; t: Translate } = $props();
  let text = $state('');
  let garbled = $state(false);
  const roster = $derived(readRoster(text));

  async function open({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file] = currentTarget.files ?? [];
    if (!file) return;
    const read = decodeText(new Uint8Array(await file.arrayBuffer()));
    garbled = isGarbled(read);
    if (!garbled) text = read;
  }

  $effect(() => change(roster.students));
</script>

<label class="field">
  {t('roster.paste')}
  <textarea
    rows="4"
    spellcheck="false"
    placeholder={t('roster.example')}
    bind:value={text}
    oninput={() => (garbled = false)}></textarea>
</label>
<label class="field">
  {t('roster.file')}<input type="file" accept=".csv,.tsv,.txt" onchange={open} />
</label>
<div role="status">
  {#if garbled}<p class="problem">{t('roster.garbled')}</p>{/if}
  {#if roster.students.length > 0}
    <p>{t('roster.count', { count: roster.students.length })}</p>
    {#if roster.skipped.length > 0}<p class="problem">
        {t('roster.skipped', { rows: roster.skipped })}
      </p>{/if}
  {:else if text.trim()}
    <p class="problem">{t('roster.empty')}</p>
  {/if}
</div>
