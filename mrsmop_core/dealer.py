"""Choosing deals: random ones, winnable ones, and the deal of the day."""

from datetime import date
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from .deals import deal
from .rules import Line
from .workbench import Job, Steps, Workbench

# Nine digits are few enough to read out to a friend, and enough never to meet a deal twice.
_RANDOM_DEALS = range(1, 10**9)
_BUDGET = 20_000  # expansions; a deal that takes longer is passed over
_STOCK = 3
FIRST_DAY = date(2027, 1, 1)


class WinnableDeal(NamedTuple):
    number: int
    line: Line


class Dealer:
    def __init__(self, bench: Workbench, rng: Random, stock: list[WinnableDeal]) -> None:
        self.stock = stock
        self._bench = bench
        self._rng = rng

    def any_number(self) -> int:
        return self._rng.choice(_RANDOM_DEALS)

    def job(self) -> Job | None:
        return Job(self, self.find_one) if len(self.stock) < _STOCK else None

    def find_one(self) -> Steps:
        while True:
            number = self.any_number()
            search = yield from self._bench.search(deal(number), _BUDGET)
            if search.verdict == "winnable":
                self.stock.append(WinnableDeal(number, search.line))
                return


def daily_deal(day: date) -> int:
    numbers = _daily_numbers()
    return int(numbers[(day - FIRST_DAY).days % len(numbers)])


@cache
def _daily_numbers() -> list[bytes]:
    return Path(__file__).with_name("daily_deals.txt").read_bytes().split()
