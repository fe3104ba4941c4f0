<script lang="ts">
  import { pathTo } from '../site/browser/links.ts';
  import type { Locale } from '../site/language/locale.ts';
  import type { Translate } from '../site/language/translate.ts';
  import { isInHomework } from './homework-link.ts';

  interface Props {
    /** The lesson, exercise or task that has been passed. */
    id: string;
    /** The course's next page. */
    href?: string;
    label: string;
    locale: Locale;
    t: Translate;
  }

  const { id, href, label, locale, t }: Props = $props();
</script>

{#if isInHomework(id)}
  <a class="button primary" href={pathTo(locale, 'homework')}>{t('lesson.toHomework')}</a>
{:else if href}
  <a class="button primary" {href}>{label}</a>
{/if}
