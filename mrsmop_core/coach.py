"""The coach: checks the position in the background, and gives hints, rewinds and demonstrations."""

from typing import Literal, NamedTuple

from .cards import sequence_length
from .explain import purpose
from .game import Game
from .knowledge import Knowledge
from .rules import Move
from .solver import Verdict
from .solver.guess import Guesser
from .solver.shorten import WIDTHS
from .workbench import Job, Steps, Workbench

# Budgets are in expansions, so that every device gives the same answers.
CHECK_BUDGET = 50_000
LOOK_LONGER_FACTOR = 8
_PROBE_BUDGET, _REWIND_BUDGET = 12_000, 100_000
_POLISH_ROUNDS_IN_USE, _POLISH_ROUNDS_IDLE = 4, 1

Request = Literal["hint", "rewind", "show"]


class Hint(NamedTuple):
    move: Move | None  # None when even the guesses have run out
    purpose: str
    winning: bool
    after_search: bool  # the player had to wait for it


class Rewound(NamedTuple):
    outcome: Literal["losing", "doubtful", "still winnable", "unwinnable", "unknown"]
    played: Move | None


class Coach:
    def __init__(self, game: Game, bench: Workbench) -> None:
        self.game = game
        self.knowledge = Knowledge(game)
        self.request: Request | None = None  # what the player is waiting for
        self.hint: Hint | None = None
        self.rewound: Rewound | None = None
        self.playback: Literal["show", "finish"] | None = None
        self.told: set[bytes] = set()  # positions whose verdict the player asked for and got
        self._bench = bench
        self._budget = CHECK_BUDGET
        self._spent_on_request = 0
        self._led_from: int | None = None  # where an unbroken run of the coach's moves began

    @property
    def verdict(self) -> Verdict:
        return self.knowledge.verdict(self.game.frame.key)

    @property
    def thinking(self) -> bool:
        spent = self.knowledge.effort.get(self.game.frame.key, 0)
        return self.verdict == "unknown" and spent < self._budget

    @property
    def can_finish(self) -> bool:
        """Only tidying is left: every column descends, and the way home is known."""
        position = self.game.position
        tidy = all(sequence_length(column) == len(column) for column in position.columns)
        return tidy and self.verdict == "winnable" and not position.is_won

    def moves_to_go(self) -> int:
        """Along the winning hint if one is shown, or else along the best known line."""
        if self.hint and self.hint.move and self.hint.winning:
            return 1 + len(self.knowledge.line(self.game.position.play(self.hint.move).key))
        return len(self.knowledge.line(self.game.frame.key))

    def cancel(self) -> None:
        self.request = self.hint = self.rewound = self.playback = None
        self._budget, self._led_from = CHECK_BUDGET, None

    def ask(self, request: Request, *, longer: bool = False) -> None:
        led_from = self._led_from
        self.cancel()
        self._led_from = led_from if request != "rewind" else None
        if self.game.position.is_won:
            return
        if longer:
            spent = self.knowledge.effort.get(self.game.frame.key, 0)
            self._budget = max(spent, CHECK_BUDGET) * LOOK_LONGER_FACTOR
        self.request, self._spent_on_request = request, 0
        self.update(after_search=False)

    def play_hint(self) -> None:
        if self.hint and self.hint.move and self.hint.winning:
            self.game.play((self.hint.move,))
            self.hint = self.rewound = None

    def finish(self) -> None:
        if self.can_finish:
            self.cancel()
            self.playback, self._led_from = "finish", self.game.cursor

    def play_next(self) -> None:
        """One move of Show me or Finish. The whole of Finish is one undo step."""
        joined = self.playback == "finish" and self.game.cursor != self._led_from
        self.game.play(self.knowledge.line(self.game.frame.key)[:1], joined=joined)
        if self.game.position.is_won:
            self.cancel()

    def update(self, *, after_search: bool) -> None:
        """Take in what has changed, and answer the player if that is now possible."""
        self.knowledge.spread(self.game)
        if not self.hint:
            self.knowledge.limit_memory(self.game)
        if self.request == "rewind" and self._next_probe() is None:
            self._rewind(after_search)
        elif self.request in ("hint", "show") and not self.thinking:
            request, self.request = self.request, None
            self.game.note_help(request)
            self.told.add(self.game.frame.key)
            if request == "show" and self.verdict == "winnable":
                self.playback = "show"
            else:
                self._give_hint(after_search)
        if self._led_from is None and (self.playback or (self.hint and self.hint.winning)):
            self._led_from = self.game.cursor

    def urgent_job(self) -> Job | None:
        if self.request == "rewind" and (probe := self._next_probe()):
            return self._check_job(*probe)
        if self.thinking:
            return self._check_job(self.game.cursor, self._budget)
        return self._polish_job(_POLISH_ROUNDS_IDLE)

    def idle_job(self) -> Job | None:
        return None if self._led_from is None else self._polish_job(_POLISH_ROUNDS_IN_USE)

    def _check_job(self, index: int, budget: int) -> Job:
        frame = self.game.frames[index]

        def check() -> Steps:
            if self.knowledge.learn_from_neighbours(frame.position):
                return
            search = yield from self._bench.search(frame.position, budget)
            self._spent_on_request += search.expanded
            if search.verdict == "winnable":
                self.knowledge.learn_line(frame.position, search.line)
            elif search.verdict == "lost":
                self.knowledge.lost.add(frame.key)
            else:
                self.knowledge.effort[frame.key] = budget

        return Job((self, frame.key, budget), check)

    def _polish_job(self, rounds: int) -> Job | None:
        position = self.game.position
        if self.hint and self.hint.move and self.hint.winning:
            position = position.play(self.hint.move)  # the move on show must not change
        key = position.key
        if self.knowledge.verdict(key) != "winnable" or self.knowledge.polish(key) >= rounds:
            return None

        def polish() -> Steps:
            done = self.knowledge.polish(key)
            # A shorter line must not lead back to where the hints have just been.
            led = self.game.frames[self._led_from : self.game.cursor + 1]
            avoid = [] if self._led_from is None else [frame.position for frame in led]
            known = self.knowledge.line(key)
            line = yield from self._bench.shorten(position, known, WIDTHS[done], avoid)
            self.knowledge.learn_line(position, line, done + 1)

        return Job((self, key, "polish"), polish)

    def _next_probe(self) -> tuple[int, int] | None:
        """(frame, budget) for the next step of bisecting the history, or None at its end."""
        if self._spent_on_request >= _REWIND_BUDGET:
            return None
        frames, effort = self.game.frames, self.knowledge.effort
        low = self.knowledge.last_winnable
        high = min(self.knowledge.first_lost, self.game.cursor + 1)
        # A position that the budget did not decide bounds the bisection as a lost one does.
        high = next((i for i in range(low + 1, high) if frames[i].key in effort), high)
        if high - low > 1:
            return (low + high) // 2, _PROBE_BUDGET
        # The answer hangs on this one position, so it gets a full search.
        undecided = high <= self.game.cursor and high < self.knowledge.first_lost
        if undecided and effort[frames[high].key] < CHECK_BUDGET:
            return high, CHECK_BUDGET
        return None

    def _rewind(self, after_search: bool) -> None:
        game, last = self.game, self.knowledge.last_winnable
        next_is_lost = self.knowledge.first_lost == last + 1
        self.request = None
        game.note_help("rewind")
        if last < 0:
            self.rewound = Rewound("unwinnable" if next_is_lost else "unknown", None)
            self.told.add(game.frames[0].key)
        elif last >= game.cursor:
            self.rewound = Rewound("still winnable", None)
            self.told.add(game.frame.key)
        else:
            game.seek(last)
            self.rewound = Rewound("losing" if next_is_lost else "doubtful", game.moves[last])
            self.told.update(frame.key for frame in game.frames[last : last + 2])
            self._give_hint(after_search)

    def _give_hint(self, after_search: bool) -> None:
        position = self.game.position
        if self.verdict == "winnable":
            line = self.knowledge.line(position.key)
            self.hint = Hint(line[0], purpose(position, line), True, after_search)
            return
        played = (frame.position for frame in self.game.frames[: self.game.cursor])
        move = Guesser(played).guess(position)
        self.hint = Hint(move, purpose(position, (move,)) if move else "", False, after_search)
