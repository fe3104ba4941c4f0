<script lang="ts">
  import { reasonOf } from '../../core/message.ts';
  import type { MatchGame } from '../../game-file/players/match-result.ts';
  import { recordOf, withoutGame } from '../../game-file/records.ts';
  import type { MatchFile } from '../../sandbox/worker/matches.ts';
  import { pathTo } from '../../site/browser/links.ts';
  import type { Locale } from '../../site/language/locale.ts';
  import type { Translate } from '../../site/language/translate.ts';
  import Dialog from '../../site/widgets/Dialog.svelte';
  import { pack, writeStudioLink } from '../../studio/link.ts';

  interface Props {
    games: Promise<MatchGame[]>;
    /** Of players 0 and 1. */
    names: string[];
    rules: MatchFile;
    close: () => void;
    locale: Locale;
    t: Translate;
  }

  const { games, names, rules, close, locale, t }: Props = $props();
  const code = $derived(pack(rules.source));
  const nameOf = (player: number): string => names[player] ?? t('tournament.random');

  function linkTo(game: MatchGame): string {
    const { seed, seats, moves, faults } = game;
    const players = seats
      .map((player, seat) => `${t('playtest.player', { player: seat + 1 })}: ${nameOf(player)}`)
      // The replay itself cannot show that a player failed.
      .concat(faults.length > 0 ? outcomeOf(game) : [])
      .join(' · ');
    const record = withoutGame({ ...recordOf('', seed, moves), at: { move: 0 } });
    return `${pathTo(locale, 'studio')}#${writeStudioLink({ code, lang: rules.lang, record, view: 'replay', players })}`;
  }

  function outcomeOf({ winners, faults }: MatchGame): string {
    const result =
      winners.length > 0
        ? t('tournament.won', { names: winners.map(nameOf) })
        : t('tournament.drawn');
    const faulty = faults.map(({ player }) => nameOf(player));
    return faulty.length > 0 ? `${result} ${t('tournament.byFault', { names: faulty })}` : result;
  }
</script>

<Dialog title={t('tournament.pair', { one: names[0], other: names[1] })} {close} {t}>
  {#await games}
    <p class="soft" role="status">{t('mark.working')}</p>
  {:then list}
    <ol>
      {#each list as game, index (index)}
        <li>
          <b>{outcomeOf(game)}</b>
          <span class="soft">{t('tournament.seats', { names: game.seats.map(nameOf) })}</span>
          {#if game.moves.length > 0}
            <a target="_blank" href={linkTo(game)}>
              {t('tournament.replay', { moves: game.moves.length })}
            </a>
          {/if}
        </li>
      {/each}
    </ol>
  {:catch error}
    <p class="problem" role="alert">{t(reasonOf(error))}</p>
  {/await}
</Dialog>

<style>
  li {
    padding-block: 0.2rem;
  }
</style>
