<script lang="ts">
  import { untrack } from 'svelte';
  import type { Lang } from '../core/lang.ts';
  import { isFolderGame } from '../engine/game.ts';
  import type { Session } from '../session/session.svelte.ts';
  import type { GameParts, Host, Thinking } from '../site/game-ui.ts';
  import { boardProps } from './board-props.ts';
  import CodePanel from './code/CodePanel.svelte';
  import './inspector.css';
  import { PANELS, type Panel } from './panel.ts';
  import PanelFrame from './PanelFrame.svelte';
  import StateChart from './chart/StateChart.svelte';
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
    /** Shows a rule in the page's own editor, if it has one. */
    showRule?: (rule: string) => void;
    /** The page shows the code path itself. */
    hasOwnCodePath?: boolean;
    /** A name for the table, in place of the one that its rules give. */
    title?: string;
    /** What the lesson is explaining now: a panel to show, and words to highlight in the code. */
    highlight?: { panel?: Panel; words: string[] };
  }

  const {
    session,
    Board,
    host,
    panels: enabledPanels = PANELS,
    editable = true,
    showRule,
    hasOwnCodePath = false,
    title,
    highlight,
  }: Props = $props();
  const { t, send, game } = untrack(() => session);
  /** Only a built-in game, whose rules are in a folder, can be edited one rule at a time. */
  const hasEditableRules = isFolderGame(game);
  const scene = $derived(session.maskScene?.(session.scene) ?? session.scene);
  const chart = $derived(session.assets.chart);
  const labels = $derived(chart.labels);
  const { dialect } = $derived(session);
  const valueStyle = $derived({ dialect, token: game.table.token });
  let computer = $state.raw<Thinking>();
  const board = $derived({
    ...boardProps({ scene, send, t }, game.words.moveLabel),
    computer,
    host,
  });

  /** Showing a state's source opens the code path, even if that panel is not enabled. */
  const panels = $derived(
    scene.code?.source && !hasOwnCodePath && !enabledPanels.includes('code')
      ? [...enabledPanels, 'code' as const]
      : enabledPanels,
  );
  /** Most recently chosen first. Each group of tabs shows the first of these that it has. */
  let recentPanels = $state.raw<Panel[]>(['code']);
  function choose(panel: Panel): void {
    recentPanels = [panel, ...recentPanels.filter((other) => other !== panel)];
  }
  // inspector.css shows one of these groups of tabs, depending on the space available.
  const tabGroups = $derived(
    Object.entries({ all: PANELS, side: ['code', 'chart', 'data'], pair: ['chart', 'data'] }).map(
      ([name, members]) => {
        const tabs = panels.filter((panel) => members.includes(panel));
        return {
          name,
          tabs,
          current: recentPanels.find((panel) => tabs.includes(panel)) ?? tabs[0],
        };
      },
    ),
  );
  const peekedCode = $derived(
    scene.code?.when === 'justNow' || scene.code?.when === 'notYet' ? undefined : scene.code,
  );

  /** A new object for each press, so that a load that failed is tried again. */
  let editing = $state.raw<{ name: string }>();
  const canEdit = $derived(
    editable && hasEditableRules && scene.next !== 'awaitingPrediction' && !scene.turn.inMatch,
  );
  function openEditor(name: string): void {
    editing = { name };
  }
  const edit = $derived(canEdit ? openEditor : showRule);

  const maySwitchLang = $derived(
    hasEditableRules && !(scene.turn.inMatch && scene.changed.length > 0),
  );

  /** Changed rules keep a game in their own language. Back has them, and so does the editor. */
  function dropOtherChanges(lang: Lang): void {
    if (session.record.changes && lang !== session.lang) void session.changeRules();
  }

  $effect(() => {
    if (peekedCode) untrack(() => choose('code'));
  });
  $effect(() => {
    if (highlight) recentPanels = [highlight.panel ?? 'code', 'code'];
  });
</script>

<div
  class={[
    'inspector',
    panels.map((panel) => `with-${panel}`),
    {
      folded: panels.length === 0,
      'awaits-lang': import.meta.env.SSR || dialect.lang !== session.lang,
    },
  ]}
  aria-busy={session.loading}
>
  <div class="panels">
    <TablePanel {scene} {t} {Board} {board} {title} waiting={session.loading}>
      {#if hasEditableRules && (scene.changed.length > 0 || session.loading || session.notice)}
        {#await import('./ChangedRules.svelte') then { default: ChangedRules }}
          <ChangedRules {session} {edit} />
        {/await}
      {:else if session.notice && !showRule}
        <p class="problem" role="alert">{t(session.notice)}</p>
      {/if}
    </TablePanel>
    <Timeline {scene} {send} {t} byLine={hasOwnCodePath || enabledPanels.includes('code')} />
    {#each tabGroups as { name, tabs, current } (name)}
      {#if tabs.length > 0}<Tabs
          class="{name}-tabs"
          {tabs}
          {current}
          {choose}
          label={t('panel.tabs')}
          nameOf={(tab) => t(`panel.${tab}`)}
        />{/if}
    {/each}
    {#each panels as panel (panel)}
      {const [first, firstAside, firstOfPair] = $derived(
        tabGroups.map(({ current }) => current === panel),
      )}
      <PanelFrame
        id="panel-{panel}"
        class={['panel', panel, { first, 'first-aside': firstAside, 'first-of-pair': firstOfPair }]}
        label={t(`panel.${panel}`)}
        {scene}
      >
        {#snippet children(scene)}
          {#if panel === 'chart'}
            <StateChart {scene} {send} {t} {chart} />
          {:else if panel === 'transitions'}
            <Transitions
              {scene}
              {send}
              {t}
              {labels}
              {dialect}
              withCode={hasOwnCodePath || panels.includes('code')}
            />
          {:else if panel === 'code'}
            <CodePanel
              {scene}
              {send}
              {t}
              {valueStyle}
              {dialect}
              {labels}
              highlighted={highlight?.words ?? []}
              {edit}
              onLangChosen={maySwitchLang ? dropOtherChanges : undefined}
            />
          {:else if firstOfPair}
            {#await import('./DataPanel.svelte') then { default: DataPanel }}<DataPanel
                highlighted={highlight?.words}
                {scene}
                {valueStyle}
                {t}
              />{/await}
          {/if}
        {/snippet}
      </PanelFrame>
    {/each}
  </div>
</div>

{#if computer ?? host ?? scene.turn.delay ?? scene.turn.driver === 'computer'}
  {#await import('./Computer.svelte') then { default: Computer }}
    <Computer {session} onReady={(driver) => (computer = driver)} />
  {/await}
{/if}
{#if editing}
  {#key editing}
    {#await import('./editor/EditDialog.svelte') then { default: EditDialog }}
      <EditDialog {session} name={editing.name} close={() => (editing = undefined)} />
    {:catch}
      <p class="problem" role="alert">{t('edit.notLoaded')}</p>
    {/await}{/key}
{/if}
