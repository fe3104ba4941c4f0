import { on } from 'svelte/events';
import { loadProject, storeProject, type Project } from './projects.ts';
import { keepVersion } from './versions.ts';

const BETWEEN_VERSIONS_MS = 3 * 60_000;
/** One change that takes away this much of the text may be a slip. */
const MUCH = 0.3;

/** A project that is being worked on. It is saved at each key. Make it while a component starts. */
export class OpenProject {
  readonly id: string;
  #project = $state.raw() as Project;
  /** When this page last kept a version. Its first change keeps one. */
  #keptAt = -Infinity;

  /** False while the text will not outlast this tab. */
  stored = $state(true);
  readonly code = $derived(this.#project.code);
  readonly name = $derived(this.#project.name);
  readonly others = $derived(this.#project.others ?? []);

  constructor(id: string, project: Project) {
    [this.id, this.#project] = [id, project];
    // A page that Back brings out of the browser's cache has missed its `storage` events.
    for (const type of ['storage', 'pageshow'])
      $effect(() => on(window, type, () => this.#catchUp()));
  }

  change(code: string): void {
    if (code === this.code) return;
    this.#catchUp();
    const isDue = performance.now() - this.#keptAt > BETWEEN_VERSIONS_MS;
    if (isDue || code.length < this.code.length * (1 - MUCH)) this.keep();
    this.#store({ code, time: Date.now() });
  }

  /** Keeps the text as it is now among the earlier versions. */
  keep(): void {
    keepVersion(this.id, { code: this.code, time: this.#project.time });
    this.#keptAt = performance.now();
  }

  /** Notes the last text that ran, and its title. */
  noteRun(source: string, title: string): void {
    this.#catchUp();
    const name = title || this.name;
    const ran = source === this.code ? undefined : source;
    // A project that another tab has deleted comes back only if it is typed in.
    if (!loadProject(this.id) || (ran === this.#project.ran && name === this.name)) return;
    this.#store({ ran, name });
  }

  /** Takes on what another tab has written. */
  #catchUp(): void {
    const stored = loadProject(this.id);
    if (!stored) return;
    if (stored.code !== this.code) this.#keptAt = -Infinity;
    this.#project = stored;
  }

  #store(changes: Partial<Project>): void {
    this.#project = { ...this.#project, ...changes };
    this.stored = storeProject(this.id, this.#project);
  }
}
