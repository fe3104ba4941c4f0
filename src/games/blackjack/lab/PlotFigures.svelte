<script lang="ts">
  import type { Translate } from '../../../site/language/translate.ts';

  const { headings, rows, t }: { headings: string[]; rows: string[][]; t: Translate } = $props();
</script>

<details>
  <summary>{t('lab.figures')}</summary>
  <table class="figures">
    <thead>
      <tr>
        {#each headings as heading (heading)}<th>{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, index (index)}
        <tr>
          {#each row as cell, column (column)}<td>{cell}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</details>

<style>
  details {
    margin-block: 0.5rem;
  }
</style>
