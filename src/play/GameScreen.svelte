<script lang="ts">
  import { untrack } from 'svelte';
  import { writeRecord } from '../core/record.ts';
  import { rulesReplaced } from '../core/tracer.ts';
  import { holdInLink } from '../inspector/address-bar.svelte.ts';
  import { atEnd } from '../inspector/cursor.ts';
  import Inspector from '../inspector/Inspector.svelte';
  import { PANELS, type Panel } from '../inspector/kit.ts';
  import { inMatch } from '../inspector/session-machine.ts';
  import { Session } from '../inspector/session.svelte.ts';
  import type { Host } from '../site/game-ui.ts';
  import { pathTo } from '../site/browser/links.ts';
  import { fieldsOf, readItem, writeItem } from '../site/browser/storage.ts';
  import type { Screen, Start } from './new-game.ts';
  import Notice from './Notice.svelte';
  import type { Opened } from './open-link.ts';
  import PlayTools from './PlayTools.svelte';
  import ProjectorTools from './ProjectorTools.svelte';
  import { noteResult } from './saves.ts';
  import './stage.css';

  const props: { opened: Opened; screen: Screen; starts: Start[]; go: (record: string) => void } =
    $props();
  const { opened, screen, starts, go } = untrack(() => props);
  const session = new Session(opened.kit, opened.history);
  const { t } = session;
  // A faulty link stays as it came, so that it can be mended; Back returns to it.
  const addressBar = holdInLink(session, !opened.fault);
  if (opened.fault) addressBar.keep();

  const faulty = $derived(opened.fault !== undefined && session.history === opened.history);
  const usual = screen === 'play' && fieldsOf(readItem('layout')).folded === true ? [] : PANELS;
  let panels = $state.raw<readonly Panel[]>(screen === 'present' ? ['chart'] : usual);
  let dialog = $state<string>();

  const host: Host = $derived({
    settings: session.record.settings,
    live: atEnd(session.history, session.cursor) && !faulty,
    amend: (settings) => session.send({ type: 'amend', settings }),
    inMatch: inMatch(session.history),
    begin: (settings) =>
      go(writeRecord({ ...session.record, settings, seed: '', moves: [], at: undefined })),
  });

  $effect(() => {
    if (session.history.positions !== opened.history.positions && !rulesReplaced())
      noteResult(session);
  });

  function fold(): void {
    panels = panels.length > 0 ? [] : PANELS;
    if (screen === 'play') writeItem('layout', { v: 1, folded: panels.length === 0 });
  }

  const chooseNew = (): void =>
    screen === 'play' ? void (dialog = 'new') : host.begin(host.settings);
</script>

<div class="stage">
  <div class="row toolbar tools">
    {#if screen === 'present'}
      <ProjectorTools {session} {panels} show={(layout) => (panels = layout)} />
    {:else}
      {#if screen === 'play'}
        <PlayTools {session} {addressBar} {starts} {go} bind:dialog />
      {:else}
        <a class="button" target="_blank" href="{pathTo(opened.kit.locale, 'play')}#{session.text}">
          {t('share.openFull')}
        </a>
      {/if}
      <button onclick={fold}>{t(panels.length === 0 ? 'play.unfold' : 'play.fold')}</button>
    {/if}
  </div>
  <Notice {session} fault={faulty ? opened.fault : undefined} {go} {chooseNew} />
  <Inspector {session} Board={opened.Board} {host} {panels} />
</div>
