<script lang="ts">
  import { fingerprintOf } from '../../core/fingerprint.ts';
  import type { FileEditing } from '../../languages/language-editor.ts';
  import type { Locale } from '../../site/language/locale.ts';
  import type { LiveFile } from '../live/live-file.svelte.ts';
  import type { OpenProject } from '../projects/open-project.svelte.ts';
  import { loadVersions, type Version } from '../projects/versions.ts';
  import type { Challenge } from './challenge.svelte.ts';
  import MatchGames from './MatchGames.svelte';
  import MatchRows from './MatchRows.svelte';
  import { BUILT_IN, earlierOpponents, lessonOpponent } from './opponents.ts';

  interface Props {
    file: LiveFile;
    project: OpenProject;
    challenge: Challenge;
    editing: FileEditing;
    /** The file of a lesson's own opponent. */
    opponent?: string;
    locale: Locale;
    replace: (source: string) => void;
    open: (record: string) => void;
  }

  const GAMES = [10, 20, 100, 400, 1000];

  const { file, project, challenge, editing, opponent, locale, replace, open }: Props = $props();
  const { latest, t } = $derived(file);
  const { running, summary, fault } = $derived(challenge);
  const isReady = $derived(!file.isBehind && Boolean(latest?.program));

  let versions = $state.raw<Version[]>([]);
  $effect(() => {
    // A match keeps a version.
    if (!running) void loadVersions(project.scope).then((list) => (versions = list));
  });
  const opponents = $derived([
    ...(opponent ? [lessonOpponent(opponent)] : []),
    ...BUILT_IN,
    ...earlierOpponents(versions, file.lang, locale),
  ]);
  const chosen = $derived(opponents.find(({ id }) => id === challenge.opponentId) ?? opponents[0]);

  const fingerprint = $derived(fingerprintOf(project.code));
  const matches = $derived([
    ...(running && summary?.games ? [{ ...summary, opponent: running.opponent }] : []),
    ...project.matches.map((match) => ({ ...match, isOld: match.of !== fingerprint })),
  ]);

  function toggle(): void {
    if (running) challenge.stop();
    else void challenge.start(project.code, chosen);
  }
</script>

<div class="side wide">
  {#if !file.running}
    <p class="soft">{t(latest ? 'playtest.broken' : 'studio.loading')}</p>
  {:else if !file.running.hasComputer}
    <p>{t('match.needsTurnAndWinner')}</p>
  {:else if !file.running.program.hasStrategy}
    <p>{t('computer.about')}</p>
    <button
      class="primary once"
      disabled={!isReady || latest?.program?.hasStrategy}
      onclick={() => replace(editing.addStrategy(project.code, t('computer.stubComment')))}
    >
      {t('computer.add')}
    </button>
  {:else}
    <div class="row choices">
      <label class="field opponent">
        {t('computer.against')}
        <select
          value={chosen.id}
          onchange={({ currentTarget }) => (challenge.opponentId = currentTarget.value)}
        >
          {#each opponents as { id, name } (id)}<option value={id}>{t(name)}</option>{/each}
        </select>
      </label>
      <label class="field">
        {t('computer.games')}
        <select bind:value={challenge.games}>
          {#each GAMES as games (games)}<option value={games}>{games}</option>{/each}
        </select>
      </label>
      <button class="primary once" disabled={!running && !isReady} onclick={toggle}>
        {t(running ? 'playtest.stop' : 'computer.play')}
      </button>
    </div>
    {#if !running && latest && !latest.program}<p class="soft">{t('playtest.broken')}</p>{/if}
    <p class="row" role="status" aria-busy={Boolean(running)}>
      {#if running}
        <progress value={summary?.games} max={running.games} aria-label={t('computer.play')}
        ></progress>
        {t('computer.progress', { done: summary?.games ?? 0, games: running.games })}
      {:else if summary}
        {t('computer.done', { games: summary.games, wins: summary.wins })}
      {/if}
    </p>
    {#if fault}<p class="problem" role="alert">{t(fault)}</p>{/if}
    {#if summary && !running}<MatchGames {summary} {open} {t} />{/if}
    {#if matches.length > 0}<MatchRows {matches} {t} />{/if}
    <p class="soft">{t(matches.length > 0 ? 'computer.legend' : 'computer.how')}</p>
  {/if}
</div>

<style>
  .choices {
    align-items: end;
  }
  .choices .field {
    flex: none;
    margin: 0;
  }
  .choices .opponent {
    flex: 1 1 9rem;
    min-width: 0;
    max-width: 20rem;
  }
  select {
    width: 100%;
  }
  p {
    margin: 0.5rem 0;
  }
</style>
