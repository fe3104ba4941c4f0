<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { decode } from '../core/text.ts';
  import { translator } from '../site/language/translate.ts';
  import Entrance from './Entrance.svelte';
  import Setup from './game/ui/Setup.svelte';
  import Hall from './Hall.svelte';
  import type { Offering } from './offering.ts';
  import './parts/parts.css';
  import { readCode } from './wire/code.ts';

  const props: Offering = $props();
  const offering = untrack(() => props);
  const t = translator(offering.locale, offering.strings);

  /** A room's code, a game to open a room for, or nothing. */
  let hash = $state(location.hash.slice(1));
  const isGame = $derived(/(^|&)(game|code)=/i.test(decode(hash)));
  const code = $derived(isGame ? undefined : readCode(hash));

  async function follow(): Promise<void> {
    hash = location.hash.slice(1);
    await tick();
    document.querySelector<HTMLElement>('main h1')?.focus();
  }
</script>

<svelte:window onhashchange={follow} />

{#key code ?? hash}
  {#if code}
    <Entrance {code} {offering} {t} />
  {:else if isGame}
    <Setup link={hash} {offering} {t} />
  {:else}
    <Hall typed={decode(hash)} {offering} {t} />
  {/if}
{/key}

<style>
  :global(main h1:focus) {
    outline: 0;
  }
</style>
