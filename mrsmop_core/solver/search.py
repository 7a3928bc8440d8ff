"""One search for a verdict, in steps of a few milliseconds and within a memory cap."""

from random import Random
from typing import Literal

from ..rules import Line, Position
from .best_first import BestFirst
from .dead_ends import DeadEndProof
from .disposal import Table, free_some
from .tuned import FIND
from .weights import Weights

Verdict = Literal["winnable", "lost", "unknown"]

MEMORY_CAP = 66 << 20
_WORK_PER_STEP = 120
_FIRST_PATTERNS = 16
_MOST_PATTERNS_PER_STEP = 32


def check_wins(position: Position, line: Line) -> Line:
    """The line, once the rules have replayed it to a win."""
    if not position.replay(line)[-1].is_won:
        raise AssertionError("the solver gave a line that does not win")
    return line


class Search:
    """Call `step` until the verdict is known or you have waited enough. Deterministic.

    With `shortcuts` off, a loss is proven only by expanding every reachable position once.
    """

    def __init__(
        self, position: Position, *, shortcuts: bool = True, memory_cap: int = MEMORY_CAP
    ) -> None:
        self.verdict: Verdict = "unknown"
        self.line: Line = ()
        self.expanded = 0
        self._position = position
        self._memory_cap = memory_cap
        self._proof = DeadEndProof(position) if shortcuts else None
        self._patterns_due = _FIRST_PATTERNS
        self._best_first: BestFirst | None = None
        self._attempts = 0
        self._spent: list[Table] = []

    def step(self) -> None:
        if self._spent:
            free_some(self._spent)
        elif self._proof and self._patterns_due >= _FIRST_PATTERNS:
            self._try_to_prove(self._proof)
        else:
            self._try_to_win()

    def stop(self) -> list[Table]:
        """End the work, and give what is left to hand to `free_some`."""
        parts = [part for part in (self._best_first, self._proof) if part]
        return self._spent + [table for part in parts for table in part.tables()]

    def _try_to_prove(self, proof: DeadEndProof) -> None:
        patterns = min(self._patterns_due, _MOST_PATTERNS_PER_STEP)
        self._patterns_due -= patterns
        self.expanded += proof.run(patterns)
        if proof.proven:
            self.verdict = "lost"
        elif proof.failed or proof.size > self._memory_cap // 2:
            self._spent, self._proof = proof.tables(), None

    def _try_to_win(self) -> None:
        if self._best_first is None:
            self._best_first = BestFirst(self._position, self._next_weights())
        search = self._best_first
        expanded, revisits = len(search.nodes), search.revisits
        search.run(_WORK_PER_STEP)
        self.expanded += len(search.nodes) - expanded
        # Reshuffling a full table is the mark of a dead end, so it buys time for the proof.
        self._patterns_due += (search.revisits - revisits) // (8 if search.found_room else 1)
        if search.line is not None:
            self.verdict, self.line = "winnable", check_wins(self._position, search.line)
        elif search.exhausted:
            self.verdict = "lost"
        elif search.size + (self._proof.size if self._proof else 0) > self._memory_cap:
            self._spent, self._best_first = search.tables(), None

    def _next_weights(self) -> Weights:
        """After the memory cap the search starts again, with other tastes."""
        self._attempts += 1
        if self._attempts == 1:
            return FIND
        rng = Random(self._attempts)
        return Weights(*(weight * (0.6 + 0.8 * rng.random()) for weight in FIND))
