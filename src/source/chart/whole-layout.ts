import ELK, { type ElkNode, type ElkPoint, type ElkShape } from 'elkjs/lib/elk.bundled.js';
import type { Box, Drawing, Link, Point } from './chart.ts';
import type { Bundle, SizedNode } from './graph.ts';

/** At the left of a label, for the number of a step. */
const BADGE_ROOM = 24;

const OPTIONS = {
  algorithm: 'layered',
  'elk.direction': 'DOWN',
  'elk.padding': '[top=6,left=6,bottom=6,right=6]',
  // States keep the order of the source, so the game reads from top to bottom.
  'elk.layered.cycleBreaking.strategy': 'MODEL_ORDER',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.spacing.nodeNodeBetweenLayers': '14',
  'elk.spacing.edgeEdge': '16',
  'elk.spacing.edgeLabel': '4',
  'elk.spacing.nodeSelfLoop': '20',
};

const pointOf = ({ x, y }: ElkPoint): Point => [Math.round(x), Math.round(y)];
const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }: ElkShape): Box => [
  ...pointOf({ x, y }),
  width,
  height,
];

/** Lays out any machine, with no help from its author. */
export async function layOutWhole(nodes: SizedNode[], bundles: Bundle[]): Promise<Drawing> {
  const graph: ElkNode = await new ELK().layout({
    id: '(machine)',
    layoutOptions: OPTIONS,
    children: nodes.map(({ id, width, height }) => ({ id, width, height })),
    edges: bundles.map(({ from, to, arrows, width, height }) => ({
      id: `${from} ${to}`,
      sources: [from],
      targets: [to],
      labels: [{ text: arrows.join(), width: width + BADGE_ROOM, height }],
    })),
  });
  const { children = [], edges = [], width = 0, height = 0 } = graph;

  const links = edges.map(({ sections = [], labels = [] }, index): Link => {
    const [{ startPoint, bendPoints = [], endPoint }] = sections;
    const [x, y, width, height] = boxOf(labels[0]);
    return {
      arrows: bundles[index].arrows,
      points: [startPoint, ...bendPoints, endPoint].map(pointOf),
      badge: [x + BADGE_ROOM / 2 - 2, y + height / 2],
      room: [x + BADGE_ROOM, y, width - BADGE_ROOM, height],
      align: [0, 0.5],
    };
  });
  return {
    width: Math.ceil(width),
    height: Math.ceil(height),
    nodes: nodes.map(({ id, label, kind, states }, index) => ({
      id,
      label,
      kind,
      states,
      box: boxOf(children[index]),
    })),
    links,
  };
}
