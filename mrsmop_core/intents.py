"""What each intent from the page does. An intent's fields are its function's keyword arguments."""

from collections.abc import Callable
from typing import Any, TypeVar

from .dealer import daily_deal
from .deals import deal, parse_deal_number
from .desk import Desk
from .hand import RefusedError
from .links import read_layout
from .notices import Notice
from .settings import is_choice

Handler = TypeVar("Handler", bound=Callable[..., Any])
T = TypeVar("T")

INTENTS: dict[str, Callable[..., Any]] = {}


def _intent(function: Handler) -> Handler:
    INTENTS[function.__name__.rstrip("_")] = function
    return function


# Moves


@_intent
def move(desk: Desk, card: str, target: int | None = None) -> None:
    """A drop, or with no target, a tap."""
    desk.hand.play_card(card, target, assist=desk.progress.settings["assist"] is True)
    desk.moved(by_hand=True)


@_intent
def play_column(desk: Desk, column: int) -> None:
    desk.hand.play_column(column)
    desk.moved(by_hand=True)


@_intent
def undo(desk: Desk) -> None:
    desk.game.undo()
    desk.travelled("Undone.")


@_intent
def redo(desk: Desk) -> None:
    desk.game.redo()
    desk.travelled("Redone.")


@_intent
def seek(desk: Desk, index: int) -> None:
    desk.game.seek(index)
    desk.travelled("")


# The coach


@_intent
def hint(desk: Desk, seen: int) -> None:
    """Show a hint, or play the one on show. `seen` is the revision on the player's screen."""
    coach = desk.coach
    if coach.request == "hint":
        return
    if coach.hint is None:
        desk.dealing = False
        coach.ask("hint")
    # A press that was made before a search's answer reached the screen plays nothing.
    elif coach.hint.winning and (seen >= desk.hint_revision or not coach.hint.after_search):
        coach.play_hint()
        desk.moved(by_hand=False)


@_intent
def look_longer(desk: Desk) -> None:
    desk.coach.ask("hint", longer=True)


@_intent
def rewind(desk: Desk) -> None:
    desk.hand.forget()
    desk.coach.ask("rewind")


@_intent
def show(desk: Desk) -> None:
    desk.coach.ask("show")


@_intent
def finish(desk: Desk) -> None:
    desk.coach.finish()


@_intent
def playback_step(desk: Desk) -> None:
    if desk.coach.playback:
        desk.coach.play_next()
        desk.moved(by_hand=False)


@_intent
def cancel(desk: Desk) -> None:
    desk.dealing = False
    desk.coach.cancel()


# Other games


@_intent
def new(desk: Desk) -> None:
    desk.deal_again()


@_intent
def restart(desk: Desk) -> None:
    if desk.game.cursor:
        desk.progress.restart()
        desk.travelled("")
        desk.remark = Notice("Back at the deal.", "plain", ("back",))


@_intent
def back(desk: Desk) -> None:
    desk.progress.go_back(desk.day)
    desk.turned()


@_intent
def open_deal(desk: Desk, text: str, afresh: bool = False) -> None:
    number = _refusing(parse_deal_number, text)
    desk.open(deal(number), number, afresh=afresh)


@_intent
def open_layout(desk: Desk, text: str) -> None:
    desk.open(_refusing(read_layout, text), None)


@_intent
def daily(desk: Desk) -> None:
    number = daily_deal(desk.today)
    desk.open(deal(number), number)


# Settings, statistics and files


@_intent
def set_(desk: Desk, name: str, value: str | bool) -> None:
    if not is_choice(name, value):
        raise RefusedError(f"There is no setting {name} = {value}.")
    desk.progress.settings[name] = value


@_intent
def stats(desk: Desk) -> dict[str, Any]:
    desk.progress.record.note(desk.game, desk.day, in_full=True)
    return desk.progress.record.summary()


@_intent
def reset_stats(desk: Desk) -> dict[str, Any]:
    desk.progress.reset_record()
    return stats(desk)


@_intent
def export(desk: Desk) -> str:
    return desk.store.export(desk.progress)


@_intent
def import_(desk: Desk, text: str) -> None:
    try:
        desk.progress = desk.store.import_file(text, desk.progress)
    except ValueError as error:
        raise RefusedError(f"That file was not imported: {error}.") from None
    desk.turned()
    desk.message = Notice("Imported.", "good", ("take_back_import",))


@_intent
def take_back_import(desk: Desk) -> None:
    try:
        desk.progress = desk.store.take_back_import(desk.progress)
    except ValueError as error:
        raise RefusedError(f"The import could not be taken back: {error}.") from None
    desk.turned()
    desk.message = Notice("Everything is as it was before.", "good")


@_intent
def tick(desk: Desk, visible: bool) -> None:
    """Sent when the tab is hidden or shown, and every few seconds so that the clock is saved."""
    desk.visible = visible


def _refusing(read: Callable[[str], T], text: str) -> T:
    try:
        return read(text)
    except ValueError as error:
        raise RefusedError(str(error)) from None
