<script lang="ts">
  import type { Message } from '../../core/message.ts';
  import type { Translate } from '../../site/language/translate.ts';

  interface Props {
    /** The string `draw.NAME` is its label. */
    name: string;
    value: string;
    placeholder?: string;
    known?: string[];
    /** Returns the reason if the text is refused. It then stays in the field, to be mended. */
    commit: (typed: string) => Message | undefined;
    t: Translate;
  }

  const { name, value, placeholder, known = [], commit, t }: Props = $props();
  const id = $props.id();
  let refused = $state.raw<{ over: string; reason?: Message }>();
  const fault = $derived(refused?.over === value ? refused.reason : undefined);

  function onchange({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const [over, typed] = [value, currentTarget.value.trim()];
    refused = { over, reason: typed === over ? undefined : commit(typed) };
  }
</script>

<label class="field">
  {t(`draw.${name}`)}
  <input
    {name}
    {value}
    {placeholder}
    list="{id}-known"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    aria-invalid={fault !== undefined}
    aria-describedby={id}
    {onchange}
  />
</label>
<datalist id="{id}-known">
  {#each known as each (each)}<option value={each}></option>{/each}
</datalist>
<p {id} class="problem" role="alert">{fault ? t(fault) : ''}</p>
