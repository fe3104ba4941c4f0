<script lang="ts">
  import type { Work } from '../course/progress.ts';
  import type { Translate } from '../site/language/translate.ts';
  import CopyField from '../site/widgets/CopyField.svelte';
  import { download } from '../site/browser/download.ts';
  import { writeCode, writeHandIn } from './hand-in.ts';
  import type { Homework } from './homework.ts';
  import { packAll, packHomework } from './pack.ts';
  import { keyOf, type Student } from './student.ts';

  interface Props {
    student?: Student;
    homework?: Homework;
    work: Record<string, Work>;
    /** How many items are not done. */
    left: number;
    t: Translate;
  }

  const { student, homework, work, left, t }: Props = $props();

  /** A code holds the work as it was, so it shows only while that is the same. */
  const current = $derived(JSON.stringify([student && keyOf(student), homework, work]));
  let made = $state.raw<{ code: string; of: string }>();

  function saveFile(who: Student): void {
    const file = new Blob([writeHandIn(packAll(who, homework))], { type: 'application/json' });
    download(`${who.class}-${who.seat}-${who.name}.faceup.json`, file);
  }

  async function showCode(who: Student): Promise<void> {
    const of = current;
    made = { code: await writeCode(packHomework(who, homework)), of };
  }
</script>

<section class="card">
  <h2>{t('homework.handIn')}</h2>
  {#if student}
    <p>{t('homework.how')}</p>
    {#if Object.keys(work).length === 0}
      <p class="problem">{t('homework.empty')}</p>
    {:else if left > 0}
      <p class="soft">{t('homework.unfinished', { count: left })}</p>
    {/if}
    <div class="row">
      <button class="primary once" onclick={() => saveFile(student)}>{t('homework.file')}</button>
      <button onclick={() => showCode(student)}>{t('homework.code')}</button>
    </div>
    {#if made?.of === current}
      <CopyField label={t('homework.codeLabel')} text={made.code} rows={4} {t} />
    {/if}
  {:else}
    <p class="soft">{t('homework.nameFirst')}</p>
  {/if}
</section>
