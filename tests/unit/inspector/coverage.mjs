// Runs guards and actions from the untouched source, and prints the lines that V8 saw run.
import { readFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { fileURLToPath } from 'node:url';

const session = new Session();
session.connect();
await session.post('Profiler.enable');
await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });

const { id, guards, actions, context, event } = JSON.parse(readFileSync(0, 'utf8'));
const { machine } = await import(`../../../src/games/${id}/machine.ts`);

await session.post('Profiler.takePreciseCoverage');
for (const name of guards) machine.implementations.guards[name]({ context, event });
actions.reduce(
  (context, name) => ({
    ...context,
    ...machine.implementations.actions[name].assignment({ context, event }),
  }),
  context,
);
const { result } = await session.post('Profiler.takePreciseCoverage');

const ran = result
  .filter(({ url }) => url.includes('/rules/'))
  .flatMap(({ url, functions }) => {
    const source = readFileSync(fileURLToPath(url), 'utf8');
    // Ranges nest, outermost first, so the last that holds a place has its count.
    const ranges = functions.flatMap((each) => each.ranges);
    const countAt = (offset) =>
      ranges.findLast((range) => range.startOffset <= offset && offset < range.endOffset)?.count;
    return [
      ...source.matchAll(
        /^ +(?:\} else )?(?=(if|for|while|return|const|let|continue|break)\b|[\w.[\]]+( [+-]?= |\.push|\.splice))/gm,
      ),
    ]
      .filter((found) => countAt(found.index + found[0].length) > 0)
      .map(
        (found) => `${url.split('/games/')[1]}:${source.slice(0, found.index).split('\n').length}`,
      );
  });
console.log(JSON.stringify(ran));
