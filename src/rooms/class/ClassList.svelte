<script lang="ts" module>
  import type { TeacherState } from './messages.ts';

  type Where = TeacherState['whereabouts'][string] | undefined;

  const SLOW_MINUTES = 5;

  /** Long at a task or an exercise that is not passed. It is a guess, and is shown as one. */
  const isSlow = (where: Where): boolean =>
    where !== undefined &&
    !where.passed &&
    where.minutes >= SLOW_MINUTES &&
    (where.stage === 'task' || /^(exercises|make)\/./.test(where.page));

  const needOf = (where: Where): number => (where?.stuck ? 2 : Number(isSlow(where)));
</script>

<script lang="ts">
  import People from '../parts/People.svelte';
  import { OPENER, type Person } from '../wire/letters.ts';
  import type { BarProps } from './bar.ts';

  const { room, pages, t }: Pick<BarProps<TeacherState>, 'room' | 'pages' | 't'> = $props();
  const whereOf = ({ id }: Person): Where => room.state?.whereabouts[id];
  const students = $derived(
    (room.state?.company.people ?? [])
      .filter(({ id }) => id !== OPENER)
      .toSorted((one, other) => needOf(whereOf(other)) - needOf(whereOf(one))),
  );
</script>

<p class="soft small">{t(students.length > 0 ? 'class.private' : 'class.nobody')}</p>
<People {room} people={students} opener={t('class.leads')} {t}>
  {#snippet about(person)}
    {const where = $derived(whereOf(person))}
    {#if where}
      <span class="where">
        {#if where.stuck}
          <span class="badge">{t('class.isStuck')}</span>
        {:else if isSlow(where)}
          <span class="tag">{t('class.isSlow', { minutes: where.minutes })}</span>
        {/if}
        {[
          pages[where.page]?.title ?? t('class.otherPage'),
          where.stage && t.find(`stage.${where.stage}`),
          where.passed && `✓ ${t('lesson.done')}`,
          t(where.following ? 'class.withYou' : 'class.onTheirOwn'),
        ]
          .filter(Boolean)
          .join(' · ')}
      </span>
    {/if}
  {/snippet}
</People>
