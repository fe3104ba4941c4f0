"""Steps the flat machine as XState does, on a `game` that stays in the interpreter.

A property test holds the two equal. At anything unusual it raises, and XState makes that move.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from .live_game import LiveGame
from .protocol import Arrow, Event, Machine, State
from .rules import Rules

ANY_STATE = '*'
MAX_AUTOMATIC_ARROWS = 500
MAX_PLAYERS = 12


class Transition(NamedTuple):
    guard: str | None
    target: str
    # With the `exit` and `entry` actions.
    actions: list[str]


@dataclass
class Node:
    final: bool
    is_over: bool
    has_delay: bool
    # The automatic arrows are under None.
    on: dict[str | None, list[Transition]] = field(default_factory=lambda: {None: []})


def _transition_from(machine: Machine, source: State, arrow: Arrow) -> Transition:
    name = arrow.get('target')
    target = next((state for state in machine['states'] if state['name'] == name), source)
    actions = arrow['actions']
    if name and (name != arrow['from'] or arrow.get('reenter')):
        actions = source['exit'] + actions + target['entry']
    # A machine that is done leaves its final state.
    if target['final']:
        actions = actions + target['exit']
    return Transition(arrow.get('guard'), target['name'], actions)


def _node_of(machine: Machine, state: State) -> Node:
    node = Node(state['final'], state['final'] or 'over' in state['tags'], 'delay' in state)
    for source in (state['name'], ANY_STATE):
        for arrow in machine['arrows']:
            if arrow['from'] == source:
                transition = _transition_from(machine, state, arrow)
                node.on.setdefault(arrow.get('event'), []).append(transition)
    return node


def nodes_of(machine: Machine) -> dict[str, Node]:
    return {state['name']: _node_of(machine, state) for state in machine['states']}


class Simulation:
    def __init__(self, rules: Rules, nodes: dict[str, Node], state: str, saved: str) -> None:
        self._rules = rules
        self._nodes = nodes
        self.state = state
        self.current = nodes[state]
        self.game = LiveGame(rules, saved)
        # The states that moves have entered.
        self.visited: set[str] = set()

    def turn(self) -> int:
        if not self._rules.has('turn'):
            return 1
        player = self.game.read('turn', ())
        if type(player) is int and 1 <= player <= MAX_PLAYERS:
            return player
        # Once the game is over, it is nobody's turn.
        if self.current.is_over:
            return 1
        raise ValueError('That is no player.')

    def ending(self) -> dict[str, object] | None:
        if not self.current.is_over:
            return None
        return {'winner': self.game.read('winner', ()) if self._rules.has('winner') else None}

    def show(self, player: int) -> object:
        return self.game.read('show', (player, self.state))

    def arrow_for(self, name: str | None, args: tuple[object, ...]) -> Transition | None:
        """None if the move is refused."""
        for arrow in self.current.on.get(name, ()):
            if not arrow.guard or self.game.read(arrow.guard, args):
                return arrow
        return None

    def try_move(self, event: Event) -> bool:
        """False if it is refused."""
        args = (event['value'],) if 'value' in event else ()
        arrow = self.arrow_for(event['type'], args)
        if not arrow:
            return False
        self._take(arrow, args)
        for _ in range(MAX_AUTOMATIC_ARROWS):
            automatic = None if self.current.final else self.arrow_for(None, args)
            if not automatic or not self._take(automatic, args):
                self._rules.require_top_unchanged()
                return True
        raise RecursionError('The arrows go round.')

    def _take(self, arrow: Transition, args: tuple[object, ...]) -> bool:
        """False if nothing could have changed."""
        has_moved = arrow.target != self.state
        self.state = arrow.target
        self.current = self._nodes[arrow.target]
        self.visited.add(arrow.target)
        for name in arrow.actions:
            self.game.act(name, args)
        return has_moved or bool(arrow.actions)
