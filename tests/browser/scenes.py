"""Games and gestures that several browser tests share."""

import json
from functools import cache

from examples import layout, run, winning_line
from headless import saved
from positions import game_of

from mrsmop_core import deal
from mrsmop_core.game import Game
from mrsmop_core.solver import Shortener

# The 2 and Ace of hearts in column 1 can go on a heart, on a spade, or to an empty column.
CHOICES = layout(
    "5S 2H AH",
    run("S", low="6") + " 5H 4S 3S",
    "4H 3H",
    run("H", low="6"),
    "2S AS",
)


@cache
def short_line(number):
    shortener = Shortener(deal(number), winning_line(number), [8, 128])
    while not shortener.done:
        shortener.step()
    return shortener.line


def near_the_end(moves_left=1, **settings):
    return saved(game_of(1, short_line(1)[:-moves_left]), **settings)


def with_choices(**settings):
    return saved(Game.start(CHOICES, None), **settings)


def outcomes(player):
    return [game[3] for game in json.loads(player.stored("stats"))["games"]]


class Finger:
    """Touches, as Chromium's own input pipeline delivers them."""

    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)

    def send(self, kind, *points):
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def drag(self, start, end, *, lift=True):
        self.send("touchStart", start)
        for share in (0.3, 0.7, 1):
            self.send(
                "touchMove", tuple(a + (b - a) * share for a, b in zip(start, end, strict=True))
            )
        if lift:
            self.send("touchEnd")
