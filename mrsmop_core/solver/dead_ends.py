"""Proving a loss without visiting every reshuffle. docs/solver.md has the argument.

A *pattern* stands for many positions. It is a set of *grounded* fragments, one for each column in
use, and of *loose* ones: runs that lie on some fragment of the right rank, no matter which.
"""

from ..cards import ACE, COLUMNS, KING, PACK, RANK_BITS, Pile, fits, run_length
from ..rules import Position
from .disposal import Table

Fragments = tuple[Pile, ...]
Pattern = tuple[Fragments, Fragments]  # grounded, loose; both sorted

_ACES = [card for card in PACK if card & RANK_BITS == ACE]
_BINARY_DIGITS = b"0" + b"1" * 255
_TOO_MUCH_ROOM = 3  # with this many empty columns the patterns are past counting


class _Shapes(dict[Pile, tuple[int, int, int]]):
    """For a fragment: its run's length, the ranks that cards of the run lie on (a bit each), and
    the rank that the run needs if it does not lie on a parent."""

    def __missing__(self, fragment: Pile) -> tuple[int, int, int]:
        run = run_length(fragment)
        on_parent = run < len(fragment) and fits(fragment[-run], fragment[-run - 1])
        top = fragment[-1] & RANK_BITS
        links = (1 << run - 1 + on_parent) - 1 << top + 1
        shape = self[fragment] = run, links, 0 if on_parent else top + run
        return shape


class DeadEndProof:
    """Lists patterns until they cover all that can be reached, or one of them allows a sweep."""

    def __init__(self, position: Position) -> None:
        self.proven = False
        self.failed = False
        self._shapes = _Shapes()
        self._seen: set[Pattern] = set()
        self._waiting: list[tuple[Pattern, bytearray]] = []
        grounded = [column for column in position.columns if column]
        exposed = bytearray(KING + 2)  # by rank; the same for every position of a pattern
        for column in grounded:
            exposed[column[-1] & RANK_BITS] += 1
        self._add(grounded, [], exposed)

    @property
    def size(self) -> int:
        """Bytes in use, roughly, as measured in Pyodide."""
        return 290 * len(self._seen) + 100 * (len(self._waiting) + len(self._shapes))

    def tables(self) -> list[Table]:
        return [self._waiting, self._seen, self._shapes]

    def run(self, patterns: int) -> int:
        """Expand up to this many patterns, and say how many there were."""
        shapes, waiting = self._shapes, self._waiting
        expanded = 0
        # A pattern with an empty column has many successors, so those found count as well.
        most_seen = len(self._seen) + 4 * patterns
        while waiting and expanded < patterns and len(self._seen) < most_seen:
            expanded += 1
            (grounded, loose), exposed = waiting.pop()
            if len(grounded) <= COLUMNS - _TOO_MUCH_ROOM or self._can_sweep(grounded, loose):
                self.failed = True
                return expanded
            if len(grounded) < COLUMNS:
                self._fill_empty_column(grounded, loose, exposed)
            for i, fragment in enumerate(grounded):
                run, _, need = shapes[fragment]
                if exposed[need]:
                    rest, after = list(grounded), exposed[:]
                    after[need] -= 1
                    if left := fragment[:-run]:
                        rest[i] = left
                        after[left[-1] & RANK_BITS] += 1
                    else:
                        del rest[i]
                    if after[need]:
                        self._add(rest, [*loose, fragment[-run:]], after)
                    else:
                        self._fasten(rest, [*loose, fragment[-run:]], after)
        self.proven = not waiting
        return expanded

    def _fill_empty_column(self, grounded: Fragments, loose: Fragments, exposed: bytearray) -> None:
        for group, fragments in enumerate((grounded, loose)):
            for i, fragment in enumerate(fragments):
                for count in range(1, self._shapes[fragment][0] + 1):
                    groups, after = (list(grounded), list(loose)), exposed[:]
                    if left := fragment[:-count]:
                        groups[group][i] = left
                        after[left[-1] & RANK_BITS] += 1
                    elif group:
                        del groups[group][i]
                        after[(fragment[0] & RANK_BITS) + 1] += 1
                    else:
                        continue
                    groups[0].append(fragment[-count:])
                    self._add(groups[0], groups[1], after)

    def _fasten(self, grounded: list[Pile], loose: list[Pile], exposed: bytearray) -> None:
        """Split into cases: try each place for every loose fragment that can no longer move."""
        for i, fragment in enumerate(loose):
            need = (fragment[0] & RANK_BITS) + 1
            if not exposed[need] or self._shapes[fragment][0] < len(fragment):
                others = loose[:i] + loose[i + 1 :]
                for j, under in enumerate(grounded):
                    if under[-1] & RANK_BITS == need:
                        joined = grounded[:]
                        joined[j] += fragment
                        self._fasten(joined, others, exposed)
                for j, under in enumerate(others):
                    if under[-1] & RANK_BITS == need:
                        joined = others[:]
                        joined[j] += fragment
                        self._fasten(grounded, joined, exposed)
                return
        self._add(grounded, loose, exposed)

    def _add(self, grounded: list[Pile], loose: list[Pile], exposed: bytearray) -> None:
        """Loosen every run that has another parent to go to, and note the pattern if it is new."""
        shapes = self._shapes
        spare = int(exposed.translate(_BINARY_DIGITS)[::-1], 2)
        cut_off: list[Pile] = []
        grounded, loose = grounded[:], loose[:]
        for fragments in (grounded, loose):
            for i, fragment in enumerate(fragments):
                while links := shapes[fragment][1] & spare:
                    count = (links & -links).bit_length() - 1 - (fragment[-1] & RANK_BITS)
                    cut_off.append(fragment[-count:])
                    fragments[i] = fragment = fragment[:-count]
        loose += cut_off
        grounded.sort()
        loose.sort()
        pattern = tuple(grounded), tuple(loose)
        if pattern not in self._seen:
            self._seen.add(pattern)
            self._waiting.append((pattern, exposed))

    def _can_sweep(self, grounded: Fragments, loose: Fragments) -> bool:
        """Whether some position of the pattern holds a King-to-Ace run."""
        return any(self._reaches_king(ace, grounded, loose) for ace in _ACES)

    def _reaches_king(self, card: int, grounded: Fragments, loose: Fragments) -> bool:
        for fragment in grounded + loose:
            if fragment[-1] == card:
                head = fragment[-self._shapes[fragment][0]]
                if head & RANK_BITS == KING:
                    return True
                if fragment in loose and self._reaches_king(head + 1, grounded, loose):
                    return True
        return False
