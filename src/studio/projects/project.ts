import * as z from 'zod/mini';
import {
  historyAfterEdit,
  historyAfterSharing,
  revisionsOf,
  type TrackedText,
} from '../../storage/history.ts';
import { lenient, listOf, recordOf } from '../../storage/schemas.ts';
import { storedTime } from '../../storage/stored-time.ts';
import { matchSchema } from './matches.ts';

const MAX_BASES = { count: 20, characters: 200_000 };
/** A file needs fewer, since whoever merges it has bases of their own. */
const MAX_BASES_IN_FILE = { count: 3, characters: 40_000 };

export const projectSchema = z.looseObject({
  code: z.string(),
  lang: lenient(z.literal('python')),
  /** What `code` came from. */
  history: lenient(z.string()),
  /** Earlier texts that another copy may also have come from, by revision. A merge starts from one. */
  bases: lenient(recordOf(z.string())),
  /** Texts that could not be merged without asking the student. */
  unmerged: lenient(listOf(z.object({ code: z.string(), history: lenient(z.string()) }))),
  /** The game's title, when it last ran. */
  name: z.catch(z.string(), ''),
  /** The last text that ran, kept while `code` does not run. */
  ran: lenient(z.string()),
  /** Texts from another device, which Versions offers. */
  others: lenient(listOf(z.string())),
  /** The text that it began as. */
  origin: lenient(z.object({ name: z.string(), code: z.string() })),
  /** For its report. */
  team: lenient(z.string()),
  moments: lenient(listOf(z.object({ record: z.string(), caption: z.string() }))),
  /** What `team`, `moments` and `isEssay` came from. */
  reportHistory: lenient(z.string()),
  paragraphs: lenient(recordOf(z.object({ text: z.string(), history: lenient(z.string()) }))),
  matches: lenient(listOf(matchSchema)),
  /** The report is laid out as a Taiwanese research essay. */
  isEssay: lenient(z.boolean()),
  /** Only for showing, and for the order of lists. */
  time: z.catch(storedTime, 0),
  created: lenient(storedTime),
});

export type Project = z.infer<typeof projectSchema>;
export type ProjectText = Pick<Project, 'code' | 'history'>;
export type ReportNotes = Pick<Project, 'team' | 'moments' | 'isEssay'>;

export const trackedCode = ({ code, history }: ProjectText): TrackedText => ({
  text: code,
  history,
});

export const trackedReport = ({
  team = '',
  moments = [],
  isEssay,
  reportHistory,
}: Project): TrackedText => ({
  text: JSON.stringify(isEssay ? [team, moments, isEssay] : [team, moments]),
  history: reportHistory,
});

/** Keeps the latest bases of the project's own ancestors. */
export function pruneBases(project: Project, most = MAX_BASES): Project {
  const { bases = {} } = project;
  const kept: [string, string][] = [];
  let characters = 0;
  for (const revision of revisionsOf(trackedCode(project))) {
    if (!Object.hasOwn(bases, revision)) continue;
    characters += bases[revision].length;
    if (kept.length === most.count || (kept.length > 0 && characters > most.characters)) break;
    kept.push([revision, bases[revision]]);
  }
  return { ...project, bases: Object.fromEntries(kept) };
}

/** Remembers a text as a base, because another copy has it too. */
export function withBase(project: Project, text: ProjectText = project): Project {
  const [revision] = revisionsOf(trackedCode(text));
  return { ...project, bases: { ...project.bases, [revision]: text.code } };
}

/** Others may have begun from the same first text, so it is a base. */
export const withFirstBase = (project: Project): Project =>
  revisionsOf(trackedCode(project)).length === 1 ? withBase(project) : project;

export function withCode(project: Project, code: string): Project {
  const history = historyAfterEdit(trackedCode(project), code);
  return { ...withFirstBase(project), code, history, time: Date.now() };
}

export function withReportNotes(project: Project, notes: ReportNotes): Project {
  const changed = { ...project, ...notes };
  const { text } = trackedReport(changed);
  return { ...changed, reportHistory: historyAfterEdit(trackedReport(project), text) };
}

/** The project to keep when its text leaves this browser. */
export function asShared(project: Project): Project {
  const history = historyAfterSharing(trackedCode(project));
  return pruneBases(withBase({ ...withFirstBase(project), history }));
}

export const forFile = (project: Project): Project => pruneBases(project, MAX_BASES_IN_FILE);
