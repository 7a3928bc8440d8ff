"""The player's own moves: a tap, a drop or a key, turned into moves of the game."""

from typing import NamedTuple

from .game import Game
from .rules import Line
from .tap import count_for_key, options, why_not


class RefusedError(ValueError):
    """The player asked for something that cannot be done. The message says why."""


class _Placed(NamedTuple):
    card_id: str
    start: int  # the cursor before the move
    others: list[Line]  # where else it could have gone, next choice first; this move comes last


class Hand:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._placed: _Placed | None = None

    def forget(self) -> None:
        """Something else changed the table, so no card is "the one just moved"."""
        self._placed = None

    def play_card(self, card_id: str, target: int | None, *, assist: bool) -> None:
        """Move a card and those on it: to `target`, or for a tap, to the best column."""
        game, placed = self._game, self._placed
        if target is None and placed and placed.card_id == card_id and len(placed.others) > 1:
            game.seek(placed.start)
            self._place(card_id, placed.others)
            return
        place = game.frame.locate(card_id)
        if place is None:
            raise RefusedError("That card has been swept.")
        source, count = place
        plans = options(game.position, source, count, assist=assist)
        if not plans or (target is not None and target not in plans):
            raise RefusedError(why_not(game.position, source, count, target, assist=assist))
        first = 0 if target is None else list(plans).index(target)
        ordered = list(plans.values())
        self._place(card_id, ordered[first:] + ordered[:first])

    def play_column(self, source: int) -> None:
        frame = self._game.frame
        if not frame.columns[source]:
            raise RefusedError(f"Column {source + 1} is empty.")
        self.forget()
        self.play_card(
            frame.card_id(source, count_for_key(frame.position, source)), None, assist=False
        )

    def _place(self, card_id: str, plans: list[Line]) -> None:
        game = self._game
        start, trays = game.cursor, game.frame.trays
        game.play(plans[0])
        swept = game.frame.trays != trays
        self._placed = None if swept else _Placed(card_id, start, plans[1:] + plans[:1])
