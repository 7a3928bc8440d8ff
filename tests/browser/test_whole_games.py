"""Whole games, won each way that a player can."""

from random import Random

import pytest
from playwright.sync_api import expect
from positions import tidily_lost_game
from scenes import Finger, near_the_end, outcomes, short_line

from mrsmop_core import deal
from mrsmop_core.cards import run_length
from mrsmop_core.tap import options


def tap_would_play(position, move, previous):
    best = next(iter(options(position, move.source, move.count, assist=False)))
    # A quick tap on the card just moved, or beside the last tap, means something else.
    return best == move.target and not (previous and move.source in previous[:2])


def test_a_win_by_drags_and_taps_with_a_reload_and_undo_back_to_the_deal(player):
    player.open("?deal=1")
    line, taps = short_line(1), 0
    for index, (position, move) in enumerate(zip(deal(1).replay(line), line, strict=False)):
        if index == 60:
            player.reload()
            assert player.position() == position
        if index % 2 and tap_would_play(position, move, line[index - 1]):
            player.click(move.source, move.count)
            taps += 1
        else:
            player.drag(move)
        player.wait_for_moves(index + 1)
    player.wait_for("won")
    expect(player.page.get_by_text("And with no help at all.")).to_be_visible()
    assert taps > 15
    player.reload("won")
    for _ in line:
        player.page.keyboard.press("u")
    player.wait_for_moves(0)
    assert player.position() == deal(1)
    assert outcomes(player) == ["won"]


def test_a_newcomer_wins_deal_1_by_pressing_only_h(player):
    counts = player.open("?deal=1").follow_hints()
    player.wait_for("won")
    assert counts == sorted(set(counts), reverse=True)


def test_hints_alone_win_fresh_winnable_deals_across_a_reload(player):
    player.open()
    for _ in range(3):
        counts = player.follow_hints(25)
        player.reload()
        counts += player.follow_hints()
        assert counts == sorted(set(counts), reverse=True)
        player.button("Play another").click()
        player.wait_for("playing")
    assert outcomes(player) == ["won"] * 3


def test_a_game_played_into_a_loss_is_announced_rewound_and_won(player):
    game = tidily_lost_game(Random(2))
    player.open(f"?deal={game.deal}")
    for index, move in enumerate(game.moves, 1):
        player.drag(move)
        player.wait_for_moves(index)
    expect(player.notice).to_contain_text(
        "Dead end" if any(game.position.legal_moves()) else "No move"
    )
    expect(player.page.locator("dialog[open]")).to_have_count(0)
    player.button("Rewind").click()
    expect(player.notice).to_contain_text("was the losing move")
    expect(player.page.locator('[data-frame="mistake"]')).to_be_visible()
    expect(player.button("Redo")).to_be_enabled()
    player.page.keyboard.press("Escape")
    expect(player.page.locator("[data-hint]")).to_have_count(0)
    player.follow_hints()
    expect(player.page.locator("#win-help")).to_contain_text("Rewind")


def test_a_win_by_keyboard_alone(player):
    keys, cursor = player.open("?deal=2").page.keyboard, 0
    keys.press("ArrowRight")

    def go(column):
        nonlocal cursor
        for _ in range(abs(column - cursor)):
            keys.press("ArrowRight" if column > cursor else "ArrowLeft")
        cursor = column

    line = short_line(2)
    for index, (position, move) in enumerate(zip(deal(2).replay(line), line, strict=False), 1):
        go(move.source)
        keys.press("ArrowUp")
        for _ in range(run_length(position.columns[move.source]) - move.count):
            keys.press("ArrowDown")
        keys.press("Space")
        go(move.target)
        keys.press("Space")
        player.wait_for_moves(index)
    player.wait_for("won")
    expect(player.page.locator("#voice")).to_contain_text("8 of 8")


def test_a_win_by_touch_on_a_phone(visit):
    player = visit((390, 844), has_touch=True, is_mobile=True).open("?deal=3")
    finger, line = Finger(player.page), short_line(3)
    for index, (position, move) in enumerate(zip(deal(3).replay(line), line, strict=False)):
        grip = player.grip(move.source, move.count)
        if index % 2 and tap_would_play(position, move, line[index - 1]):
            player.page.touchscreen.tap(*grip)
        else:
            finger.drag(grip, player.grip(move.target))
        player.wait_for_moves(index + 1)
    player.wait_for("won")
    assert player.page.evaluate("[scrollY, visualViewport.scale]") == [0, 1]


def test_the_win_fires_however_the_last_move_is_made_and_counts_once(player):
    last = short_line(1)[-1]
    keys = player.open("", near_the_end()).page.keyboard
    ways = [
        lambda: player.drag(last),
        lambda: keys.press("Control+Shift+Z"),
        lambda: player.click(last.source, last.count),
        lambda: player.page.locator(".column").nth(last.source).press("Enter"),
        lambda: player.button("Finish").click(),
        player.follow_hints,
    ]
    for way in ways:
        way()
        player.wait_for("won")
        player.button("Undo").click()
        player.wait_for("playing")
    assert outcomes(player) == ["won"]


@pytest.mark.parametrize("upset", ["rotate", "reload"])
def test_the_win_survives_an_upset_during_the_last_sweep(visit, upset):
    player = visit((390, 844), reduced_motion="no-preference").open("", near_the_end())
    player.drag(short_line(1)[-1])
    player.wait_for("won")
    if upset == "rotate":
        player.page.set_viewport_size({"width": 844, "height": 390})
    else:
        player.reload("won")
    expect(player.page.get_by_role("heading", name="Spotless!")).to_be_visible()
    assert outcomes(player) == ["won"]


def test_show_me_pauses_changes_speed_and_wins(player):
    player.open("", near_the_end(14))
    player.menu("Show me")
    player.button("Pause").click()
    player.button("Speed: normal").click()
    expect(player.button("Speed: fast")).to_be_visible()
    paused = player.position()
    player.page.wait_for_timeout(900)
    assert player.position() == paused
    player.button("Resume").click()
    player.wait_for("won")
