<script lang="ts">
  import type { GameParts, Host } from '../site/game-ui.ts';
  import CodePath from './CodePath.svelte';
  import './inspector.css';
  import { PANELS, type Panel } from './kit.ts';
  import { inMatch } from './session-machine.ts';
  import type { Session } from './session.svelte.ts';
  import StateChart from './StateChart.svelte';
  import type { Wanted } from './step-trace.ts';
  import TablePanel from './TablePanel.svelte';
  import Tabs from './Tabs.svelte';
  import Timeline from './Timeline.svelte';
  import Transitions from './Transitions.svelte';

  interface Props {
    session: Session;
    Board: GameParts['Board'];
    host?: Host;
    panels?: readonly Panel[];
    /** Rules that the code path opens first, when they have run. */
    favourites?: Wanted[];
    editable?: boolean;
  }

  const {
    session,
    Board,
    host,
    panels = PANELS,
    favourites = [],
    editable = true,
  }: Props = $props();
  const { t } = $derived(session);

  let chosen = $state<Panel>();
  const tab = $derived(chosen && panels.includes(chosen) ? chosen : panels[0]);
  const sidePanels = $derived(panels.filter((panel) => panel === 'chart' || panel === 'data'));
  const sideTab = $derived(tab === 'data' ? tab : sidePanels[0]);
  const peek = $derived(session.viewer.peek);

  let editing = $state<string>();
  const mayEdit = $derived(editable && !session.veiled && !inMatch(session.history));

  function recover(error: unknown, redraw: () => void): void {
    if (!session.edits?.blame(error, redraw)) throw error;
  }

  $effect(() => {
    if (peek && panels.includes('code')) chosen = 'code';
  });
</script>

<svelte:boundary onerror={recover}>
  <div
    class={['inspector', panels.map((panel) => `with-${panel}`), { folded: panels.length === 0 }]}
  >
    <TablePanel {session} {Board} {host} />
    <Timeline {session} byLine={panels.includes('code')} />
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
          <StateChart {session} />
        {:else if panel === 'transitions'}
          <Transitions {session} withCode={panels.includes('code')} />
        {:else if panel === 'code'}
          <CodePath
            {session}
            {favourites}
            edit={mayEdit ? (rule) => (editing = rule) : undefined}
          />
        {:else if sideTab === 'data'}
          <p class="legend">{t('data.legend')}</p>
          {#await import('./DataTree.svelte') then { default: DataTree }}<DataTree
              value={session.view}
              before={session.see(session.step.before)}
              {session}
            />{/await}
        {/if}
      </section>
    {/each}
  </div>
</svelte:boundary>

{#if editing}
  {#await import('./editor/EditDialog.svelte') then { default: EditDialog }}
    <EditDialog {session} name={editing} close={() => (editing = undefined)} />
  {:catch}
    <p class="problem" role="alert">{t('play.notLoaded')}</p>
  {/await}
{/if}
