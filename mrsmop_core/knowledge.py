"""What is known about positions, kept by position so that it outlives undo and redo."""

from typing import NamedTuple

from .cards import COLUMNS
from .game import Game
from .rules import Line, Move, Position
from .solver import Verdict

_MOST_WINS = 20_000


class _Win(NamedTuple):
    """Distances only ever fall, and `after` is always nearer: so no line can loop."""

    distance: int
    move: Move
    after: bytes
    polish: int  # how many rounds of shortening the line from here has had


_WON = Position((b"",) * COLUMNS).key


class Knowledge:
    def __init__(self, game: Game) -> None:
        self.lost: set[bytes] = set()
        self.effort: dict[bytes, int] = {}  # expansions that did not decide a position
        self.last_winnable = -1  # indexes into the game's frames
        self.first_lost = len(game.frames)
        self._recall(game)

    def verdict(self, key: bytes) -> Verdict:
        return "winnable" if key in self._wins else "lost" if key in self.lost else "unknown"

    def polish(self, key: bytes) -> int:
        return self._wins[key].polish

    def line(self, key: bytes) -> Line:
        """The shortest known win from a winnable position."""
        keys, moves = [key], []
        while keys[-1] != _WON:
            _, move, after, _ = self._wins[keys[-1]]
            keys.append(after)
            moves.append(move)
        if len(moves) < self._wins[key].distance:
            self._link(keys, tuple(moves), 0)
        return tuple(moves)

    def learn_line(self, position: Position, line: Line, polish: int = 0) -> None:
        self._link([each.key for each in position.replay(line)], line, polish)

    def learn_from_neighbours(self, position: Position) -> bool:
        """Whether one move leads to a known win, as it does after a move that can be taken back."""
        for move in position.legal_moves():
            if (after := position.play(move).key) in self._wins:
                self._link([position.key, after], (move,), 0)
        return position.key in self._wins

    def spread(self, game: Game) -> None:
        """Along a game, all before a winnable position is winnable, and all after a lost one lost.

        Also leaves in the game the lines that its save should keep.
        """
        keys = [frame.key for frame in game.frames]
        winnable = [key in self._wins for key in keys]
        self.last_winnable = last = bytes(winnable).rfind(True)
        if not all(winnable[: last + 1]):
            start = winnable.index(False)
            self._link(keys[start : last + 1], tuple(game.moves[start:last]), 0)
        later = range(last + 1, len(keys))
        self.first_lost = next((i for i in later if keys[i] in self.lost), len(keys))
        self.lost.update(keys[self.first_lost :])
        kept = {0, min(game.cursor, last), last} if last >= 0 else ()
        game.lines = {index: self.line(keys[index]) for index in kept}

    def limit_memory(self, game: Game) -> None:
        """Once too many wins are known, forget all but those that the game keeps."""
        if len(self._wins) > _MOST_WINS + 2 * len(game.frames):
            self._recall(game)

    def _recall(self, game: Game) -> None:
        self._wins = {_WON: _Win(0, Move(0, 0, 0), _WON, 99)}
        for index, line in game.lines.items():
            self.learn_line(game.frames[index].position, line)
        self.spread(game)

    def _link(self, keys: list[bytes], line: Line, polish: int) -> None:
        wins = self._wins
        for index in reversed(range(len(line))):
            key, after = keys[index], keys[index + 1]
            distance, known = wins[after].distance + 1, wins.get(key)
            if known is None:
                wins[key] = _Win(distance, line[index], after, polish)
            elif distance < known.distance:
                wins[key] = _Win(distance, line[index], after, max(polish, known.polish))
            elif polish > known.polish:
                wins[key] = known._replace(polish=polish)
