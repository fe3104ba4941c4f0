<script lang="ts">
  import type { Message } from '../../core/message.ts';
  import { pathTo } from '../../site/browser/links.ts';
  import type { Locale } from '../../site/language/locale.ts';
  import type { Translate } from '../../site/language/translate.ts';

  const { why, locale, t }: { why: Message; locale: Locale; t: Translate } = $props();
</script>

<p class="problem" role="alert">{t(why)}</p>
{#if why.code === 'room.noRelay' || why.code === 'room.plainRelay'}
  <p>{t('room.howToGet')} <a href="{pathTo(locale, 'teach')}#rooms">{t('room.steps')}</a></p>
{/if}
