import { fingerprintOf } from '../../core/fingerprint.ts';
import { ANY_STATE } from '../../core/step.ts';
import { declaredAs, endsGame, guardsOf, arrowKey, type Program } from '../../languages/program.ts';
import { tableFigure } from '../../game-file/table/table-figure.ts';
import { binned, winBars } from '../../game-file/playtest/bars.ts';
import type { PlaytestReport } from '../../game-file/playtest/playtest.ts';
import type { TestRun } from '../../game-file/tests.ts';
import { aboutOf } from '../../game-file/words.ts';
import type { Translate } from '../../site/language/translate.ts';
import { chartFigure } from '../../chart/chart-figure.ts';
import { flowFigure } from '../../chart/flow-figure.ts';
import { flowchartOf } from '../../chart/flow.ts';
import { isSmallEnoughToDraw } from '../draw/diagram-layout.ts';
import type { RunningFile } from '../live/live-file.svelte.ts';
import type { Part } from '../../game-file/table/parts.ts';
import type { KeptMatch } from '../projects/matches.ts';
import { barsFigure } from './bars-figure.ts';
import type { ReportBlock } from './blocks.ts';
import { ratesFigure } from './rates-figure.ts';
import { asEssay, asNumberedSections } from './shapes.ts';

export interface ReportData {
  running: RunningFile;
  team: string;
  isEssay: boolean;
  tests?: TestRun;
  playtest?: PlaytestReport;
  matches?: KeptMatch[];
  /** One whose record can no longer be played has no `parts`. */
  pictures: { parts?: Part[]; caption: string }[];
}

/** A flowchart with more lines takes seconds to lay out, and cannot be read on a page. */
const MAX_LINES = 160;

const text = (words: string): ReportBlock => ({ kind: 'text', text: words });

const question = (name: string, t: Translate): ReportBlock => ({
  kind: 'question',
  name,
  text: t(`report.${name}Question`),
});

function rules(program: Program, t: Translate): ReportBlock[] {
  const items = guardsOf(program.machine).flatMap(
    (name) => declaredAs(program, name)?.comment || [],
  );
  return [text(aboutOf(program)), { kind: 'list', items }, question('rules', t)];
}

/** The state chart and the flowchart, unless the machine is too large to lay out on the page. */
export function charts(
  { chart, flow, title, program }: RunningFile,
  t: Translate,
): [ReportBlock, ReportBlock] {
  if (!isSmallEnoughToDraw(program.machine) || flowchartOf(flow, t).lines.length > MAX_LINES)
    return [text(t('report.tooLarge')), text(t('report.tooLarge'))];
  const figure = (drawn: ReturnType<typeof flowFigure>, caption: string): ReportBlock => ({
    kind: 'figure',
    figure: drawn,
    caption,
    file: `${title} ${caption}`.trim(),
  });
  return [
    figure(chartFigure(chart, flow), t('panel.chart')),
    figure(flowFigure(flow, t), t('flow.title')),
  ];
}

function statesAndArrows(
  { machine }: Program,
  tests: TestRun | undefined,
  t: Translate,
): ReportBlock[] {
  const { initial, states, arrows } = machine;
  const head = (...keys: string[]): string[] => keys.map((key) => t(`report.${key}`));
  const stateRows = states.map((state) => {
    const roles = [state.name === initial && t('draw.first'), endsGame(state) && t('draw.last')];
    return [
      state.name,
      state.description ?? '',
      roles.filter(Boolean).join(' · '),
      state.entry.join(', '),
      state.exit.join(', '),
    ];
  });
  const arrowRows = arrows.map((arrow) => [
    arrow.from === ANY_STATE ? t('chart.anyState') : arrow.from,
    arrow.event ?? t('draw.automatic'),
    arrow.guard ?? '',
    arrow.actions.join(', '),
    arrow.target ?? t('draw.stays'),
    t(tests && !tests.untested.includes(arrowKey(arrows, arrow)) ? 'flow.yes' : 'flow.no'),
  ]);
  return [
    { kind: 'table', head: head('state', 'meaning', 'role', 'entry', 'exit'), rows: stateRows },
    {
      kind: 'table',
      head: head('from', 'event', 'guard', 'actions', 'to', 'tested'),
      rows: arrowRows,
    },
  ];
}

