import { commonAncestor, descendsFrom, historyAfterMerge, laterOf } from '../../storage/history.ts';
import { withoutUndefined } from '../../storage/schemas.ts';
import { mergeMatches } from './matches.ts';
import { mergeLines, textOf, type Hunk } from './merge-lines.ts';
import { mergeParagraphs } from './paragraphs.ts';
import {
  pruneBases,
  trackedCode,
  trackedReport,
  withBase,
  withFirstBase,
  type Project,
  type ProjectText,
} from './project.ts';

// A text replaces its own ancestor. Texts that have diverged are merged three ways. A text with a
// conflict, or with no known base, waits in `unmerged` for the student to choose.

const includesText = (one: ProjectText, other: ProjectText): boolean =>
  descendsFrom(trackedCode(one), trackedCode(other));

/** The text that both came from, if this browser has it. */
export function baseOf(project: Project, other: ProjectText): string | undefined {
  const revision = commonAncestor(trackedCode(project), trackedCode(other));
  return revision && project.bases?.[revision];
}

export const hunksOf = (project: Project, other: ProjectText): Hunk[] =>
  mergeLines(project.code, other.code, baseOf(project, other));

/** The project with `code` in place of its own text and `other`. */
function withMergedCode(project: Project, other: ProjectText, code: string): Project {
  const history = historyAfterMerge(trackedCode(project), trackedCode(other), code);
  const merged = { ...project, code, history };
  return { ...merged, unmerged: project.unmerged?.filter((text) => !includesText(merged, text)) };
}

/** The text that takes the place of both, or undefined if the student must choose. */
function automaticMerge(project: Project, other: ProjectText): string | undefined {
  const later = laterOf<ProjectText>(project, other, trackedCode);
  if (later) return later.code;
  if (project.code === other.code) return project.code;
  return baseOf(project, other) === undefined ? undefined : textOf(hunksOf(project, other));
}

function mergeText(project: Project, other: ProjectText): Project {
  const code = automaticMerge(project, other);
  if (code !== undefined) return withMergedCode(project, other, code);
  const { unmerged = [] } = project;
  if (unmerged.some((text) => includesText(text, other))) return project;
  const stillCurrent = unmerged.filter((text) => !includesText(other, text));
  return { ...project, unmerged: [...stillCurrent, { code: other.code, history: other.history }] };
}

function mergeNames(mine = '', theirs = ''): string {
  if (mine.includes(theirs)) return mine;
  return theirs.includes(mine) ? theirs : `${mine} / ${theirs}`;
}

function mergeReports(mine: Project, theirs: Project): Partial<Project> {
  const isNew = (moment: object): boolean =>
    !mine.moments?.some((own) => JSON.stringify(own) === JSON.stringify(moment));
  const { team, moments, isEssay } = laterOf(mine, theirs, trackedReport) ?? {
    team: mergeNames(mine.team, theirs.team),
    moments: [...(mine.moments ?? []), ...(theirs.moments ?? []).filter(isNew)],
    isEssay: mine.isEssay ?? theirs.isEssay,
  };
  const { text } = trackedReport({ ...mine, team, moments, isEssay });
  const reportHistory = historyAfterMerge(trackedReport(mine), trackedReport(theirs), text);
  const paragraphs = mergeParagraphs(mine.paragraphs, theirs.paragraphs);
  const matches = mergeMatches(mine.matches, theirs.matches);
  return { team, moments, isEssay, reportHistory, paragraphs, matches };
}

export function mergeProjects(mine: Project, theirs: Project): Project {
  const later = laterOf(mine, theirs, trackedCode) ?? mine;
  const start: Project = {
    ...theirs,
    ...withoutUndefined(mine),
    ...mergeReports(mine, theirs),
    history: mine.history,
    name: later.name || mine.name,
    ran: later.ran,
    time: Math.max(mine.time, theirs.time),
    bases: { ...theirs.bases, ...mine.bases },
    others: [...new Set([...(mine.others ?? []), ...(theirs.others ?? [])])],
    unmerged: [],
  };
  const texts = [theirs, ...(mine.unmerged ?? []), ...(theirs.unmerged ?? [])];
  return pruneBases(texts.reduce(mergeText, start));
}

/** The same, for a copy from a file. Whoever sent it may go on from that text, so it is a base. */
export const mergeImported = (mine: Project, imported: Project): Project =>
  mergeProjects(withFirstBase(mine), withBase(imported));

/** The student has chosen `code` in place of the project's text and `other`. */
export const resolveConflict = (project: Project, other: ProjectText, code: string): Project =>
  pruneBases({ ...withBase(withMergedCode(project, other, code), other), time: Date.now() });
