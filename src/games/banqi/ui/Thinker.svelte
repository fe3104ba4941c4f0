<script lang="ts">
  import { proxy } from 'comlink';
  import { onDestroy, untrack } from 'svelte';
  import { Background } from '../../../site/browser/background.ts';
  import Dialog from '../../../site/widgets/Dialog.svelte';
  import type { BoardProps } from '../../../site/game-ui.ts';
  import { LEVELS, MOVES_TO_PLAN_FOR } from '../engine/levels.ts';
  import { sightOf, type Sight } from '../engine/position.ts';
  import type { think, Thought } from '../engine/think.ts';
  import { computerToMove, playerOf } from '../explain.ts';
  import type { Banqi } from '../rules/types.ts';
  import Candidates from './Candidates.svelte';

  /** Even an instant move waits, so that the one before it can be seen. */
  const LEAST_MS = 600;
  const CANDIDATES = 3;

  const { view, settled, force, host, t, hinting }: BoardProps<Banqi> & { hinting: boolean } =
    $props();
  const engine = new Background<{ think: typeof think }>(
    () => new Worker(new URL('../engine/engine.worker.ts', import.meta.url), { type: 'module' }),
  );

  const player = $derived(playerOf(view, view.turn));
  const moving = $derived(settled && computerToMove(view));
  // As text, so that the search is not begun again when only X-ray or a clock changes.
  const question = $derived(
    (moving || hinting) && !view.result ? JSON.stringify(sightOf(view)) : '',
  );
  let depth = $state(0);
  let failed = $state(false);
  let latest = $state.raw<{ question: string; sight: Sight; thought: Thought }>();
  let shown = $state.raw<typeof latest>();

  const chosen = $derived(latest?.thought.candidates[0].move);
  const hint = $derived(hinting && latest?.question === question);
  const justPlayed = $derived(
    view.last && chosen === [...new Set([view.last.from, view.last.to])].join('-'),
  );

  function msLeft(): number {
    const used = Number(host?.settings.used?.split(',')[player] ?? 0);
    return view.options.clock === 'none' ? Infinity : 1000 * (60 * view.options.clock - used);
  }

  $effect(() => {
    const [asked, plays] = [question, moving];
    if (!asked) return;
    const sight = JSON.parse(asked) as Sight;
    const level = LEVELS[plays ? untrack(() => view.level) - 1 : LEVELS.length - 1];
    const ms = Math.min(level.ms, untrack(msLeft) / MOVES_TO_PLAN_FOR);
    const due = performance.now() + Math.min(LEAST_MS, untrack(msLeft) / MOVES_TO_PLAN_FOR);
    let timer: ReturnType<typeof setTimeout>;
    let wanted = true;
    [depth, failed] = [0, false];
    engine
      .run((api) =>
        api.think(
          sight,
          { ...level, ms, candidates: CANDIDATES },
          proxy((reached: number) => void (depth = reached)),
        ),
      )
      .then(
        (thought) => {
          if (!wanted) return;
          timer = setTimeout(
            () => {
              latest = { question: asked, sight, thought };
              if (plays) force(thought.candidates[0].move);
            },
            plays ? due - performance.now() : 0,
          );
        },
        () => (failed = true),
      );
    return () => {
      wanted = false;
      clearTimeout(timer);
      engine.cancel();
    };
  });

  onDestroy(() => engine.stop());
</script>

{#if failed}
  <span role="alert">{t('play.notLoaded')}</span>
{:else if question && !hint}
  <span class="thinking">{t('think.working', { depth })}</span>
{/if}
<b role="status">{hint ? t('think.hint', { move: chosen ?? '' }) : ''}</b>
{#if latest && (hint || (justPlayed && !host?.inMatch))}
  <button aria-haspopup="dialog" onclick={() => (shown = latest)}>{t('think.why')}</button>
{/if}
{#if shown}
  <Dialog title={t('think.why')} close={() => (shown = undefined)} {t}>
    <Candidates sight={shown.sight} thought={shown.thought} {t} />
  </Dialog>
{/if}

<style>
  .thinking {
    min-width: 9em;
    font-style: italic;
  }
  b:not(:empty) {
    padding: 0.1rem 0.5rem;
    border-radius: 0.7rem;
    background: var(--now-fill);
    color: #2b1c00;
  }
  button {
    min-height: 1.5rem;
    padding: 0 0.5em;
  }
</style>
