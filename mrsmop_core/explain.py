"""Moves in words."""

from .cards import card_name, run_length, suit_name
from .rules import Line, Move, Position
from .tap import joins_suit

_SOON = 4  # moves


def describe(position: Position, move: Move) -> str:
    """Such as "7 of hearts and 2 more, column 3 to 9"."""
    head = card_name(position.columns[move.source][-move.count])
    more = f" and {move.count - 1} more" if move.count > 1 else ""
    return f"{head}{more}, column {move.source + 1} to {move.target + 1}"


def swept_suit(position: Position, move: Move) -> str | None:
    before, after = position.columns[move.target], position.play(move).columns[move.target]
    return suit_name(before[-1]) if len(after) < len(before) else None


def purpose(position: Position, line: Line) -> str:
    """What the first move of a line does, in a few words."""
    move = line[0]
    left = position.columns[move.source][: -move.count]
    if suit := swept_suit(position, move):
        return f"Sweeps the {suit}"
    if not left:
        return "Frees a column"
    if joins_suit(position, move) and move.count == run_length(position.columns[move.source]):
        return f"Joins the {suit_name(position.columns[move.source][-1])}"
    if any(move.source in (later.source, later.target) for later in line[1 : _SOON + 1]):
        return f"Uncovers the {card_name(left[-1])}, needed next"
    return f"Uncovers the {card_name(left[-1])}"
