<script lang="ts">
  import { untrack } from 'svelte';
  import type { StoredLang } from '../core/lang.ts';
  import '../play/stage.css';
  import Dialog from '../site/widgets/Dialog.svelte';
  import CleanTable from './CleanTable.svelte';
  import type { StudioContent } from './content.ts';
  import NewGameButtons from './panels/NewGameButtons.svelte';
  import Problems from './panels/Problems.svelte';
  import PlayPanel from './panels/PlayPanel.svelte';
  import ShareGame from './panels/ShareGame.svelte';
  import type { StudioLink } from './link.ts';
  import { LiveFile } from './live/live-file.svelte.ts';
  import { syncStudioAddress } from './live/studio-address.svelte.ts';
  import { problemsOf, stopOf } from './live/problems.ts';

  interface Props {
    content: StudioContent;
    place: StudioLink;
    source: string;
    remix: (code: string, name: string, lang: StoredLang, record: string) => void;
  }

  /** A game that came in a link. Nothing of it is stored until it is remixed. */
  const props: Props = $props();
  const { content, place, source, remix } = untrack(() => props);
  const file = new LiveFile(content.locale, content.strings, place.record, place.lang);
  const { t } = file;
  void file.replayWith(source);
  const address = syncStudioAddress(file, () => props.place);

  const isInside = $derived(address.tab === 'inside');
  const isReplay = place.view === 'replay';
  const tableTab = isReplay ? 'replay' : '';
  const title = $derived(file.running?.title ?? '');
  const errors = $derived(problemsOf(file).filter(({ severity }) => severity === 'error'));
  const stop = $derived(stopOf(file));
  let dialog = $state<'share' | 'file'>();
</script>

<div class="stage">
  <div class="row toolbar tools">
    <h1 tabindex="-1">
      {title || t(file.latest ? 'studio.untitled' : 'nav.studio')}
      {#if isReplay}<small>{place.players}</small>{/if}
    </h1>
    {#if file.running && !isReplay}
      <NewGameButtons {file} begin={address.begin} />
      <button aria-haspopup="dialog" onclick={() => (dialog = 'share')}>{t('play.share')}</button>
    {/if}
    {#if isInside}
      <button aria-haspopup="dialog" onclick={() => (dialog = 'file')}>
        {t('studio.wholeFile')}
      </button>
    {/if}
    <button class="once" onclick={() => (address.tab = isInside ? tableTab : 'inside')}>
      {t(isInside ? 'studio.justPlay' : 'studio.seeInside')}
    </button>
    <button
      class="primary once"
      disabled={!file.latest}
      onclick={() => remix(source, title, place.lang, file.record)}
    >
      {t('studio.remix')}
    </button>
  </div>
  {#if errors.length > 0}<Problems problems={errors} {t} />{/if}
  {#if isInside || !file.running}
    <PlayPanel {file} />
  {:else}
    {#if stop}<p class="problem" role="alert">{t(stop)}</p>{/if}
    <CleanTable
      session={file.session}
      again={isReplay ? undefined : () => address.begin(file.session.record.settings.you)}
    />
  {/if}
</div>

{#if dialog}
  <Dialog
    title={t(dialog === 'file' ? 'studio.wholeFile' : 'play.share')}
    close={() => (dialog = undefined)}
    {t}
  >
    {#if dialog === 'file'}<pre>{source}</pre>{:else}<ShareGame
        {file}
        locale={content.locale}
      />{/if}
  </Dialog>
{/if}

<style>
  h1 {
    flex: 1 1 14rem;
    margin: 0 0.25rem;
    outline: 0;
    font-size: 1.15rem;
    overflow-wrap: anywhere;
  }
  small {
    margin-left: 0.8rem;
    font-size: inherit;
    font-weight: 400;
  }
  pre {
    margin: 0;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  @media (max-width: 759px) {
    h1 {
      flex-basis: 100%;
    }
  }
</style>
