<script lang="ts">
  import { untrack } from 'svelte';
  import { LANGS } from '../../core/lang.ts';
  import { reasonOf } from '../../core/message.ts';
  import '../../course/lesson.css';
  import '../../course/make/make.css';
  import { loadEditorLanguage } from '../../languages/load-editor.ts';
  import { pathTo } from '../../site/browser/links.ts';
  import { codeLang } from '../../site/code-lang.svelte.ts';
  import { translator } from '../../site/language/translate.ts';
  import type { StudioContent } from '../../studio/content.ts';
  import { loadLastHomework } from '../last-homework.ts';
  import { loadGame } from './games.ts';
  import PlayerEditor from './PlayerEditor.svelte';

  const props: { content: StudioContent } = $props();
  const { content } = untrack(() => props);
  const t = translator(content.locale, content.strings);
  const gameId = new URLSearchParams(location.search).get('game') ?? '';
  const loading = loadGame(gameId, content.locale, loadLastHomework());
</script>

{#snippet problem(text: string)}
  <div class="page text">
    <h1>{t('entry.group')}</h1>
    <p class="problem" role="alert">{text}</p>
    <p><a href={pathTo(content.locale, 'homework')}>{t('entry.toHomework')}</a></p>
  </div>
{/snippet}

{#await loading then game}
  {#if game}
    {const lang = $derived(
      [codeLang.chosen, ...LANGS].find((each) => game.sources[each]) ?? 'javascript',
    )}
    {#key lang}
      {#await loadEditorLanguage(lang) then { editing }}
        <PlayerEditor {game} {lang} {editing} {content} />
      {:catch}
        {@render problem(t('edit.notLoaded'))}
      {/await}
    {/key}
  {:else}
    {@render problem(t('entry.noGame'))}
  {/if}
{:catch error}
  {@render problem(t(reasonOf(error)))}
{/await}
