"""The one function that the host calls. A reply that begins with `!` describes an error."""

import warnings
from json import loads

from .budget import Budget
from .errors import describe_error
from .frames import FILE_NAME
from .game import Game
from .host import ask, to_json
from .kit import KIT
from .protocol import Job, Setup
from .result_json import result_to_json
from .rule import Rule, names_given_to_rule
from .script import Script

# There is nowhere to show one.
warnings.simplefilter('ignore')

RESERVE_BYTES = 500_000


class _State:
    # Freed after a MemoryError, to leave room for describing it.
    reserve = bytes(RESERVE_BYTES)


_setups: dict[int, Setup] = {}
_scripts: dict[tuple[int, bool], Game | Rule] = {}


def _check_syntax(source: str) -> str:
    try:
        compile(source, FILE_NAME, 'exec', dont_inherit=True)
    except SyntaxError as error:
        details = {'type': type(error).__name__, 'message': error.msg, 'line': error.lineno or 1}
        return '!' + to_json(details)
    return ''


def _script_for(job: Job) -> Game | Rule:
    key = (job['id'], job['isTraced'])
    if key not in _scripts:
        setup = _setups[job['id']]
        if 'machine' in setup:
            script = Script(setup['source'], KIT, job['isTraced'], is_game=True)
            _scripts[key] = Game(script, setup['machine'], setup.get('sharedNames', []))
        else:
            given = names_given_to_rule(setup.get('rules', {}))
            script = Script(setup['source'], given, job['isTraced'], is_game=False)
            _scripts[key] = Rule(script, setup.get('constants', {}))
    return _scripts[key]


def _reply_to(job: Job) -> str:
    if 'setup' in job:
        _setups[job['id']] = job['setup']
    source = _setups[job['id']]['source']
    budget: Budget | None = None
    try:
        if job['request']['kind'] == 'check':
            return _check_syntax(source)
        answerer = _script_for(job)
        budget = answerer.script.new_budget()
        reply = answerer.answer(job)
        if job['request']['kind'] in ('playout', 'step'):
            budget.report_rest()
        # Code that has caught the end of its budget still has a loop to blame.
        return f'!{{"line":{budget.stopped_at}}}' if budget.stopped_at else reply
    except BaseException as error:
        if isinstance(error, MemoryError):
            _State.reserve = b''
        details = describe_error(error, source)
        if budget and budget.stopped_at:
            details['line'] = budget.stopped_at
        return '!' + result_to_json(details)


def answer() -> None:
    ask('reply', _reply_to(loads(ask('job'))))
