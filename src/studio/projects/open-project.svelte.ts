import { onDestroy } from 'svelte';
import { onChange } from '../../storage/changes.ts';
import { listTabKeys } from '../../storage/list-keys.ts';
import { mergeMatches, type KeptMatch } from './matches.ts';
import { linesOnlyIn } from './merge-lines.ts';
import { mergeImported, mergeProjects, resolveConflict } from './merge-projects.ts';
import { withParagraph } from './paragraphs.ts';
import {
  asShared,
  forFile,
  withCode,
  withReportNotes,
  type Project,
  type ProjectText,
  type ReportNotes,
} from './project.ts';
import { keyOf, loadProject, scopeOf, storeProject } from './projects.ts';
import { keepVersion } from './versions.ts';

const BETWEEN_VERSIONS_MS = 3 * 60_000;
/**
 * A change that deletes this fraction of the text may be an accident, so a version is saved first.
 */
const LARGE_DELETION = 0.3;

function fractionDeleted(old: string, text: string): number {
  const lines = old.split('\n');
  const lost = linesOnlyIn(old, text);
  // Any keystroke changes one line, which may be the whole of a short text. So count characters
  // then.
  return lost > 1 ? lost / lines.length : 1 - text.length / old.length;
}

/** The project being edited. It is saved at each keystroke. Make it while a component starts. */
export class OpenProject {
  readonly id: string;
  /** When this page last saved a version. The first change always saves one. */
  #lastVersionAt = -Infinity;
  /** The text came from another tab, which is the one to note whether it runs. */
  #isFromOtherTab = false;
  /** False for a lesson's file until it is first changed. */
  #wasStored: boolean;
  #writes = 0;

  data = $state.raw() as Project;
  /** False while the text is stored only for this tab, and will be lost when it closes. */
  stored = $state(true);
  /** Another tab has deleted it. */
  deleted = $state(false);

  readonly code = $derived(this.data.code);
  readonly name = $derived(this.data.name);
  readonly team = $derived(this.data.team ?? '');
  readonly moments = $derived(this.data.moments ?? []);
  readonly paragraphs = $derived(this.data.paragraphs ?? {});
  readonly matches = $derived(this.data.matches ?? []);
  readonly isEssay = $derived(this.data.isEssay ?? false);
  readonly unmerged = $derived(this.data.unmerged ?? []);

  constructor(id: string, project: Project, wasStored: boolean) {
    this.id = id;
    this.data = project;
    this.#wasStored = wasStored;
    this.stored = !listTabKeys(keyOf(id)).includes(keyOf(id));
    onDestroy(
      onChange(
        () => keyOf(id),
        () => void this.#reload(),
      ),
    );
  }

  /** The storage key for its versions and for its per-tab data. */
  get scope(): string {
    return scopeOf(this.id);
  }

  change(code: string): void {
    if (code === this.code) return;
    const before = this.data;
    const isDue = performance.now() - this.#lastVersionAt > BETWEEN_VERSIONS_MS;
    if (isDue || fractionDeleted(before.code, code) > LARGE_DELETION) void this.keep();
    this.#isFromOtherTab = false;
    this.#store(withCode(before, code));
  }

  /** Keeps the text as it is now among the earlier versions. Returns false if there is no room. */
  keep(): Promise<boolean> {
    this.#lastVersionAt = performance.now();
    return keepVersion(this.scope, this.data);
  }

  /** Notes the last text that ran, and its title. */
  noteRun(source: string, title: string): void {
    const name = title || this.name;
    const ran = source === this.code ? undefined : source;
    // A project that another tab has deleted comes back only if it is typed in.
    if (this.#isFromOtherTab || this.deleted || !this.#wasStored) return;
    if (ran !== this.data.ran || name !== this.name) this.#store({ ...this.data, ran, name });
  }

  annotate(notes: ReportNotes): void {
    this.#store(withReportNotes(this.data, notes));
  }

  addMatch(match: KeptMatch): void {
    this.#store({ ...this.data, matches: mergeMatches([match], this.matches) });
  }

  writeParagraph(name: string, text: string): void {
    this.#store({ ...this.data, paragraphs: withParagraph(this.data.paragraphs, name, text) });
  }

  /** Returns the project as it goes into a file, and remembers its text for when a copy comes back. */
  share(): Project {
    if (!this.deleted) this.#store(asShared(this.data));
    return forFile(this.data);
  }

  merge(copy: Project): void {
    this.#replace(mergeImported(this.data, copy));
  }

  /** The text that the student has not chosen stays among the versions. */
  resolve(other: ProjectText, code: string): void {
    void keepVersion(this.scope, { code: other.code, time: Date.now() });
    this.#replace(resolveConflict(this.data, other, code));
  }

  #replace(project: Project): void {
    if (project.code !== this.code) void this.keep();
    this.#isFromOtherTab = false;
    this.#store(project);
  }

  /** Takes in what another tab has written. */
  async #reload(): Promise<void> {
    const writes = this.#writes;
    const stored = await loadProject(this.id);
    this.deleted = this.#wasStored && !stored && writes === this.#writes;
    if (!stored) return;
    const merged = mergeProjects(stored, this.data);
    if (merged.code !== this.code) {
      this.#lastVersionAt = -Infinity;
      this.#isFromOtherTab = true;
    }
    this.#wasStored = true;
    this.data = merged;
  }

  #store(project: Project): void {
    this.data = project;
    this.#writes++;
    this.#wasStored = true;
    this.deleted = false;
    void storeProject(this.id, project).then((isSaved) => (this.stored = isSaved));
  }
}
