<script lang="ts">
  import type { Component } from 'svelte';
  import type { Session } from '../inspector/session.svelte.ts';

  // A figure that a lesson may name is a file in figures/ that begins with a small letter.
  const figures = import.meta.glob<Component<{ session: Session; record: string }>>(
    './figures/[a-z]*.svelte',
    {
      import: 'default',
    },
  );

  const { name, session, record }: { name: string; session: Session; record: string } = $props();
</script>

{#await figures[`./figures/${name}.svelte`]() then Drawing}
  <div class="box figure"><Drawing {session} {record} /></div>
{/await}