function testResults(tests: TestRun | undefined, arrows: number, t: Translate): ReportBlock[] {
  if (!tests?.results.length) return [text(t('report.noTests'))];
  const { results, untested } = tests;
  const rows = results.map(({ name, record, expects, failure }) => [
    name,
    record.replace(/.*moves=/, '').replaceAll(',', ', '),
    failure ? `✗ ${t(failure)}` : `✓ ${t(expects ? 'report.passes' : 'tests.idle')}`,
  ]);
  return [
    text(
      t('tests.passing', {
        passed: results.filter(({ failure }) => !failure).length,
        all: results.length,
      }),
    ),
    text(t('tests.taken', { taken: arrows - untested.length, arrows })),
    { kind: 'table', head: ['test', 'moves', 'result'].map((key) => t(`report.${key}`)), rows },
  ];
}

function playtestFigures(playtest: PlaytestReport | undefined, t: Translate): ReportBlock[] {
  if (!playtest) return [text(t('report.noPlaytest'))];
  const { games, moves, findings, neverReached, lengths, wins } = playtest;
  const items = findings.map(({ kind, text: why }) => `${t(`playtest.${kind}`)}: ${t(why)}`);
  if (findings.length === 0) items.push(t('playtest.clean'));
  if (neverReached.length > 0) items.push(t('playtest.neverReached', { states: neverReached }));
  const plots = Object.entries({
    lengths: lengths.length > 0 ? binned(lengths) : [],
    wins: winBars(wins, t),
  });
  return [
    text(`${t('playtest.played', { games, moves })} ${t('playtest.random')}`),
    { kind: 'list', items },
    ...plots
      .filter(([, bars]) => bars.length > 0)
      .map(([name, bars]): ReportBlock => ({
        kind: 'figure',
        figure: barsFigure(bars),
        caption: t(`playtest.${name}`),
      })),
  ];
}

function matchFigures(matches: KeptMatch[], source: string, t: Translate): ReportBlock[] {
  if (matches.length === 0) return [];
  const nameOf = ({ opponent, games, of }: KeptMatch): string =>
    `${t('computer.row', { opponent, games })} ${of === fingerprintOf(source) ? '' : t('computer.old')}`.trim();
  const figure = ratesFigure(matches.map((match) => [nameOf(match), match]));
  return [text(t('computer.legend')), { kind: 'figure', figure, caption: t('computer.results') }];
}

function moments(pictures: ReportData['pictures'], t: Translate): ReportBlock[] {
  if (pictures.length === 0) return [text(t('report.noPictures'))];
  return pictures.map(({ parts, caption }) =>
    parts
      ? { kind: 'figure', figure: tableFigure(parts, t), caption }
      : text(t('report.pictureGone', { caption })),
  );
}

/**
 * Fills in whatever can be worked out from the game. The rest is left as questions for the
 * students.
 */
export function reportOf(
  { running, team, isEssay, tests, playtest, matches = [], pictures }: ReportData,
  t: Translate,
): ReportBlock[] {
  const { program, title, source, lang } = running;
  const [chart, flowchart] = charts(running, t);
  const sections: Record<string, ReportBlock[]> = {
    rules: rules(program, t),
    chart: [text(t('report.chartLegend')), chart],
    flowchart: [text(t('report.flowLegend')), flowchart],
    tables: statesAndArrows(program, tests, t),
    code: [{ kind: 'code', source, lang }],
    tests: testResults(tests, program.machine.arrows.length, t),
    playtest: [...playtestFigures(playtest, t), ...matchFigures(matches, source, t)],
    pictures: moments(pictures, t),
  };
  const blocksOf = (name: string): ReportBlock[] =>
    (sections[name] ?? [question(name, t)]).filter((block) =>
      block.kind === 'list' ? block.items.length > 0 : !('text' in block) || block.text,
    );
  return [
    { kind: 'title', text: title || t('studio.untitled') },
    text(t('report.by', { team: team.trim() || '＿'.repeat(16) })),
    ...(isEssay ? asEssay : asNumberedSections)(blocksOf, t),
  ];
}
