"""The shapes of what run/interpreter.ts sends. `CallRequest` is as in languages/language.ts."""

from typing import NotRequired, TypedDict

Arrow = TypedDict(
    'Arrow',
    {
        'from': str,
        'actions': list[str],
        'event': NotRequired[str],
        'guard': NotRequired[str],
        'target': NotRequired[str],
        'reenter': NotRequired[bool],
    },
)


class State(TypedDict):
    name: str
    final: bool
    tags: list[str]
    entry: list[str]
    exit: list[str]
    delay: NotRequired[int]


class Machine(TypedDict):
    states: list[State]
    arrows: list[Arrow]


class Event(TypedDict):
    type: str
    value: NotRequired[object]
    isTyped: NotRequired[bool]


class PlayoutRequest(TypedDict):
    state: str
    game: str
    seed: int
    most: int
    first: NotRequired[Event]
    isChecked: NotRequired[bool]
    reusesOffers: NotRequired[bool]


class StepRequest(TypedDict):
    state: str
    game: str
    event: NotRequired[Event]
    lists: NotRequired[str]
    only: NotRequired[list[Event]]


class StrategyRequest(TypedDict):
    game: str
    isSaved: bool
    player: int


class CallRequest(TypedDict):
    kind: str
    name: NotRequired[str]
    game: NotRequired[str]
    args: NotRequired[list[object]]
    isFresh: NotRequired[bool]


class Setup(TypedDict):
    """A game has a `machine` and `sharedNames`, and a rule has `constants` and `rules`."""

    source: str
    machine: NotRequired[Machine]
    sharedNames: NotRequired[list[str]]
    constants: NotRequired[dict[str, object]]
    rules: NotRequired[dict[str, int]]


class Job(TypedDict):
    id: int
    request: CallRequest
    # It comes with a script's first job.
    setup: NotRequired[Setup]
    isTraced: bool
    isLogging: bool
    # What a second, slower run watches, to find the line of a failure.
    watch: NotRequired[str]
    partNumber: NotRequired[int]
