<script lang="ts">
  import { untrack } from 'svelte';
  import type { Kept } from '../kept-rooms.ts';
  import { Room } from '../room.svelte.ts';
  import type { BarProps } from './bar.ts';
  import type { TeacherState } from './messages.ts';
  import StudentBar from './StudentBar.svelte';
  import TeacherBar from './TeacherBar.svelte';
  import { Teacher, type Lesson } from './teacher.ts';

  interface Props extends Omit<BarProps<object>, 'room' | 'leave'> {
    key: string;
    kept: Kept;
    isNew: boolean;
    gone: () => void;
  }

  const props: Props = $props();
  const { key, kept, isNew, gone, pages, locale, t } = untrack(() => props);
  const room = new Room<TeacherState>(
    key,
    kept,
    (lesson) => new Teacher(lesson as unknown as Lesson),
  );
  const leave = (): void => void room.leave().then(gone);

  /** Lessons and games fill the window below `--header`, so that must take in this bar. */
  function makeRoom(bar: HTMLElement): () => void {
    const { style } = document.querySelector('main') as HTMLElement;
    const observer = new ResizeObserver(() =>
      style.setProperty('--header', `${bar.getBoundingClientRect().bottom + scrollY}px`),
    );
    observer.observe(bar);
    return () => {
      observer.disconnect();
      style.removeProperty('--header');
    };
  }
</script>

<section
  class={['live-class', { cut: room.status !== 'connected' }]}
  aria-label={t('class.title')}
  {@attach makeRoom}
>
  {#if room.isOpener}
    <TeacherBar {room} {pages} {locale} {leave} {isNew} {t} />
  {:else}
    <StudentBar {room} {pages} {locale} {leave} {t} />
  {/if}
</section>
