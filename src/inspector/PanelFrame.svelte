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
  let hidden = $state(false);

  function watch(section: HTMLElement): () => void {
    const observer = new ResizeObserver(([{ contentRect }]) => (hidden = contentRect.width === 0));
    observer.observe(section);
    return () => observer.disconnect();
  }

  /** Behind another tab a panel costs a step nothing: it catches up when it is shown again. */
  let drawn = untrack(() => scene);
  const shown = $derived.by(() => {
    if (!hidden) drawn = scene;
    return drawn;
  });
</script>

<section {id} class={classes} aria-label={label} {@attach watch}>
  {@render children(shown)}
</section>
