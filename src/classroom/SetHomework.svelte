<script lang="ts">
  import { onMount } from 'svelte';
  import { LANG_NAMES, type Lang } from '../core/lang.ts';
  import { pathTo } from '../site/browser/links.ts';
  import type { Locale } from '../site/language/locale.ts';
  import { translator, type Strings } from '../site/language/translate.ts';
  import ClassLink from './ClassLink.svelte';
  import { readHomework, writeHomework, type Homework, type HomeworkItem } from './homework.ts';
  import { withOwnGame } from './tournament/games.ts';
  import OwnGame from './tournament/OwnGame.svelte';

  interface Props {
    locale: Locale;
    strings: Strings;
    items: HomeworkItem[];
    /** The programming languages that the site offers. */
    langs: Lang[];
  }

  const { locale, strings, items, langs }: Props = $props();
  const t = $derived(translator(locale, strings));

  let homework = $state<Homework>({ items: [], due: '', why: '' });
  const assignable = $derived(
    withOwnGame(items, homework, locale, t).filter(({ needs }) => needs !== 'nothing'),
  );
  const groups = $derived([...new Set(assignable.map(({ group }) => group))]);
  const chosen = $derived(
    assignable.map(({ id }) => id).filter((id) => homework.items.includes(id)),
  );
  const ownItems = $derived(withOwnGame([], homework, locale, t).map(({ id }) => id));
  const game = $derived(ownItems.some((id) => chosen.includes(id)) ? homework.game : undefined);
  const fragment = $derived(
    chosen.length > 0 ? `#${writeHomework({ ...homework, items: chosen, game })}` : '',
  );

  function toggle(id: string): void {
    homework.items = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
  }

  function chooseOwnGame(own: Homework['game']): void {
    homework.game = own;
    homework.items = [...chosen, ...ownItems];
  }

  onMount(() => {
    homework = readHomework(location.hash) ?? homework;
  });
  $effect(() => history.replaceState(null, '', fragment || location.pathname));
</script>

<p class="row">
  <button
    onclick={() => (homework.items = assignable.filter(({ core }) => core).map(({ id }) => id))}
  >
    {t('set.core')}
  </button>
  <button onclick={() => (homework.items = [])}>{t('set.none')}</button>
</p>
<div class="columns">
  <div>
    {#each groups as group (group)}
      <fieldset>
        <legend>{group}</legend>
        {#each assignable.filter((item) => item.group === group) as { id, title, href } (id)}
          <div class="item">
            <label class="check">
              <input
                type="checkbox"
                checked={chosen.includes(id)}
                onchange={() => toggle(id)}
              />{title}
            </label>
            {#if !ownItems.includes(id)}
              <a {href} target="_blank" title={t('set.preview', { title })}>
                ↗<span class="visually-hidden">{t('set.preview', { title })}</span>
              </a>
            {/if}
          </div>
        {/each}
      </fieldset>
    {/each}
    <p class="soft">{t('tournament.about')}</p>
    <OwnGame choose={chooseOwnGame} {t} />
  </div>
  <div class="card result">
    <label class="field">
      {t('set.due')}<input type="date" max="9999-12-31" bind:value={homework.due} />
    </label>
    <label class="field">
      {t('set.why')}<textarea
        rows="2"
        maxlength="300"
        placeholder={t('set.whyExample')}
        bind:value={homework.why}></textarea>
    </label>
    {#if langs.length > 1}
      <label class="field">
        {t('set.lang')}
        <select bind:value={homework.lang}>
          <option value={undefined}>{t('set.anyLang')}</option>
          {#each langs as lang (lang)}<option value={lang}>{LANG_NAMES[lang]}</option>{/each}
        </select>
      </label>
      {#if homework.lang}
        <label class="check">
          <input type="checkbox" bind:checked={homework.only} />{t('set.onlyLang', {
            lang: LANG_NAMES[homework.lang],
          })}
        </label>
      {/if}
    {/if}
    {#if fragment}
      <ClassLink
        label={t('set.link', { count: chosen.length })}
        path={pathTo(locale, 'homework')}
        fragment={fragment.slice(1)}
        {t}
      />
      <p>
        <a class="button" href={pathTo(locale, 'teach/mark') + fragment}>{t('set.mark')}</a>
      </p>
      <p class="soft">{t('set.keep')}</p>
    {:else}
      <p class="soft">{t('set.tick')}</p>
    {/if}
  </div>
</div>

<style>
  .columns {
    display: grid;
    align-items: start;
    gap: 0 1.5rem;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: 0.1rem 1rem;
    margin: 0 0 1rem;
    padding: 0;
    border: 0;
    font-size: 0.9rem;
  }
  legend {
    padding: 0 0 0.3rem;
    font-size: 1.1rem;
    font-weight: 700;
  }
  .item {
    display: flex;
    align-items: center;
  }
  .item a {
    position: relative;
    flex: none;
    width: 1.5rem;
    line-height: 1.5rem;
    text-align: center;
    text-decoration: none;
  }
  .check {
    margin: 0;
    line-height: 1.25;
  }
  .result {
    font-size: 0.9rem;
  }
  @media (min-width: 760px) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 22rem;
    }
    .result {
      position: sticky;
      top: 0.5rem;
      margin: 0;
    }
  }
</style>
