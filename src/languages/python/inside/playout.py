"""Plays random moves for the playtest and the computer. languages/simulation.ts has the request."""

from .host import ask, to_json
from .offers import Offers
from .picker import Picker
from .protocol import Event, PlayoutRequest
from .result_json import result_to_json
from .simulation import Simulation
from .table_news import has_news


class Playout:
    # It outlasts a call that is stopped.
    tried: Event | None = None

    def __init__(self, simulation: Simulation, request: PlayoutRequest) -> None:
        self._simulation = simulation
        self._request = request
        self._picker = Picker(request['seed'])
        self._is_checked = request.get('isChecked', False)
        self._misses = 0

    def play(self) -> str:
        simulation = self._simulation
        request = self._request
        reused: dict[str, Offers] = {}
        moves: list[Event] = []
        players: list[int] = []
        Playout.tried = None

        if 'first' in request and simulation.try_move(request['first']):
            ask('onMove')
        while len(moves) < request['most'] and not simulation.current.is_over:
            player = simulation.turn()
            offers = reused.get(simulation.state) or self._offers_to(player)
            if request.get('reusesOffers'):
                reused[simulation.state] = offers
            move = self._make_any_move(offers)
            Playout.tried = None
            if not move:
                break
            moves.append(move)
            players.append(player)
            if not ask('onMove'):
                break

        reply: dict[str, object] = {'moves': moves, 'players': players, 'misses': self._misses}
        if simulation.current.is_over and len(moves) < request['most']:
            # The last table is drawn too, since that may crash.
            if self._is_checked:
                self._offers_to(simulation.turn())
            reply['ending'] = simulation.ending()
        reply['state'] = simulation.state
        reply['game'] = simulation.game.save() if self._is_checked else ''
        reply['visited'] = list(simulation.visited)
        reply['seed'] = self._picker.seed
        return to_json(reply)

    def _offers_to(self, player: int) -> Offers:
        table = self._simulation.show(player)
        offers = Offers(table, self._picker, False)
        offers.count += self._simulation.current.has_delay
        needs_check = self._is_checked and has_news(table, offers.count)
        if needs_check and not ask('checkTable', result_to_json([self._simulation.state, table])):
            raise ValueError('The table is wrong.')
        return offers

    def _make_any_move(self, offers: Offers) -> Event | None:
        # A shuffle that is done only as far as it is needed.
        swapped: dict[int, int] = {}
        for left in range(offers.count, 0, -1):
            pick = self._picker.below(left)
            event = Playout.tried = offers.at(swapped.get(pick, pick))
            if self._simulation.try_move(event):
                return event
            swapped[pick] = swapped.get(left - 1, left - 1)
            self._misses += offers.has_input
        return None
