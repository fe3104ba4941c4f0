<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt } from '../core/message.ts';
  import { loadWork } from '../course/progress.ts';
  import type { Bench } from '../studio/bench.ts';
  import type { Offering } from '../studio/offering.ts';
  import { readPlace, type Place } from '../studio/place.ts';
  import { loadProject } from '../studio/projects/projects.ts';
  import '../studio/studio.css';
  import Workshop from '../studio/Workshop.svelte';
  import { makeIdOf, type Task } from './task.ts';

  let {
    task,
    fresh,
    offering,
    bench = $bindable(),
  }: { task: Task; fresh: string; offering: Offering; bench?: Bench } = $props();
  const id = untrack(() => makeIdOf(task.id));
  const stored = untrack(
    () => loadProject(id) ?? { code: loadWork(id).answer ?? fresh, name: '', time: 0 },
  );

  /** An address that names only a tab, as a lesson's links do, keeps the game that is on the table. */
  function placeNow(): Place {
    const record = untrack(() => bench?.record() ?? task.record);
    const { view, record: asked } = attempt(() => readPlace(location.hash, record)) ?? {
      view: '',
      record,
    };
    return { view: view || task.view, record: asked };
  }
  let place = $state.raw(placeNow());

  function toTask(): void {
    const boxes = [...document.querySelectorAll<HTMLElement>('.making > .prose .box')];
    boxes
      .findLast((box) => box.offsetParent)
      ?.querySelector<HTMLElement>('button:not(.term)')
      ?.focus();
  }
</script>

<svelte:window onhashchange={() => ((place = placeNow()), bench?.show())} />

<Workshop {id} {offering} {place} {stored} inLesson bind:this={bench} />
<p class="to-task"><button onclick={toTask}>↑ {offering.strings['lesson.backToTask']}</button></p>
