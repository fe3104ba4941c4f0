<script lang="ts">
  import { untrack } from 'svelte';
  import { download } from '../../site/browser/download.ts';
  import type { Locale } from '../../site/language/locale.ts';
  import type { Playtester } from '../panels/playtester.svelte.ts';
  import type { OpenProject } from '../projects/open-project.svelte.ts';
  import type { LiveFile } from '../live/live-file.svelte.ts';
  import type { Part } from '../../game-file/table/parts.ts';
  import type { ReportBlock } from './blocks.ts';
  import { reportOf } from './contents.ts';
  import Pages from './Pages.svelte';

  interface Props {
    file: LiveFile;
    project: OpenProject;
    playtester: Playtester;
    locale: Locale;
  }

  const { file, project, playtester, locale }: Props = $props();
  const { running, t } = $derived(file);
  const { team, moments, isEssay } = $derived(project);

  // The playtest must be of the reported source, so it is run again when the source changes.
  const isCurrent = $derived(running !== undefined && playtester.isAbout(running.source));
  $effect(() => {
    if (!running || (isCurrent && untrack(() => playtester.ended))) return;
    if (playtester.running && !isCurrent) playtester.stop();
    else if (!playtester.running && !(isCurrent && playtester.fault))
      untrack(() => playtester.start(running.source));
  });

  /** Each picture's table, by its record. A record that can no longer be played has none. */
  let tables = $state.raw(new Map<string, Part[] | undefined>());
  const records = $derived(moments.map(({ record }) => record).join('\n'));
  $effect(() => {
    const asked = running && records ? records.split('\n') : [];
    void untrack(() => file.tablesAt(asked)).then((found) => {
      tables = new Map(found.map((parts, index) => [asked[index], parts]));
    });
  });

  const blocks = $derived(
    running &&
      reportOf(
        {
          running,
          team,
          isEssay,
          tests:
            file.tests && 'results' in file.tests && !file.latest?.fault ? file.tests : undefined,
          playtest: isCurrent ? playtester.report : undefined,
          matches: project.matches,
          pictures: moments.flatMap(({ record, caption }) =>
            tables.has(record) ? { parts: tables.get(record), caption } : [],
          ),
        },
        t,
      ),
  );
  const isReady = $derived(
    blocks && isCurrent && !file.isBehind && !playtester.running && !file.latest?.fault,
  );
  let failed = $state(false);

  function withOwnWords(block: ReportBlock): ReportBlock[] {
    const words = block.kind === 'question' && project.paragraphs[block.name]?.text.trim();
    return words ? words.split(/\n+/).map((text) => ({ kind: 'text', text })) : [block];
  }

  async function saveWord(): Promise<void> {
    const title = running?.title || t('studio.untitled');
    const word = await import('./docx.ts')
      .then(({ wordFileOf }) => wordFileOf((blocks ?? []).flatMap(withOwnWords), title, locale))
      .catch(() => undefined);
    failed = !word;
    if (word) download(`${title} ${t('panel.report')}.docx`, word);
  }

  function recaption(index: number, caption: string): void {
    project.annotate({
      moments: moments.map((moment, at) => (at === index ? { ...moment, caption } : moment)),
    });
  }
</script>

<div class="side wide">
  <div class="no-print tools">
    <div class="row">
      <button class="primary once" disabled={!isReady} onclick={saveWord}>
        {t('report.word')}
      </button>
      <button class="once" disabled={!isReady} onclick={() => print()}>{t('sheet.print')}</button>
      {#if playtester.running}
        <progress value={playtester.report?.progress} aria-label={t('panel.playtest')}></progress>
        <button class="link" onclick={() => playtester.stop()}>{t('report.enough')}</button>
      {/if}
    </div>
    {#if playtester.running}<p class="soft" role="status">{t('report.waiting')}</p>{/if}
    {#if failed}<p class="problem" role="alert">{t('site.notLoaded')}</p>{/if}
    {#if file.latest?.fault}<p class="problem">{t('playtest.broken')}</p>{/if}
    <label class="field">
      {t('report.team')}
      <input
        value={team}
        maxlength="300"
        oninput={({ currentTarget }) => project.annotate({ team: currentTarget.value })}
      />
    </label>
    <label class="check">
      <input
        type="checkbox"
        checked={isEssay}
        onchange={({ currentTarget }) => project.annotate({ isEssay: currentTarget.checked })}
      />
      {t('essay.choose')}
    </label>
    {#each moments as { caption }, index (index)}
      <div class="row">
        <label class="field">
          {t('report.picture', { number: index + 1 })}
          <input
            value={caption}
            maxlength="200"
            oninput={({ currentTarget }) => recaption(index, currentTarget.value)}
          />
        </label>
        <button
          class="once"
          onclick={() => project.annotate({ moments: moments.toSpliced(index, 1) })}
        >
          {t('saves.delete')}
        </button>
      </div>
    {/each}
    <p class="soft">{t('report.how')}</p>
  </div>
  {#if blocks}<Pages {blocks} {project} {t} />{/if}
</div>

<style>
  .tools {
    border-bottom: 1px solid var(--line);
  }
  .row {
    align-items: end;
  }
  .row > .field + button {
    margin-bottom: 0.3rem;
  }
  .tools .field > input {
    font-family: inherit;
  }
</style>
