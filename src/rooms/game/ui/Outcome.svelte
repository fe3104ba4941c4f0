<script lang="ts">
  import { untrack } from 'svelte';
  import type { Locale } from '../../../site/language/locale.ts';
  import type { Translate } from '../../../site/language/translate.ts';
  import { checkRecord, type Verdict } from '../check-record.ts';
  import { loadCroupier } from '../load-croupier.ts';
  import type { MatchState } from '../match.ts';
  import { replayLink } from '../replay-link.ts';
  import type { Frame } from '../sight.ts';

  interface Props {
    revealed: NonNullable<MatchState['revealed']>;
    /** The fingerprint that this device was given while the game was on. */
    promised?: string;
    shown: Frame;
    locale: Locale;
    t: Translate;
  }

  const props: Props = $props();
  const { revealed, promised, shown, locale, t } = untrack(() => props);

  async function check(): Promise<Verdict> {
    const croupier = await loadCroupier(revealed.deal);
    return checkRecord(croupier, revealed, promised, shown).finally(croupier.stop);
  }
</script>

<a
  class="button once"
  target="_blank"
  href={replayLink(locale, revealed.record, revealed.deal.source)}
>
  {t('room.replay')}
</a>
<div role="status">
  {#await check()}
    <p class="soft small">{t('verdict.checking')}</p>
  {:then verdict}
    <p class={['small', verdict.startsWith('other') ? 'problem' : 'soft']}>
      {t(`verdict.${verdict}`)}
    </p>
  {:catch}
    <p class="problem small">{t('verdict.notLoaded')}</p>
  {/await}
</div>

<style>
  a {
    flex: 1 1 auto;
  }
  div {
    flex-basis: 100%;
  }
</style>
