import type { Node, ObjectExpression, Program, Property } from 'estree';
import { walk } from 'zimmerframe';
import { ANY_STATE, arrowsFor, arrowsOf } from '../core/arrows.ts';
import type { Game } from '../core/game.ts';
import { choiceName, type ArrowLines, type Kit, type Listing } from '../inspector/kit.ts';
import { kindsOf } from './highlight.ts';
import { sourcesOf } from './sources.ts';
import { paramsOf, parse, rulesIn, spanOf } from '../sandbox/syntax.ts';

type Listings = Pick<Kit, 'listings' | 'arrowLines'>;

function keyOf(property: Property): string {
  return property.key.type === 'Identifier'
    ? property.key.name
    : String((property.key as { value?: unknown }).value);
}

function propertiesOf(node?: Node): Property[] {
  return node?.type === 'ObjectExpression'
    ? node.properties.filter((part) => part.type === 'Property')
    : [];
}

function propertyAt(node: Node | undefined, [key, ...rest]: string[]): Property | undefined {
  const found = propertiesOf(node).find((property) => keyOf(property) === key);
  return rest.length > 0 ? propertyAt(found?.value, rest) : found;
}

/** The object handed to `setup(…)` or `.createMachine(…)`. */
function argumentOf(program: Program, name: string): ObjectExpression | undefined {
  let found: ObjectExpression | undefined;
  walk(program as Node, null, {
    CallExpression({ callee, arguments: [first] }, { next }) {
      const called = callee.type === 'MemberExpression' ? callee.property : callee;
      if (
        called.type === 'Identifier' &&
        called.name === name &&
        first?.type === 'ObjectExpression'
      )
        found = first;
      next();
    },
  });
  return found;
}

function linesOfArrow(node: Node): ArrowLines {
  const { line, lastLine } = spanOf(node);
  const lineOf = (key: string): number => spanOf(propertyAt(node, [key]) ?? node).line;
  return { line, lastLine, guardLine: lineOf('guard') };
}

/** The words of a type such as `'win' | 'lose'`. */
function choicesOf(type: string | undefined, sources: Map<string, string>): string[] | undefined {
  const union = new RegExp(`type ${type} =((?:[\\s|]*'[^']*')+);`).exec(
    [...sources.values()].join('\n'),
  );
  return union?.[1].match(/'[^']*'/g)?.map((word) => word.slice(1, -1));
}

/** Cuts a game's real source into the pieces that the code panel shows. */
export function listingsOf(game: Game, sources: Map<string, string>): Listings {
  const { listings, arrowLines }: Listings = { listings: {}, arrowLines: {} };

  for (const [file, source] of sources) {
    const program = parse(source);
    const lines = source.split('\n');
    const kinds = kindsOf(source);

    const cut = (node: Node): Listing => {
      const { line, lastLine } = spanOf(node);
      const indent = lines[line - 1].search(/\S/);
      const part = (all: string[]): string =>
        all
          .slice(line - 1, lastLine)
          .map((text) => text.slice(indent))
          .join('\n');
      return { file, line, text: part(lines), kinds: part(kinds) };
    };

    for (const rule of file.includes('/rules/') ? rulesIn(program) : []) {
      const { name } = rule.id;
      if (listings[name])
        throw new Error(`src/games/${file}: a second rule is called ${name}. Rename one.`);
      const returned = /\):\s*(\w+)\s*\{$/.exec(
        source.slice(spanOf(rule).start, spanOf(rule.body).start + 1),
      )?.[1];
      listings[name] = {
        ...cut(rule),
        params: paramsOf(rule, source),
        choices: choicesOf(returned, sources),
      };
    }

    for (const kind of ['guard', 'action']) {
      for (const property of propertiesOf(
        propertyAt(argumentOf(program, 'setup'), [`${kind}s`])?.value,
      )) {
        listings[`${kind}:${keyOf(property)}`] = cut(property);
      }
    }

    const config = argumentOf(program, 'createMachine');
    for (const arrow of config ? arrowsOf(game.machine) : []) {
      const state = arrow.from === ANY_STATE ? [] : ['states', arrow.from];
      const choice = propertyAt(config, [
        ...state,
        ...(arrow.event ? ['on', arrow.event] : ['always']),
      ]);
      if (!choice)
        throw new Error(
          `src/games/${file}: write the transition ${arrow.id} out inside createMachine.`,
        );
      const index = arrowsFor(game.machine, arrow.from, arrow.event).indexOf(arrow);
      listings[choiceName(arrow)] = cut(choice);
      arrowLines[arrow.id] = linesOfArrow(
        choice.value.type === 'ArrayExpression'
          ? (choice.value.elements[index] ?? choice)
          : choice.value,
      );
    }
  }
  return { listings, arrowLines };
}

const listed = new Map<Game, Listings>();

export function codeOf(game: Game): Listings {
  const code = listed.get(game) ?? listingsOf(game, sourcesOf(game.id));
  listed.set(game, code);
  return code;
}
