"""The move that looks best without searching."""

from collections.abc import Iterable

from ..cards import Pile
from ..rules import Move, Position
from .space import ranked_moves
from .tuned import FIND


class Guesser:
    """Never guesses its way back to a position that it has met, in any order of columns."""

    def __init__(self, met: Iterable[Position] = ()) -> None:
        self._met = set(map(_unordered, met))

    def guess(self, position: Position) -> Move | None:
        self._met.add(_unordered(position))
        moves = ranked_moves(position, FIND)
        return next((m for m in moves if _unordered(position.play(m)) not in self._met), None)


def _unordered(position: Position) -> tuple[Pile, ...]:
    return tuple(sorted(position.columns))
