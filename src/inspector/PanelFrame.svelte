<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { ClassValue } from 'svelte/elements';
  import type { Scene } from '../engine/viewer/scene.ts';

  interface Props {
    id: string;
    class: ClassValue;
    label: string;
    scene: Scene;
    children: Snippet<[Scene]>;
  }

  const { id, class: classes, label, scene, children }: Props = $props();
  let size = $state.raw<ResizeObserverSize[]>();

  /** Behind another tab a panel costs a step nothing: it catches up when it is shown again. */
  let drawn = untrack(() => scene);
  const shown = $derived(size?.[0].inlineSize === 0 ? drawn : (drawn = scene));
</script>

<section {id} class={classes} aria-label={label} bind:borderBoxSize={size}>
  {@render children(shown)}
</section>
