"""What the coach's line says, and which buttons it offers."""

from typing import NamedTuple

from .cards import card_name
from .coach import Coach
from .explain import describe


class Notice(NamedTuple):
    text: str
    tone: str = "plain"  # or "good", "bad", "busy" or "guess"
    actions: tuple[str, ...] = ()  # names of intents
    spoken: str = ""  # said before the text, to those who cannot see the marked cards


_WAITING = {
    "hint": "Looking for a win…",
    "show": "Looking for a win to show…",
    "rewind": "Looking back for the last winnable position…",
}
_REWOUND = {
    "still winnable": Notice("No need to go back: this can still be won.", "good"),
    "unwinnable": Notice(
        "This deal cannot be won. It does not count against you.", "bad", ("new",)
    ),
    "unknown": Notice("I don’t know of a win from anywhere in this game.", "guess"),
}


def coach_notice(coach: Coach, setting: str | bool) -> Notice | None:
    game = coach.game
    if game.position.is_won:
        return Notice("All eight runs swept. You won!", "good")
    if coach.request:
        return Notice(_WAITING[coach.request], "busy", ("cancel",))
    if coach.playback == "finish":
        return Notice("Tidying up…", "good", ("cancel",))
    if coach.playback:
        return Notice(f"Showing a win: {_to_go(coach)}.", "good", ("pause", "speed", "cancel"))
    if coach.rewound and not coach.hint:
        return _REWOUND[coach.rewound.outcome]
    way_out = ("rewind",) if game.cursor and coach.knowledge.first_lost else ("new",)
    if next(game.position.legal_moves(), None) is None:
        free = "" if game.cursor else " It does not count against you."
        return Notice(f"No move is possible.{free}", "bad", way_out)
    if coach.hint:
        return _hint_notice(coach, way_out)
    if coach.verdict == "lost" and setting != "off":
        if way_out == ("new",):
            return _REWOUND["unwinnable"]
        return Notice("Dead end: this position is lost.", "bad", way_out)
    if coach.can_finish:
        return Notice("Only tidying is left.", "good", ("finish",))
    if setting != "always":
        return None
    if coach.verdict == "winnable":
        return Notice("Winnable from here.", "good")
    if coach.thinking:
        return Notice("Thinking…", "busy")
    return Notice("I don’t know whether this can be won.", "guess", ("look_longer",))


def _hint_notice(coach: Coach, way_out: tuple[str, ...]) -> Notice:
    assert coach.hint
    position, (move, purpose, winning, _) = coach.game.position, coach.hint
    spoken = f"{'Hint' if winning else 'Guess'}: {describe(position, move)}." if move else ""
    if coach.rewound and (played := coach.rewound.played):
        card = card_name(position.columns[played.source][-played.count])
        if coach.rewound.outcome == "losing":
            verdict = f"The {card} was the losing move."
        else:
            verdict = f"I know of no win after your {card}."
        spoken = f"You played {describe(position, played)}. {spoken}"
        return Notice(f"{verdict} Try this instead: {_to_go(coach)}.", "good", (), spoken)
    if winning:
        return Notice(f"{purpose}. {_to_go(coach).capitalize()}.", "good", ("show",), spoken)
    guess = f"A guess: {purpose[0].lower()}{purpose[1:]}." if move else "There are no new moves."
    if coach.verdict == "lost":
        return Notice(f"This position is lost. {guess}", "bad", way_out, spoken)
    return Notice(f"I don’t know of a win. {guess}", "guess", ("look_longer",), spoken)


def _to_go(coach: Coach) -> str:
    count = coach.moves_to_go()
    return f"{count} move{'s' * (count != 1)} to go"
