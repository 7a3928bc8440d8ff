"""Intent in, view out: the only module that the page calls. Only JSON text crosses."""

import json
from collections.abc import Callable
from datetime import date
from random import Random
from time import perf_counter
from typing import Any

from .dealer import daily_deal
from .desk import Desk
from .hand import RefusedError
from .intents import INTENTS
from .notices import Notice, coach_notice
from .store import MAX_IMPORT_BYTES
from .view import build_view

SLICE_SECONDS = 0.004
_LONGEST_TICK = 15.0  # a longer silence means that the device was asleep
_KEEP_MESSAGE = ("tick", "stats", "export")
_ANSWERED_IN_A_DIALOG = ("open_deal", "open_layout", "import")


class Session:
    """Send a `start` intent first. Call `think` between intents for as long as `busy`."""

    def __init__(
        self, clock: Callable[[], float] = perf_counter, rng: Random | None = None
    ) -> None:
        self._clock = clock
        self._rng = rng or Random()
        self._revision = 0
        self._counted_until = clock()
        self._shown_hint: object = None

    @property
    def busy(self) -> bool:
        return self._desk.visible and self._desk.bench.busy

    def handle(self, text: str) -> str:
        """The reply to an intent: a view, the texts to store, and an answer or an error."""
        fields = json.loads(text)
        kind, today = fields.pop("type"), date.fromisoformat(fields.pop("today"))
        if kind == "start":
            self._desk = Desk(fields["saves"], fields["link"], today, self._rng)
            self._counted_until = self._clock()
            return self._reply({}, after_search=False)
        desk = self._desk
        desk.today = today
        self._count_time()
        if kind not in _KEEP_MESSAGE:
            desk.message = desk.remark = None
        try:
            return self._reply({"answer": INTENTS[kind](desk, **fields)}, after_search=False)
        except RefusedError as error:
            if kind not in _ANSWERED_IN_A_DIALOG:
                desk.message = Notice(str(error))
            return self._reply({"error": str(error)}, after_search=False)

    def think(self) -> str:
        """Work for a few milliseconds. Gives a reply if that finished something, or else ""."""
        deadline = perf_counter() + SLICE_SECONDS
        while self.busy:
            if self._desk.bench.step():
                self._count_time()
                return self._reply({}, after_search=True)
            if perf_counter() >= deadline:
                break
        return ""

    def _count_time(self) -> None:
        now = self._clock()
        if self._desk.clock_running:
            self._desk.game.seconds += min(now - self._counted_until, _LONGEST_TICK)
        self._counted_until = now

    def _reply(self, outcome: dict[str, Any], *, after_search: bool) -> str:
        desk = self._desk
        desk.settle(after_search=after_search)
        self._revision += 1
        if desk.coach.hint is not self._shown_hint:
            self._shown_hint, desk.hint_revision = desk.coach.hint, self._revision
        coaching = coach_notice(desk.coach, desk.progress.settings["coach"])
        notice = desk.message or coaching or desk.remark
        if desk.dealing:
            notice = Notice("Finding a winnable deal…", "busy", ("cancel",))
        view = build_view(desk.progress, desk.coach) | {
            "revision": self._revision,
            "notice": notice and notice._asdict(),
            "isDaily": desk.game.deal == daily_deal(desk.today),
            "clockRunning": desk.clock_running,
            "canTakeBackImport": desk.store.can_take_back_import,
            "importLimit": MAX_IMPORT_BYTES,
        }
        spoken, desk.spoken = desk.spoken, ""
        writes = desk.store.save(desk.progress, desk.dealer.stock)
        return json.dumps({"view": view, "writes": writes, "spoken": spoken, **outcome})
