import type { AnyStateMachine, AnyStateNode } from 'xstate';

/** What one state has that can be neither drawn nor replayed, with what to write instead. */
function troubleIn(node: AnyStateNode): string | undefined {
  const [inner] = node.parent ? Object.keys(node.states) : [];
  const transitions = [...[...node.transitions.values()].flat(), ...(node.always ?? [])];
  const wildcard = [...node.transitions.keys()].find((event) => event.endsWith('*'));
  if (node.type === 'parallel') {
    return 'is parallel. A game is in one state at a time: keep the other part in the context.';
  }
  if (node.type === 'history') {
    return 'is a history state. Keep the state to return to in the context, and test it in a guard.';
  }
  if (inner) {
    return `has states inside it. Move "${inner}" and the others up beside it, and aim its arrows at them.`;
  }
  if (node.after.length > 0) {
    return 'has "after", and a game has no clock. Use "always", or an event such as "timeout".';
  }
  if (node.invoke.length > 0) {
    return 'has "invoke", which a record cannot replay. Do that work in an action.';
  }
  if (wildcard) return `listens for "${wildcard}". List each event by its name.`;
  if (transitions.some(({ target = [] }) => target.length > 1)) {
    return 'has an arrow with several targets. Give it one.';
  }
  if (transitions.some(({ target }) => target?.[0] === node.machine.root)) {
    return 'has an arrow to the machine itself. Aim it at a state.';
  }
  if (node.initial?.actions.length) {
    return 'has actions under "initial". Make them the "entry" of its first state.';
  }
  return undefined;
}

/** Throws, with the fix, unless the machine is one flat list of states. */
export function requireFlat(machine: AnyStateMachine): void {
  const states = Object.values(machine.states);
  if (states.length === 0) throw new Error('The machine has no states. List them under "states".');
  for (const node of [machine.root, ...states]) {
    const trouble = troubleIn(node);
    const who = node.parent ? `The state "${node.key}"` : 'The machine';
    if (trouble) throw new Error(`${who} ${trouble}`);
  }
}
