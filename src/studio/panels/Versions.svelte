<script lang="ts">
  import { untrack } from 'svelte';
  import { formatTime } from '../../site/language/format-time.ts';
  import type { Locale } from '../../site/language/locale.ts';
  import type { Translate } from '../../site/language/translate.ts';
  import type { OpenProject } from '../projects/open-project.svelte.ts';
  import { loadVersions } from '../projects/versions.ts';

  interface Props {
    project: OpenProject;
    restore: (code: string) => void;
    locale: Locale;
    t: Translate;
  }

  const { project, restore, locale, t }: Props = $props();
  let kept = $state.raw(untrack(() => loadVersions(project.scope)));
  const versions = $derived([
    ...kept.toReversed().map(({ code, time }) => ({ code, name: formatTime(locale, time) })),
    ...project.others.map((code) => ({ code, name: t('versions.otherDevice') })),
  ]);

  /** How many lines of one text the other lacks. */
  function linesOnlyIn(one: string, other: string): number {
    const lines = new Set(other.split('\n'));
    return one.split('\n').filter((line) => !lines.has(line)).length;
  }

  function keep(): void {
    project.keep();
    kept = loadVersions(project.scope);
  }
</script>

<p class="soft">{t('versions.about')}</p>
<button onclick={keep}>{t('versions.keep')}</button>
{#each versions as { code, name }, index (index)}
  <div class="version">
    <details>
      <summary>
        <b>{name}</b>
        <span class="soft">
          {code === project.code
            ? t('versions.same')
            : t('versions.differs', {
                more: linesOnlyIn(code, project.code),
                fewer: linesOnlyIn(project.code, code),
              })}
        </span>
      </summary>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <pre tabindex="0">{code}</pre>
    </details>
    <button class="once" disabled={code === project.code} onclick={() => restore(code)}>
      {t('versions.restore')}
    </button>
  </div>
{/each}

<style>
  .version {
    display: flex;
    align-items: start;
    gap: 0.5rem;
    margin-top: 0.5rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }
  details {
    flex: 1;
    min-width: 0;
  }
  summary {
    padding: 0.3rem 0;
  }
  pre {
    max-height: 16rem;
    margin: 0;
    padding: 0.5rem;
    background: var(--page);
    overflow: auto;
  }
</style>
