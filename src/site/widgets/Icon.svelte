<script lang="ts" module>
  const PATHS = {
    back: 'M10 3 5 8l5 5',
    forward: 'm6 3 5 5-5 5',
    play: 'M5 3v10l8-5z',
    pause: 'M5.5 3v10M10.5 3v10',
    yes: 'm3 8.5 3.5 3.5L13 4.5',
    no: 'm4 4 8 8M12 4l-8 8',
    skipped: 'M4 8h8',
    unknown: 'M5.5 5.5a2.5 2.5 0 1 1 3.5 2.3C8.3 8.2 8 8.7 8 9.5M8 12.5v.1',
    lock: 'M4 7.5h8V13H4zM5.5 7.5V5.5a2.5 2.5 0 0 1 5 0v2',
    eye: 'M1.5 8C3 5 5.3 3.5 8 3.5S13 5 14.5 8C13 11 10.7 12.5 8 12.5S3 11 1.5 8zM8 6.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3',
    info: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 7.5V11M8 5v.1',
  };

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  /** Without a `label` it is only decoration. */
  const { name, label }: { name: IconName; label?: string } = $props();
</script>

<svg class="icon" viewBox="0 0 16 16" role="img" aria-label={label} aria-hidden={!label}>
  <path d={PATHS[name]} />
</svg>
