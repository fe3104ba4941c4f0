<script lang="ts">
  import { langOfId, withoutLang } from '../core/lang.ts';
  import { pathTo } from '../site/browser/links.ts';
  import type { Locale } from '../site/language/locale.ts';
  import type { Translate } from '../site/language/translate.ts';
  import { writeStudioLink } from '../studio/link.ts';
  import { readProjects } from '../studio/projects/files.ts';
  import { passToStudio } from '../studio/projects/handover.ts';
  import type { Project } from '../studio/projects/project.ts';
  import { listAllProjects } from '../studio/projects/projects.ts';
  import type { HandIn } from './hand-in.ts';
  import HandInInput from './HandInInput.svelte';
  import { readHandIns } from './read-hand-ins.ts';
  import { studentKey, studentLabel, type Student } from './student.ts';
  import { gameIdIn, playerPath } from './tournament/games.ts';

  interface Props {
    student?: Student;
    /** Merges a hand-in, and signs its student in. Returns whether two answers to the question differ. */
    importHandIn: (handIn: HandIn) => Promise<boolean>;
    locale: Locale;
    t: Translate;
  }

  interface Result {
    text: string;
    isProblem?: boolean;
    /** A page on which the student must go on. */
    href?: string;
    /** A game's file, for the studio to open. */
    projects?: Project[];
    /** A hand-in under another name than that of whoever is signed in. */
    inDoubt?: HandIn;
  }

  const { student, importHandIn, locale, t }: Props = $props();
  let results = $state.raw<Result[]>([]);

  export function clear(): void {
    results = [];
  }

  function addressOf(id: string): string {
    if (!id.startsWith('make:'))
      return `${pathTo(locale, 'studio')}#${writeStudioLink({ project: id })}`;
    const lang = `lang=${langOfId(id) ?? 'javascript'}`;
    const game = gameIdIn(id);
    if (game) return `${playerPath(locale, game)}&${lang}`;
    return `${pathTo(locale, 'make', withoutLang(id).slice('make:'.length))}?${lang}`;
  }

  async function merge(handIn: HandIn): Promise<Result[]> {
    const hasTwoAnswers = await importHandIn(handIn);
    const unmerged = (await listAllProjects()).filter(([, project]) => project.unmerged?.length);
    return [
      { text: t('homework.merged', { who: studentLabel(handIn.student) }) },
      ...(hasTwoAnswers ? [{ text: t('homework.twoAnswers'), isProblem: true }] : []),
      ...unmerged.map(([id, { name }]) => ({
        text: t('homework.twoCopies', { name }),
        isProblem: true,
        href: addressOf(id),
      })),
    ];
  }

  async function mergeOrAsk(handIn: HandIn, name: string, blob: Blob): Promise<Result[]> {
    if (!student || studentKey(student) === studentKey(handIn.student)) return merge(handIn);
    const text = t('homework.whoseFile', {
      who: studentLabel(handIn.student),
      you: studentLabel(student),
    });
    const projects = await readProjects(name, blob).catch(() => undefined);
    return [{ text, isProblem: true, inDoubt: handIn, projects }];
  }

  async function mergeAs(who: Student, handIn: HandIn): Promise<void> {
    const rest = results.filter(({ inDoubt }) => inDoubt !== handIn);
    results = [...(await merge({ ...handIn, student: who })), ...rest];
  }

  async function importFile(name: string, blob: Blob): Promise<Result[]> {
    const found: Result[] = [];
    for await (const result of readHandIns(name, blob)) {
      if ('handIn' in result) {
        found.push(...(await mergeOrAsk(result.handIn, name, blob)));
        continue;
      }
      const projects = await readProjects(name, blob).catch(() => undefined);
      if (projects) return [{ text: t('homework.isGame', { name }), projects }];
      found.push({ text: `${result.source}: ${t(result.fault)}`, isProblem: true });
    }
    return found;
  }

  async function importFiles(sources: [string, Blob][]): Promise<void> {
    const all: Result[] = [];
    for (const [name, blob] of sources) all.push(...(await importFile(name, blob)));
    results = all;
  }
</script>

<details class="card">
  <summary>{t('homework.load')}</summary>
  <p>{t('homework.loadHow')}</p>
  <HandInInput onfiles={importFiles} {t} />
  <div role="status">
    {#each results as { text, isProblem, href, projects, inDoubt }, index (index)}
      <p class={{ problem: isProblem }}>
        {text}
        {#if href}<a {href}>{t('homework.chooseNow')}</a>{/if}
        {#if inDoubt && student}
          <button class="once" onclick={() => mergeAs(student, inDoubt)}>
            {t('homework.fileIsMine')}
          </button>
          <button class="once" onclick={() => mergeAs(inDoubt.student, inDoubt)}>
            {t('homework.switchTo', { who: inDoubt.student.name })}
          </button>
        {/if}
        {#if projects}
          <a href={pathTo(locale, 'studio')} onclick={() => passToStudio(projects)}>
            {t(inDoubt ? 'homework.onlyGames' : 'homework.openInStudio')}
          </a>
        {/if}
      </p>
    {/each}
  </div>
</details>
