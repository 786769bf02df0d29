"""How kernels note what happens, for a table to turn into events."""

from pnp_engine.compiled.jit import inline, kernel
from pnp_engine.games.linko.state import Set, State

# Happening.kind.
SNATCHED, KEPT, LEFT, BANKED, TAKEN_BACK, DISCARDED, DREW_FROM_DECK, RESHUFFLED, PASSED_CARDS = range(9)
FIRED, SCORED, WILL_SKIP, SKIPPED, DROPPED, GAVE, TOOK, SWAPPED, ROTATED, PUT_IN_ROW = range(9, 19)
WILL_REPEAT, REVERSED, INVERTED, REFRESHED, PROTECTED, BLOCKED = range(19, 25)


@kernel
def _write(state: State, kind: int, seat: int, other: int, what: int, cards: Set) -> None:
    noted = state.happenings[state.happening_count]
    noted.kind, noted.seat, noted.other, noted.what, noted.cards = kind, seat, other, what, cards
    state.happening_count += 1


@inline
def note(state: State, kind: int, seat: int, other: int, what: int) -> None:
    if state.telling:
        _write(state, kind, seat, other, what, state.board.snatched)


@inline
def note_set(state: State, kind: int, seat: int, cards: Set) -> None:
    if state.telling:
        _write(state, kind, seat, 0, 0, cards)
