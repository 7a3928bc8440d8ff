"""Deal numbers, and the cards that each one means. This must never change."""

import re
import unicodedata
from collections.abc import Callable
from random import Random

from .cards import COLUMNS, COPIES, PACK
from .rules import Position

LAST_DEAL = 10**20
_FIRST_TWISTER_DEAL = 32000
_RANGE = "a whole number from 1 to 10^20"
_LONGEST_TEXT = 80
_NUMBER = re.compile(
    r"(?:deal|game)?\s*(?:#|no\.?)?\s*"
    r"([0-9]+|[0-9]{1,3}([,. '’_])(?:[0-9]{3}\2|[0-9]{2},)*[0-9]{3})",
    re.IGNORECASE,
)


def deal(number: int) -> Position:
    """The opening that PySolFC deals for this game number."""
    if isinstance(number, bool) or not isinstance(number, int) or not 1 <= number <= LAST_DEAL:
        raise ValueError(f"A deal number is {_RANGE}.")
    below = _twister(number) if number >= _FIRST_TWISTER_DEAL else _congruential(number)
    cards = bytearray(PACK * COPIES)
    for size in range(len(cards), 1, -1):
        chosen = below(size)
        cards[size - 1], cards[chosen] = cards[chosen], cards[size - 1]
    dealt = bytes(cards[::-1])
    return Position(tuple(dealt[column::COLUMNS] for column in range(COLUMNS)))


def parse_deal_number(text: str) -> int:
    """Read a number as people write it, such as `24` or `#32,001`. Raises ValueError."""
    text = text.strip()
    if len(text) <= _LONGEST_TEXT:
        match = _NUMBER.fullmatch(unicodedata.normalize("NFKC", text))
        if match and 1 <= (number := int(re.sub(r"\D", "", match[1]))) <= LAST_DEAL:
            return number
    shown = text if len(text) <= 30 else text[:30] + "…"
    raise ValueError(f"“{shown}” is not a deal number. Give {_RANGE}.")


def _congruential(state: int) -> Callable[[int], int]:
    """Microsoft FreeCell's generator, which PySolFC uses for the low numbers."""

    def below(size: int) -> int:
        nonlocal state
        state = (state * 214013 + 2531011) & 0x7FFFFFFF
        return (state >> 16) % size

    return below


def _twister(seed: int) -> Callable[[int], int]:
    # Python promises that random() keeps its sequence for a seed; randrange does not.
    draw = Random(seed).random
    return lambda size: int(draw() * size)
