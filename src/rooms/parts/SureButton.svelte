<script lang="ts">
  /** The first press asks, and the second acts. */
  const {
    label,
    question,
    about,
    act,
  }: { label: string; question: string; about?: string; act: () => void } = $props();
  let asking = $state(false);

  function press(): void {
    if (asking) act();
    asking = !asking;
  }
</script>

<button class={['once', { asking }]} onclick={press} onblur={() => (asking = false)}>
  {asking ? question : label}{#if about}<span class="visually-hidden">: {about}</span>{/if}
</button>
