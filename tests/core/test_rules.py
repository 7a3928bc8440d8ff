import json
from collections import Counter
from itertools import pairwise, product

import pytest
from examples import DATA, LOST_DEALS, layout, positions, reachable, run
from hypothesis import given

from mrsmop_core import IllegalMoveError, Move, Position, deal
from mrsmop_core.cards import RANKS, sequence_length
from mrsmop_core.deals import parse_deal_number
from mrsmop_core.piles import plan_pile_move

PYSOLFC = json.loads((DATA / "pysolfc_layouts.json").read_text())


@pytest.mark.parametrize("number", PYSOLFC)
def test_deals_match_pysolfc(number):
    assert str(deal(int(number))).splitlines() == PYSOLFC[number]


@pytest.mark.parametrize("number", [0, -1, 10**20 + 1, 1.0, "1", True])
def test_deal_refuses_other_numbers(number):
    with pytest.raises(ValueError, match="from 1 to 10"):
        deal(number)


@pytest.mark.parametrize(
    "text",
    [
        "32001",
        " #32,001 ",
        "32 001",
        "32.001",
        "32\u202f001",
        "Deal #32001",
        "３２００１",
        "032001",
    ],
)
def test_deal_numbers_as_people_write_them(text):
    assert parse_deal_number(text) == 32001


@pytest.mark.parametrize(
    "text", ["", "0", "-4", "1.5", "1,2", "1e5", "12 34", "9" * 21, "9" * 10**5]
)
def test_bad_deal_numbers(text):
    with pytest.raises(ValueError, match="is not a deal number"):
        parse_deal_number(text)


@pytest.mark.parametrize(("number", "count"), [(n, c) for n, c in LOST_DEALS.items() if c < 5000])
def test_reachable_positions_through_the_plain_rules(number, count):
    assert len(reachable(deal(number))) == count


def is_legal_by_the_book(columns, source, target, count):
    def fits(card, under):
        return RANKS.index(card[0]) + 1 == RANKS.index(under[0])

    lifted = columns[source][-count:]
    in_suit = all(fits(card, under) and card[1] == under[1] for under, card in pairwise(lifted))
    if source == target or count > len(columns[source]) or not in_suit:
        return False
    return not columns[target] or fits(lifted[0], columns[target][-1])


@given(positions())
def test_exactly_the_moves_of_the_rule_book_can_be_played(position):
    columns = [line.strip("-").split() for line in str(position).splitlines()]
    legal = set(position.legal_moves())
    for move in map(Move._make, product(range(13), range(13), range(1, 14))):
        assert (move in legal) == is_legal_by_the_book(columns, *move)
        if move not in legal:
            with pytest.raises(IllegalMoveError):
                position.play(move)


@given(positions())
def test_a_move_loses_no_card_but_a_whole_suit(position):
    for move in position.legal_moves():
        after = position.play(move)
        gone = sorted(Counter(b"".join(position.columns)) - Counter(b"".join(after.columns)))
        assert not gone or gone == list(range(gone[0], gone[0] + 13))
        assert sum(map(len, position.columns)) - sum(map(len, after.columns)) == len(gone)
        assert max(map(len, after.columns)) <= 20


@pytest.mark.parametrize("move", [(-1, 0, 1), (0, 13, 1), (0, -1, 1), (1, 0, 0), (1, 0, -1)])
def test_moves_off_the_table_are_illegal(move):
    with pytest.raises(IllegalMoveError):
        deal(1).play(Move(*move))


def test_the_last_sweep_wins():
    position = layout(run("H", low="3"), "2H AH")
    assert not position.is_won
    assert position.play(Move(1, 0, 2)).is_won


@given(positions())
def test_a_planned_pile_move_changes_only_its_two_columns(position):
    for source, column in enumerate(position.columns):
        for count in range(1, sequence_length(column) + 1):
            for target in position.targets(source, count):
                if plan := plan_pile_move(position, Move(source, target, count)):
                    columns = list(position.columns)
                    columns[source] = column[:-count]
                    columns[target] += column[-count:]
                    swept = Position.parse(str(Position(tuple(columns))))
                    assert position.replay(plan)[-1] == swept


@pytest.mark.parametrize(("runs", "moves"), [(2, 3), (3, 5), (4, 9), (5, None)])
def test_two_empty_columns_carry_four_runs_but_not_five(runs, moves):
    pile = bytes(rank % 2 << 4 | rank for rank in range(9, 9 - runs, -1))
    aces_that_take_nothing = [b"\x01"] * 9
    position = Position((pile, b"\x0a", b"", b"", *aces_that_take_nothing))
    plan = plan_pile_move(position, Move(0, 1, runs))
    assert (plan and len(plan)) == moves
