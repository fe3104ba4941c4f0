<script lang="ts" generics="Tab extends string">
  interface Props {
    class: string;
    tabs: readonly Tab[];
    current: Tab;
    choose: (tab: Tab) => void;
    label: string;
    nameOf: (tab: Tab) => string;
  }

  const { class: className, tabs, current, choose, label, nameOf }: Props = $props();
  let list: HTMLElement;

  function onkeydown(event: KeyboardEvent): void {
    const shift = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!shift) return;
    event.preventDefault();
    const next = (tabs.indexOf(current) + shift + tabs.length) % tabs.length;
    choose(tabs[next]);
    list.querySelectorAll('button')[next].focus();
  }
</script>

<div class={['tabs', className]} bind:this={list} role="tablist" aria-label={label}>
  {#each tabs as tab (tab)}
    <button
      role="tab"
      aria-selected={tab === current}
      aria-controls="panel-{tab}"
      tabindex={tab === current ? 0 : -1}
      onclick={() => choose(tab)}
      {onkeydown}
    >
      {nameOf(tab)}
    </button>
  {/each}
</div>

<style>
  .tabs {
    z-index: 1;
    padding: 1px 0.2rem;
  }
  button {
    min-height: 1.7rem;
    padding: 0 0.45rem;
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--soft);
    font-weight: 500;
    white-space: nowrap;
  }
  [aria-selected='true'] {
    border-color: var(--brand);
    color: var(--ink);
    font-weight: 700;
  }
  @media (max-width: 759px) {
    button {
      flex: auto;
      min-height: 2rem;
      padding: 0 0.3rem;
    }
  }
</style>
