<script lang="ts">
  interface Props {
    /** Each is from 0 to 1. */
    share: number;
    low: number;
    high: number;
    /** Where equal players would stand. */
    even: number;
  }

  const { share, low, high, even }: Props = $props();
</script>

<!-- The same figures stand beside it as text. -->
<span
  class="rate"
  aria-hidden="true"
  style:--share={share}
  style:--low={low}
  style:--high={high}
  style:--even={even}
>
  <span class="even"></span><span class="margin"></span><span class="dot"></span>
</span>

<style>
  .rate {
    position: relative;
    display: block;
    min-width: 5rem;
    height: 1.3rem;
    margin-inline: 0.35rem;
    border-radius: 0.2rem;
    background: var(--sunken);
  }
  .rate > span {
    position: absolute;
  }
  .even {
    inset-block: -0.15rem;
    left: calc(var(--even) * 100%);
    border-left: 1px dashed var(--ink);
  }
  .margin {
    top: calc(50% - 0.15rem);
    left: calc(var(--low) * 100%);
    width: calc((var(--high) - var(--low)) * 100%);
    height: 0.3rem;
    border-radius: 0.15rem;
    background: var(--brand);
  }
  .dot {
    top: calc(50% - 0.35rem);
    left: calc(var(--share) * 100% - 0.35rem);
    width: 0.7rem;
    height: 0.7rem;
    border: 2px solid var(--brand);
    border-radius: 50%;
    background: var(--surface);
  }
</style>
