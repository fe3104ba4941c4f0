<script lang="ts">
  import type { Snippet } from 'svelte';

  // A verdict and the button to press next. It stays in view, and above a phone's keyboard.
  const { children }: { children: Snippet } = $props();
  let height = $state(0);
  let keyboard = $state(0);

  /** A keyboard covers the foot of the window without making the window smaller. */
  function measureKeyboard(): void {
    const { height = innerHeight, offsetTop = 0, scale = 1 } = visualViewport ?? {};
    keyboard = scale > 1 ? 0 : Math.max(0, innerHeight - height - offsetTop);
  }

  $effect(() => {
    const stop = new AbortController();
    for (const event of ['resize', 'scroll'])
      visualViewport?.addEventListener(event, measureKeyboard, { signal: stop.signal });
    return () => stop.abort();
  });
  // What scrolls leaves this much room at its foot.
  $effect(() => {
    document.documentElement.style.setProperty('--next-step', `${height}px`);
  });
</script>

<div class="next-step" style:--keyboard="{keyboard}px" bind:offsetHeight={height}>
  {@render children()}
</div>

<style>
  .next-step {
    position: sticky;
    bottom: -1rem;
    z-index: 4;
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4rem;
    padding: 0.4rem 0;
    background: var(--surface);
  }
  .next-step > :global(:is([role='status'], [role='alert'])) {
    flex-basis: 100%;
    max-height: 30dvh;
    overflow-y: auto;
  }
  .next-step :global(p) {
    margin: 0 0 0.4rem !important;
  }
  @media (max-width: 759px) {
    .next-step > :global(:is(button, .button)) {
      flex: auto;
      min-height: 2.5rem;
    }
    :global(.exercise) .next-step {
      position: fixed;
      inset: auto 0 var(--keyboard);
      padding-inline: 0.5rem;
      border-top: 1px solid var(--line);
    }
  }
</style>
