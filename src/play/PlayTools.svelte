<script lang="ts">
  import { isFolderGame } from '../engine/game.ts';
  import type { AddressBar } from '../session/address-bar.svelte.ts';
  import type { Session } from '../session/session.svelte.ts';
  import { pathTo } from '../site/browser/links.ts';
  import Dialog from '../site/widgets/Dialog.svelte';
  import { isMatchUnderWay } from './matches.ts';
  import type { Go, NewGameOption } from './new-game.ts';
  import NewGame from './NewGame.svelte';
  import PlayFriend from './PlayFriend.svelte';
  import Results from './Results.svelte';
  import RulesPanel from './RulesPanel.svelte';
  import SavedGames from './SavedGames.svelte';
  import Score from './Score.svelte';
  import Share from './Share.svelte';
  import SoundButtons from './SoundButtons.svelte';
  import type { TurnsByLink } from './turns-by-link.svelte.ts';

  interface Props {
    session: Session;
    addressBar: AddressBar;
    starts: NewGameOption[];
    turns: TurnsByLink;
    go: Go;
    dialog?: string;
  }

  const DIALOGS = ['new', 'rules', 'score', 'saves', 'share'];

  let { session, addressBar, starts, turns, go, dialog = $bindable() }: Props = $props();
  const { t } = $derived(session);
  const otherPages = $derived([
    'arcade',
    'room',
    ...((isFolderGame(session.game) && session.game.menu.pages) || []),
  ]);
  const close = (): void => {
    dialog = undefined;
  };
</script>

{#each DIALOGS.filter((name) => name !== 'score' || session.game.table.score) as name (name)}
  <button aria-haspopup="dialog" onclick={() => (dialog = name)}>{t(`play.${name}`)}</button>
{/each}
{#if session.record.match}<span class="badge" title={t('play.honesty')}>
    {t('play.inMatch')}
  </span>{/if}
<span class="gap"></span>
<button aria-haspopup="dialog" onclick={() => (dialog = 'friend')}>
  {t(turns.isOn ? 'friend.send' : 'play.friend')}
</button>
<SoundButtons {session} />

{#if dialog}
  <Dialog title={t(`play.${dialog}`)} {close} {t}>
    {#if dialog === 'new'}
      <NewGame {starts} {go} {t} />
      <p class="row">
        {#each otherPages as page (page)}
          <a class="button" href={pathTo(session.assets.locale, page)}>{t(`nav.${page}`)}</a>
        {/each}
      </p>
    {:else if dialog === 'rules'}
      <!-- A match may begin in another tab, or end on time, while this is open. -->
      {#key isMatchUnderWay(session)}<RulesPanel {session} {addressBar} />{/key}
    {:else if dialog === 'score'}
      <Score {session} {close} />
      <Results {go} {session} />
    {:else if dialog === 'saves'}
      <SavedGames {session} {go} />
    {:else if dialog === 'friend'}
      <PlayFriend {session} {turns} {go} />
    {:else}
      <Share {session} />
    {/if}
  </Dialog>
{/if}
