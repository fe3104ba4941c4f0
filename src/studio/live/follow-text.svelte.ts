import { dequal } from 'dequal/lite';
import { untrack } from 'svelte';
import type { FileMachine } from '../../languages/program.ts';
import type { OpenProject } from '../projects/open-project.svelte.ts';
import type { LiveFile } from './live-file.svelte.ts';
import { recordRenamer } from './renamed-event.ts';

/** Long enough to skip the repeats of a held key. */
const PAUSE_MS = 50;

/** The report's pictures and the game on the table are records, which name their events. */
function renameInRecords(
  file: LiveFile,
  project: OpenProject,
  rename: (record: string) => string,
): void {
  const moments = project.moments.map((moment) => ({ ...moment, record: rename(moment.record) }));
  if (!dequal(moments, project.moments)) project.annotate({ moments });
  if (rename(file.record) !== file.record) void file.openRecord(rename(file.record));
}

/** Replays a file's game whenever typing pauses. `ran` is the project's last text that did run. */
export function followText(file: LiveFile, project: OpenProject, ran?: string): void {
  if (ran !== undefined) file.fallBackOn(ran);
  const opened = ran ?? project.code;
  let given = project.code;
  void file.replayWith(given);

  $effect(() => {
    const { code } = project;
    if (code === given) return;
    const timer = setTimeout(() => {
      given = code;
      void file.replayWith(code);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    file.isBehind = file.latest?.source !== project.code;
  });

  $effect(() => {
    const { running, latest } = file;
    // At each edit too: after a reload, a renamed event is found by comparing with this text.
    void project.code;
    const source = latest ? running?.source : opened;
    if (source !== undefined) untrack(() => project.noteRun(source, running?.title ?? ''));
  });

  let lastMachine: FileMachine | undefined;
  $effect(() => {
    const machine = file.latest?.program?.machine ?? lastMachine;
    const rename = lastMachine && machine && recordRenamer(lastMachine, machine);
    lastMachine = machine;
    if (rename) untrack(() => renameInRecords(file, project, rename));
  });
}
