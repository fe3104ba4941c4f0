<script lang="ts">
  import type { Message } from '../../core/message.ts';
  import type { Translate } from '../language/translate.ts';

  interface Props {
    label: string;
    about: string;
    value: string;
    choices: string[][];
    /** Returns the reason if the choice is refused. */
    choose: (value: string) => Message | undefined;
    t: Translate;
  }

  const { label, about, value, choices, choose, t }: Props = $props();
  const id = $props.id();
  let fault = $state.raw<Message>();

  function onchange({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    fault = choose(currentTarget.value);
    if (fault) currentTarget.value = value;
  }
</script>

<div>
  <label for={id}>{label}</label>
  <select {id} {value} {onchange} aria-describedby="{id}-about">
    {#each choices as [choice, name] (choice)}<option value={choice}>{name}</option>{/each}
  </select>
  <span id="{id}-about" class={fault ? 'problem' : 'soft'} aria-live="polite">
    {fault ? t(fault) : about}
  </span>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1rem 0.7rem;
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
    line-height: 1.25;
  }
  label {
    flex: 1 1 7rem;
    font-weight: 650;
  }
  select {
    width: 8.5rem;
  }
  span {
    flex: 20 1 18rem;
    font-size: max(var(--least), 0.92em);
  }
</style>
