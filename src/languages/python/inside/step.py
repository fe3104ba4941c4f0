"""Makes one player's move, and lists the next player's. languages/simulation.ts has the request."""

from collections.abc import Callable

from .chance import chance
from .host import ask, to_json
from .offers import Offers
from .picker import Picker
from .protocol import Event, StepRequest
from .simulation import Simulation

MAX_PAUSES = 1000
# For sampling a large range. It is fixed, so that a position has one list of moves.
NUMBERS_SEED = 20_260_101


def _legal_moves(simulation: Simulation, only: list[Event] | None = None) -> list[Event]:
    offers = Offers(simulation.show(simulation.turn()), Picker(NUMBERS_SEED), True)
    return [
        offer.event(value)
        for offer in offers.all
        for value in offer.values
        if (only is None or offer.event(value) in only)
        and simulation.arrow_for(offer.name, (value,))
    ]


def _move_and_wait(
    simulation: Simulation, event: Event | None, on_move: Callable[[], object]
) -> int:
    before = simulation.state
    if event and not simulation.try_move(event):
        raise ValueError('The move is refused.')
    if event:
        on_move()
    # A player gets one move in each pause.
    has_had_move = event is not None and simulation.state == before
    pauses = 0
    while simulation.current.has_delay and not simulation.current.is_over and pauses < MAX_PAUSES:
        if not has_had_move and _legal_moves(simulation):
            break
        if not simulation.try_move({'type': 'after'}):
            break
        on_move()
        has_had_move = False
        pauses += 1
    return pauses


def step(begin: Callable[[str, str], Simulation], request: StepRequest) -> str:
    """`begin` makes a simulation from a state and a saved game."""
    simulation = begin(request['state'], request['game'])
    pauses = _move_and_wait(simulation, request.get('event'), lambda: ask('onMove'))
    ending = simulation.ending()
    saved = simulation.game.save()
    is_listed = 'lists' in request and not ending
    moves = _legal_moves(simulation, request.get('only')) if is_listed else []

    def outcome_of(move: Event) -> dict[str, object]:
        trial = begin(simulation.state, saved)
        rolls = chance.total_rolls
        _move_and_wait(trial, move, lambda: None)
        ask('onMove')
        return {'usesChance': chance.total_rolls > rolls, 'ending': trial.ending()}

    return to_json(
        {
            'state': simulation.state,
            'game': saved,
            'pauses': pauses,
            'player': simulation.turn(),
            'ending': ending,
            'moves': moves,
            'outcomes': list(map(outcome_of, moves)) if request.get('lists') == 'outcomes' else [],
        }
    )
