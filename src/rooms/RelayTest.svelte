<script lang="ts">
  import { message, Refusal, type Message } from '../core/message.ts';
  import type { Locale } from '../site/language/locale.ts';
  import { translator, type Strings } from '../site/language/translate.ts';
  import { findRelay } from './find-relay.ts';

  const { locale, strings }: { locale: Locale; strings: Strings } = $props();
  const t = $derived(translator(locale, strings));
  let outcome = $state.raw<Message>();
  const isTesting = $derived(outcome?.code === 'relay.testing');

  async function test(): Promise<void> {
    if (isTesting) return;
    outcome = message('relay.testing');
    try {
      const { relay } = await findRelay();
      const result = await (await import('./try-relay.ts')).tryRelay(relay);
      const { host } = new URL(relay);
      outcome =
        typeof result === 'number'
          ? message('relay.works', { host, ms: result })
          : message(`relay.${result}`, { host });
    } catch (error) {
      outcome = error instanceof Refusal ? error.reason : message('room.offline');
    }
  }
</script>

<div class="card" data-pagefind-ignore>
  <button class="primary" aria-disabled={isTesting} onclick={test}>{t('relay.test')}</button>
  <p class={{ problem: outcome && !isTesting && outcome.code !== 'relay.works' }} role="status">
    {outcome ? t(outcome) : t('relay.about')}
  </p>
</div>
