<script lang="ts" module>
  export type IconName =
    | 'back'
    | 'forward'
    | 'play'
    | 'pause'
    | 'yes'
    | 'no'
    | 'skipped'
    | 'unknown'
    | 'lock'
    | 'eye'
    | 'info';
</script>

<script lang="ts">
  /** Without a `label` it is only decoration. */
  const { name, label }: { name: IconName; label?: string } = $props();
</script>

<span class="icon" data-icon={name} role="img" aria-label={label} aria-hidden={!label}></span>

<style>
  .icon {
    display: inline-block;
    flex: none;
    width: 1.1em;
    height: 1.1em;
    background: currentColor;
    vertical-align: -0.17em;
    forced-color-adjust: none;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  /* A polygon is quicker to paint than a mask, and a step repaints these. */
  [data-icon='back'] {
    clip-path: polygon(62% 11%, 70% 19%, 39% 50%, 70% 81%, 62% 89%, 23% 50%);
  }
  [data-icon='forward'] {
    clip-path: polygon(38% 11%, 30% 19%, 61% 50%, 30% 81%, 38% 89%, 77% 50%);
  }
  [data-icon='play'] {
    clip-path: polygon(28% 14%, 86% 50%, 28% 86%);
  }
  [data-icon='pause'] {
    clip-path: polygon(25% 16%, 42% 16%, 42% 84%, 58% 84%, 58% 16%, 75% 16%, 75% 84%, 25% 84%);
  }
  [data-icon='yes'] {
    clip-path: polygon(12% 54%, 20% 46%, 40% 66%, 80% 21%, 88% 29%, 41% 83%);
  }
  [data-icon='no'] {
    clip-path: polygon(
      19% 27%,
      27% 19%,
      50% 42%,
      73% 19%,
      81% 27%,
      58% 50%,
      81% 73%,
      73% 81%,
      50% 58%,
      27% 81%,
      19% 73%,
      42% 50%
    );
  }
  [data-icon='skipped'] {
    clip-path: inset(44% 20%);
  }
  [data-icon='unknown'] {
    mask-image: url('./icons/unknown.svg');
  }
  [data-icon='lock'] {
    mask-image: url('./icons/lock.svg');
  }
  [data-icon='eye'] {
    mask-image: url('./icons/eye.svg');
  }
  [data-icon='info'] {
    mask-image: url('./icons/info.svg');
  }
  @media (forced-colors: active) {
    .icon {
      background: CanvasText;
    }
  }
</style>
