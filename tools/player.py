"""Plays the page as a person does, for tests, benchmarks and screenshots."""

from collections.abc import Mapping
from typing import Literal

from playwright.sync_api import Locator, Page, expect

from mrsmop_core import Move, Position

SIZES = [(320, 568), (390, 844), (844, 390), (768, 1024), (1440, 900), (2560, 1440)]

READ_TABLE = """() => {
  const columns = Array.from({length: 13}, () => []);
  for (const {dataset} of document.querySelectorAll("[data-card][data-column]")) {
    columns[dataset.column][dataset.row] = dataset.card;
  }
  return columns.map((cards) => cards.join(" ") || "-").join("\\n");
}"""
_SETTLE = """() => Promise.allSettled(
  document.querySelector("#cards").getAnimations({subtree: true}).map((each) => each.finished))"""

expect.set_options(timeout=30_000)


class Player:
    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        self.url = url
        self.notice = page.locator("#notice-text")

    def open(self, query: str = "", stored: Mapping[str, str] | None = None) -> "Player":
        if stored:
            self.page.goto(self.url + "notices.txt")
            self.page.evaluate(
                "(s) => Object.keys(s).forEach((n) => localStorage.setItem('mrsmop.' + n, s[n]))",
                stored,
            )
        self.page.goto(self.url + query)
        self.wait_for("playing")
        return self

    def reload(self, state: Literal["playing", "won"] = "playing") -> None:
        self.page.reload()
        self.wait_for(state)

    def wait_for(self, state: str) -> None:
        expect(self.page.locator("body")).to_have_attribute("data-state", state)

    def wait_for_moves(self, count: int) -> None:
        expect(self.page.locator("#moves")).to_have_text(f"{count} move{'s' * (count != 1)}")

    def settle(self) -> None:
        self.page.evaluate(_SETTLE)

    def position(self) -> Position:
        return Position.parse(self.page.evaluate(READ_TABLE))

    def stored(self, name: str) -> str | None:
        text: str | None = self.page.evaluate("(n) => localStorage.getItem('mrsmop.' + n)", name)
        return text

    def button(self, name: str) -> Locator:
        top = self.page.locator("dialog[open]").last
        within = top if top.count() else self.page.locator("body")
        return within.get_by_role("button", name=name).first

    def menu(self, name: str) -> None:
        self.button("Menu").click()
        self.button(name).click()

    def card(self, column: int, row: int) -> Locator:
        return self.page.locator(f'[data-column="{column}"][data-row="{row}"]')

    def grip(self, column: int, count: int = 1) -> tuple[float, float]:
        """A point on the visible strip of a card counted from the end, or on an empty place."""
        self.settle()
        length = self.page.locator(f'[data-column="{column}"]').count()
        place = (
            self.card(column, length - count)
            if length
            else self.page.locator(".column").nth(column)
        )
        box = place.bounding_box()
        assert box
        return box["x"] + box["width"] / 2, box["y"] + 6

    def drag(self, move: Move, *, drop: bool = True) -> None:
        start, end = self.grip(move.source, move.count), self.grip(move.target)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        if drop:
            self.page.mouse.up()

    def click(self, column: int, count: int = 1) -> None:
        self.page.mouse.click(*self.grip(column, count))

    def follow_hints(self, most: int = 400) -> list[int]:
        """Press H until the game is won, or `most` hints are played. Gives the counts to go."""
        counts: list[int] = []
        hinted = self.page.locator('[data-hint="win"]')
        while len(counts) < most and self.page.get_attribute("body", "data-state") != "won":
            self.page.keyboard.press("h")
            hinted.wait_for(state="attached")
            counts.append(int(self.notice.inner_text().split(" move")[-2].split()[-1]))
            self.page.keyboard.press("h")
            hinted.wait_for(state="detached")
        return counts
