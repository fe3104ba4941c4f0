<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Message } from '../../core/message.ts';
  import { KeptInTab } from '../../site/browser/kept-in-tab.svelte.ts';
  import { pathTo } from '../../site/browser/links.ts';
  import { translator } from '../../site/language/translate.ts';
  import type { Offering } from '../../studio/offering.ts';
  import Intake from '../Intake.svelte';
  import { readAssignment, writeAssignment } from './assignment.ts';
  import { Desk } from './desk.svelte.ts';
  import Finishing from './Finishing.svelte';
  import { namesOf } from './rows.ts';
  import RubricForm from './RubricForm.svelte';
  import { readTeamFiles } from './team-file.ts';
  import TeamGame from './TeamGame.svelte';
  import TeamList from './TeamList.svelte';

  const props: Offering = $props();
  const offering = untrack(() => props);
  const { locale } = offering;
  const t = translator(locale, offering.strings);

  let fragment = $state(location.hash);
  const assignment = $derived(readAssignment(fragment));
  const id = $derived(assignment?.id);
  const desk = $derived(id === undefined ? undefined : untrack(() => new Desk(id)));
  const teams = $derived(desk?.teams ?? []);

  const view = new KeptInTab<{ team?: string; tab: string }>('marking:1:project', { tab: 'play' });
  const team = $derived(teams.find((each) => each.id === view.value.team));
  const next = $derived(team && teams[teams.indexOf(team) + 1]);
  let faults = $state.raw<{ source: string; fault: Message }[]>([]);
  let clearing = $state(false);
  let heading = $state<HTMLElement>();

  async function take(sources: [name: string, blob: Blob][]): Promise<void> {
    const received = (await Promise.all(sources.map((source) => readTeamFiles(...source)))).flat();
    const refused = [];
    for (const each of received) {
      // A teacher who came without the link gets the one that the first team had.
      const its = 'file' in each && !assignment && readAssignment(each.file.assignment);
      if (its) history.replaceState(null, '', (fragment = `#${writeAssignment(its)}`));
      if ('fault' in each) refused.push(each);
      else if (desk) desk.add(each.file);
      else refused.push({ source: each.source, fault: { code: 'handIn.damaged' } });
    }
    faults = [
      ...faults.filter((old) => !received.some(({ source }) => source === old.source)),
      ...refused,
    ];
  }

  async function open(chosen: string): Promise<void> {
    view.value = { ...view.value, team: chosen };
    await tick();
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  }

  function clear(): void {
    if (clearing) desk?.clear();
    clearing = !clearing;
  }
</script>

<svelte:window
  onhashchange={() => (fragment = location.hash)}
  onstorage={() => desk?.refresh()}
  onpageshow={() => desk?.refresh()}
  onbeforeunload={(event) => desk && !desk.stored && event.preventDefault()}
/>

{#if assignment}
  <p>
    <b>{assignment.title}</b>
    <a href={pathTo(locale, 'teach/set-project') + fragment}>{t('project.editRubric')}</a>
  </p>
{:else}
  <p class={fragment.length > 1 ? 'problem' : 'soft'}>{t('project.noLinkMarking')}</p>
{/if}
<Intake {take} label={t('project.drop')} {t} />
<div role="alert">
  {#if desk && !desk.stored}<p class="problem">{t('project.notKept')}</p>{/if}
  {#each faults as each (each)}
    <p class="problem">
      <b>{each.source}</b>: {t(each.fault)}
      <button class="link once" onclick={() => (faults = faults.filter((other) => other !== each))}>
        {t('mark.dismiss')}
      </button>
    </p>
  {/each}
</div>

{#if desk && assignment && teams.length > 0}
  <TeamList {desk} {assignment} opened={team?.id} {open} {t} />
  {#if team}
    <h2 tabindex="-1" bind:this={heading}>
      {team.current.game.name || t('studio.untitled')} · {namesOf(team)}
    </h2>
    <div class="marking">
      {#key team.current.id}
        <TeamGame
          handIn={team.current}
          {offering}
          tab={view.value.tab}
          choose={(tab) => (view.value = { ...view.value, tab })}
        />
      {/key}
      <section aria-label={t('project.rubric')}>
        {#key team.id}<RubricForm
            {team}
            {assignment}
            mark={(change) => desk.mark(team.id, change)}
            {locale}
            {t}
          />{/key}
        <p class="row">
          {#if next}<button class="primary once" onclick={() => open(next.id)}>
              {t('project.nextTeam')}
            </button>{/if}
          <button class="link once" onclick={() => desk.remove(team)}>
            {t('project.removeTeam')}
          </button>
        </p>
      </section>
    </div>
  {/if}
  <Finishing {teams} {assignment} {t} />
  <p class="row">
    <span class="soft">{t('project.keptHere')}</span>
    <button class="once" onclick={clear} onblur={() => (clearing = false)}>
      {t(clearing ? 'project.reallyClear' : 'project.clear')}
    </button>
  </p>
{/if}

<style>
  h2 {
    outline: 0;
    overflow-wrap: anywhere;
    scroll-margin-top: 0.6rem;
  }
  .marking {
    display: grid;
    gap: 1rem;
    grid-template-columns: minmax(0, 1fr);
  }
  section {
    font-size: 0.875rem;
  }
  @media (min-width: 1000px) {
    .marking {
      grid-template-columns: minmax(0, 1fr) 19rem;
    }
  }
</style>
