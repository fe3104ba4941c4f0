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
  [data-icon='back'] {
    mask-image: url('./icons/back.svg');
  }
  [data-icon='forward'] {
    mask-image: url('./icons/forward.svg');
  }
  [data-icon='play'] {
    mask-image: url('./icons/play.svg');
  }
  [data-icon='pause'] {
    mask-image: url('./icons/pause.svg');
  }
  [data-icon='yes'] {
    mask-image: url('./icons/yes.svg');
  }
  [data-icon='no'] {
    mask-image: url('./icons/no.svg');
  }
  [data-icon='skipped'] {
    mask-image: url('./icons/skipped.svg');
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
