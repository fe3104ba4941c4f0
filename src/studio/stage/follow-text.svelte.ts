import { untrack } from 'svelte';
import type { OpenProject } from '../projects/open-project.svelte.ts';
import type { FileSession } from './file-session.svelte.ts';

/** Long enough to skip the repeats of a held key. */
const PAUSE_MS = 50;

/** Replays a session's game whenever a project's text rests. `ran` is the last text that did run. */
export function followText(session: FileSession, project: OpenProject, ran?: string): void {
  if (ran !== undefined) session.fallBackOn(ran);
  let given = project.code;
  void session.edit(given);

  $effect(() => {
    const { code } = project;
    if (code === given) return;
    const timer = setTimeout(() => session.edit((given = code)), PAUSE_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => void (session.behind = session.verdict?.source !== project.code));

  $effect(() => {
    const { staged, verdict } = session;
    if (staged && verdict) untrack(() => project.noteRun(staged.source, staged.title));
  });
}
