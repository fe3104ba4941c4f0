"""Answers calls into a game's file."""

from json import loads
from typing import cast

from .chance import chance
from .console import Console
from .host import Refusal, ask, to_json
from .kit import KIT, SHARED_TOKENS, count_parts
from .line_watch import blame_line
from .playout import Playout
from .protocol import CallRequest, Job, Machine, PlayoutRequest, StepRequest, StrategyRequest
from .restore import restore_game
from .result_json import result_to_json
from .rules import Rules
from .save import save_game
from .script import Script
from .simulation import Simulation, nodes_of
from .snapshot import describe
from .step import step
from .strategy import ask_strategy
from .top_level import TopLevel
from .trace import Trace
from .watch import Watch


def _log(text: str, line: int) -> None:
    ask('log', f'{line} {text}')


class Game:
    def __init__(self, script: Script, machine: Machine, shared_names: list[str]) -> None:
        self.script = script
        self._shared_names = shared_names
        self._nodes = nodes_of(machine)
        self._loaded: Rules | None = None
        # The last `game` that a guard or a query was given: its text, itself, and its watch.
        self._kept: tuple[str, object, Watch] | None = None

    def answer(self, job: Job) -> str:
        request = job['request']
        console = Console(_log if job['isLogging'] else None)
        try:
            if not self._loaded:
                is_first = request['kind'] == 'load'
                self.script.report_to(Trace(False), console if is_first else Console(None))
                self._load()
            trace = Trace(job['isTraced'], folds=request['kind'] == 'strategy')
            self.script.report_to(trace, console)
            count_parts(job.get('partNumber'))
            if 'watch' in job:
                self._find_line(request, job['watch'])
            return self._reply(request)
        except BaseException:
            # A call that failed may have changed a variable.
            self._loaded = None
            raise
        finally:
            console.close()

    @property
    def _rules(self) -> Rules:
        return self._loaded or self._load()

    def _load(self) -> Rules:
        chance.use(None)
        count_parts()
        self._kept = None
        self._loaded = Rules(TopLevel(self.script.run_top_level(), self._shared_names))
        return self._loaded

    def _reply(self, request: CallRequest) -> str:
        kind = request['kind']
        name = request.get('name', '')
        names = self._rules.top.names
        if kind == 'load':
            return to_json([name for name, value in names.items() if callable(value)])
        if kind == 'read':
            return result_to_json(names.get(name))
        if kind == 'start':
            return self._start()
        if kind == 'lastTried':
            return to_json(Playout.tried)
        if kind in ('playout', 'step'):
            return self._simulate(request)
        if kind == 'strategy':
            move = self._choose_move(cast('StrategyRequest', request))
            self._rules.require_top_unchanged()
            return move
        return self._call(kind, name, request.get('game', ''), request.get('args', []))

    def _start(self) -> str:
        rules = self._rules
        game = rules.start()
        rules.require_top_unchanged(by_start=True)
        if not isinstance(game, dict):
            raise Refusal('file.badStart', {'given': describe(game)})
        saved = save_game(cast('object', game), rules.top)
        # `start` may shuffle a list that no rule uses.
        if not rules.top.is_as_loaded():
            self._loaded = None
        return saved

    def _call(self, kind: str, name: str, text: str, args: list[object]) -> str:
        rules = self._rules
        is_action = kind == 'action'
        game = self._restore(text) if is_action else self._game_to_read(text)
        # Only `start` and actions move the game's generator on.
        result = rules.run(name, '' if is_action else name, game, args)
        rules.require_top_unchanged()
        if is_action:
            return save_game(game, rules.top)
        if kind == 'guard':
            return 'true' if result else 'false'
        return result_to_json(result)

    def _restore(self, text: str) -> object:
        return restore_game(text, self._rules.top)[0]

    def _game_to_read(self, text: str) -> object:
        if not (self._kept and self._kept[0] == text and self._kept[2].is_unchanged()):
            objects = restore_game(text, self._rules.top)
            self._kept = (text, objects[0], Watch.of(objects))
        return self._kept[1]

    def _begin(self, state: str, saved: str) -> Simulation:
        return Simulation(self._rules, self._nodes, state, saved)

    def _simulate(self, request: CallRequest) -> str:
        self.script.built_ins.update(SHARED_TOKENS)
        try:
            if request['kind'] == 'step':
                return step(self._begin, cast('StepRequest', request))
            asked = cast('PlayoutRequest', request)
            return Playout(self._begin(asked['state'], asked['game']), asked).play()
        finally:
            self.script.built_ins.update({name: KIT[name] for name in SHARED_TOKENS})

    def _choose_move(self, request: StrategyRequest) -> str:
        rules = self._rules
        read = self._restore if request['isSaved'] else loads
        game = read(request['game'])
        player = request['player']
        return ask_strategy(read, lambda moves: rules.run('strategy', '', game, (moves, player)))

    def _find_line(self, request: CallRequest, watch: str) -> None:
        rules = self._rules
        kind = request['kind']
        name = request.get('name', '')
        is_rule = kind not in ('start', 'strategy')
        game = self._restore(request.get('game', '')) if is_rule else None

        def run() -> object:
            if kind == 'strategy':
                return self._choose_move(cast('StrategyRequest', request))
            if kind == 'start':
                return rules.start()
            return rules.run(name, '' if kind == 'action' else name, game, request.get('args', []))

        def check() -> object:
            if watch == 'game':
                return save_game(game, rules.top)
            return rules.require_top_unchanged(by_start=kind == 'start')

        blame_line(run, check)
        self._load()
