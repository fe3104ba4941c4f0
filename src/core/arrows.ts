import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import type { GameEvent } from './game.ts';

/** The source of an arrow that every state has. */
export const ANY_STATE = '*';

/** A transition of a machine, as plain data. One with no `event` is taken by the machine itself. */
export interface Arrow {
  id: string;
  from: string;
  to: string;
  event?: string;
  guard?: string;
  actions: string[];
}

const known = new WeakMap<AnyStateMachine, Map<AnyTransitionDefinition, Arrow>>();

function readArrows(node: AnyStateNode, from: string): [AnyTransitionDefinition, Arrow][] {
  return [...[...node.transitions.values()].flat(), ...(node.always ?? [])].map((definition) => {
    const to = definition.target?.[0].key ?? from;
    const event = definition.eventType || undefined;
    const guard = definition.guard as string | undefined;
    const actions = definition.actions as string[];
    return [definition, { id: `${from}.${guard ?? event ?? to}`, from, to, event, guard, actions }];
  });
}

export function arrowsByDefinition(machine: AnyStateMachine): Map<AnyTransitionDefinition, Arrow> {
  let arrows = known.get(machine);
  if (!arrows) {
    const own = Object.values(machine.states).flatMap((node) => readArrows(node, node.key));
    arrows = new Map([...own, ...readArrows(machine.root, ANY_STATE)]);
    known.set(machine, arrows);
  }
  return arrows;
}

export function arrowsOf(machine: AnyStateMachine): Arrow[] {
  return [...arrowsByDefinition(machine).values()];
}

/** The arrows that `event` may take from a state, in the order they are tried. */
export function arrowsFor(machine: AnyStateMachine, state: string, event?: string): Arrow[] {
  return arrowsOf(machine).filter(
    (arrow) => arrow.event === event && (arrow.from === state || arrow.from === ANY_STATE),
  );
}

interface Args {
  context: object;
  event: GameEvent;
}

export function runGuard(machine: AnyStateMachine, name: string, args: Args): boolean {
  return (machine.implementations.guards[name] as (args: Args) => boolean)(args);
}

/** The context after one named `assign` action. */
export function runAction(machine: AnyStateMachine, name: string, args: Args): object {
  const action: unknown = machine.implementations.actions[name];
  return { ...args.context, ...(action as { assignment(args: Args): object }).assignment(args) };
}

export function isOpen(machine: AnyStateMachine, arrow: Arrow, args: Args): boolean {
  return !arrow.guard || runGuard(machine, arrow.guard, args);
}
