<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { message, Refusal, type Message } from '../core/message.ts';
  import type { Locale } from '../site/language/locale.ts';
  import { translator, type Strings } from '../site/language/translate.ts';
  import GameScreen from './GameScreen.svelte';
  import type { Screen, Start } from './new-game.ts';
  import NewGame from './NewGame.svelte';
  import { openLink, type Opened } from './open-link.ts';

  const {
    locale,
    screen,
    strings,
    starts,
  }: { locale: Locale; screen: Screen; strings: Strings; starts: Start[] } = $props();
  const t = $derived(translator(locale, strings));

  let opened = $state.raw<Opened>();
  let failure = $state.raw<Message>();
  let visits = 0;

  async function open(): Promise<void> {
    const visit = ++visits;
    const result = await openLink(locale, location.hash.slice(1) || starts[0].record).catch(
      (error: unknown) => (error instanceof Refusal ? error.reason : message('play.notLoaded')),
    );
    if (visit !== visits) return;
    [opened, failure] = 'code' in result ? [undefined, result] : [result, undefined];
    // The keyboard's place was in the screen that has just gone.
    await tick();
    if (visit > 1) document.querySelector<HTMLElement>('.toolbar button')?.focus();
  }

  function go(record: string): void {
    history.pushState(null, '', `#${record}`);
    void open();
  }

  onMount(open);
</script>

<svelte:window onhashchange={open} />

{#if opened}
  {#key opened}<GameScreen {opened} {screen} {starts} {go} />{/key}
{:else if failure}
  <div class="page">
    <p class="problem" role="alert">{t('play.cannotOpen')} {t(failure)}</p>
    <NewGame {starts} {go} {t} />
  </div>
{/if}
