<script lang="ts">
  import { untrack } from 'svelte';
  import { ComputerDriver } from '../session/computer.svelte.ts';
  import type { Session } from '../session/session.svelte.ts';
  import type { GameParts, Host } from '../site/game-ui.ts';
  import { boardProps } from './board-props.ts';
  import ChangedRules from './ChangedRules.svelte';
  import CodePath from './CodePath.svelte';
  import './inspector.css';
  import { PANELS, type Panel } from './panel.ts';
  import StateChart from './StateChart.svelte';
  import TablePanel from './TablePanel.svelte';
  import Tabs from './Tabs.svelte';
  import Timeline from './Timeline.svelte';
  import Transitions from './Transitions.svelte';

  interface Props {
    session: Session;
    Board: GameParts['Board'];
    host?: Host;
    panels?: readonly Panel[];
    editable?: boolean;
  }

  const { session, Board, host, panels = PANELS, editable = true }: Props = $props();
  const { t, send, game, kit } = untrack(() => session);
  const scene = $derived(session.scene);
  const tokens = game.table.token;
  const computer = new ComputerDriver(untrack(() => session));
  const board = $derived({
    ...boardProps({ scene, send, t }, game.words.moveLabel),
    computer,
    host,
  });

  let chosen = $state<Panel>();
  const tab = $derived(chosen && panels.includes(chosen) ? chosen : panels[0]);
  const sidePanels = $derived(panels.filter((panel) => panel === 'chart' || panel === 'data'));
  const sideTab = $derived(tab === 'data' ? tab : sidePanels[0]);
  const peeking = $derived(scene.code?.when === 'justNow' ? undefined : scene.code);

  let editing = $state<string>();
  const mayEdit = $derived(editable && scene.next !== 'veiled' && !scene.turn.inMatch);

  $effect(() => {
    if (peeking && panels.includes('code')) chosen = 'code';
  });
</script>

<div
  class={['inspector', panels.map((panel) => `with-${panel}`), { folded: panels.length === 0 }]}
  aria-busy={session.loading}
>
  <TablePanel {scene} {t} {Board} {board} waiting={session.loading}>
    <ChangedRules {session} />
  </TablePanel>
  <Timeline {scene} {send} {t} byLine={panels.includes('code')} />
  {#if panels.length > 0}
    <Tabs class="all-tabs" tabs={panels} current={tab} choose={(panel) => (chosen = panel)} {t} />
    <Tabs
      class="side-tabs"
      tabs={sidePanels}
      current={sideTab}
      choose={(panel) => (chosen = panel)}
      {t}
    />
  {/if}
  {#each panels as panel (panel)}
    <section
      id="panel-{panel}"
      class={['panel', panel, { current: panel === tab, beside: panel === sideTab }]}
      aria-label={t(`panel.${panel}`)}
    >
      {#if panel === 'chart'}
        <StateChart {scene} {send} {t} chart={kit.chart} />
      {:else if panel === 'transitions'}
        <Transitions {scene} {send} {t} chart={kit.chart} withCode={panels.includes('code')} />
      {:else if panel === 'code'}
        <CodePath
          {scene}
          {send}
          {t}
          {tokens}
          chart={kit.chart}
          edit={mayEdit ? (rule) => (editing = rule) : undefined}
        />
      {:else if sideTab === 'data'}
        <p class="legend">{t('data.legend')}</p>
        {#await import('./DataTree.svelte') then { default: DataTree }}
          <DataTree value={scene.view} before={scene.before} {tokens} {t} />
        {/await}
      {/if}
    </section>
  {/each}
</div>

{#if editing}
  {#await Promise.all( [import('./editor/EditDialog.svelte'), session.loadEditorWords()] ) then [{ default: EditDialog }]}
    <EditDialog {session} name={editing} close={() => (editing = undefined)} />
  {:catch}
    <p class="problem" role="alert">{t('play.notLoaded')}</p>
  {/await}
{/if}
