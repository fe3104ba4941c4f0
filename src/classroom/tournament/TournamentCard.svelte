<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Lang } from '../../core/lang.ts';
  import type { Locale } from '../../site/language/locale.ts';
  import type { Translate } from '../../site/language/translate.ts';
  import type { GradebookRow } from '../marking/gradebook.ts';
  import { ClassTournament, entriesOf } from './class-tournament.svelte.ts';
  import { rulesOf, type TournamentGame } from './games.ts';
  import PairGames from './PairGames.svelte';
  import ResultGrid from './ResultGrid.svelte';
  import Standings from './Standings.svelte';
  import type { Meeting } from './tournament.ts';

  interface Props {
    item: string;
    game: TournamentGame;
    rows: GradebookRow[];
    only?: Lang;
    /** It is added here while it is shown, so that the gradebook can export it. */
    all: Map<string, ClassTournament>;
    locale: Locale;
    t: Translate;
  }

  const GAMES_A_PAIR = [2, 10, 20, 100];

  const props: Props = $props();
  const { item, game, all } = untrack(() => props);
  const { locale, t } = $derived(props);
  const tournament = new ClassTournament(item, rulesOf(game), () =>
    entriesOf(props.rows, item, props.only),
  );
  const { entries, progress, result, standings, fault } = $derived(tournament);
  const names = $derived(entries.map(({ student }) => student.name || student.seat));
  let opened = $state.raw<Meeting>();

  all.set(game.title, tournament);
  onDestroy(() => {
    tournament.stop();
    all.delete(game.title);
  });

  const faulty = $derived(entries.filter(({ works }) => works === false).length);
</script>

<svelte:window onbeforeunload={(event) => progress && event.preventDefault()} />

<section aria-labelledby="tournament-{game.id}">
  <h2 id="tournament-{game.id}">{t('tournament.title', { game: game.title })}</h2>
  <p class="row">
    <span>{t('tournament.entries', { count: entries.length })}</span>
    {#if faulty > 0}<span>{t('tournament.faultyEntries', { count: faulty })}</span>{/if}
    <label>
      {t('tournament.gamesAPair')}
      <select bind:value={tournament.gamesAPair} disabled={Boolean(progress)}>
        {#each GAMES_A_PAIR as games (games)}<option value={games}>{games}</option>{/each}
      </select>
    </label>
    {#if !result}
      <button
        class="primary once"
        disabled={entries.length < 2}
        onclick={() => (progress ? tournament.stop() : tournament.start())}
      >
        {t(progress ? 'tournament.stop' : 'tournament.start')}
      </button>
    {/if}
    {#if progress}
      <progress value={progress.done} max={progress.total} aria-label={t('tournament.start')}
      ></progress>
      {t('tournament.progress', progress)}
    {/if}
  </p>
  <div role="status">
    {#if fault}<p class="problem">{t(fault)}</p>{/if}
    {#if tournament.isOutdated && !progress}<p class="soft">{t('tournament.outdated')}</p>{/if}
    {#if result?.crash}<p class="problem">{t('tournament.crash')} {t(result.crash)}</p>{/if}
    {#if standings}<p class="soft">{t('tournament.legend')}</p>{/if}
  </div>
  {#if result && standings}
    <Standings {standings} {entries} {result} {t} />
    <ResultGrid
      {standings}
      {names}
      meetings={result.meetings}
      open={(meeting) => (opened = meeting)}
      {t}
    />
    {#if opened}
      <PairGames
        games={tournament.gamesOf(opened, result.seats)}
        names={opened.entries.map((entry) => names[entry])}
        rules={rulesOf(game)}
        close={() => (opened = undefined)}
        {locale}
        {t}
      />
    {/if}
  {/if}
</section>
