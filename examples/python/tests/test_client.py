import copy
import itertools
import json
from collections import Counter
from fractions import Fraction
from xml.etree import ElementTree

import pytest

import hasard

MEUNG = "joan-of-arc/meung"


def play_out(match: hasard.Match) -> hasard.Result:
    while not match.result:
        match.play(match.hint())
    return match.result


def test_dice_agree_with_counting_every_throw() -> None:
    totals = Counter(sum(sorted(throw)[1:]) for throw in itertools.product(range(1, 7), repeat=4))
    dice = hasard.Dice("4d6kh3")
    assert dice.distribution == {total: Fraction(count, 6**4) for total, count in totals.items()}
    assert dice.mean == Fraction(sum(totals.elements()), 6**4)
    assert hasard.Dice("2d6").chance(lambda total: total >= 10) == Fraction(1, 6)
    assert dice.roll(50, seed=1) == dice.roll(50, seed=1) != dice.roll(50, seed=2)


def test_bad_input_names_its_cause() -> None:
    with pytest.raises(hasard.Refused, match="joan-of-arc/meung"):
        hasard.Match("joan-of-arc/meun")
    with pytest.raises(hasard.Refused, match="colour"):
        hasard.Game(MEUNG, options={"colour": "red"})
    with pytest.raises(hasard.Refused, match="heuristic"):
        hasard.Match(MEUNG, bots={"english": "heuristik"})
    with pytest.raises(hasard.Refused, match="4d6kh3x"):
        hasard.Dice("4d6kh3x?")


def test_a_move_is_data_and_an_illegal_one_changes_nothing() -> None:
    match = hasard.Match("edward-i", seed=7)
    tax = next(move for move in match.moves if move.text == "tax france half")
    assert (tax.kind, tax.places, tax.details["tax"]) == ("tax", ("france",), "half")
    before = match.save()
    with pytest.raises(hasard.IllegalMove, match="tax the moon"):
        match.play("tax the moon")
    with pytest.raises(hasard.IllegalMove) as refused:
        match.play(tax, seat="opponent")
    assert refused.value.code == "not-your-turn"
    assert match.save() == before
    match.play(tax)
    assert match.save() != before
    match.undo("edward")
    assert match.save() == before


def test_a_saved_match_resumes_to_the_same_end() -> None:
    match = hasard.Match("un-pour-tous/duel", seed=3)
    match.play(match.hint())
    resumed = hasard.Match.load(json.loads(json.dumps(match.save(with_dice=True, compact=True))))
    assert play_out(resumed) == play_out(match)
    assert resumed.log("first") == match.log("first") != []


def test_a_fork_leaves_its_match_alone() -> None:
    match = hasard.Match(MEUNG, seed=1)
    before, fork = match.save(), match.fork(seed=2)
    assert fork.moves == match.moves
    fork.resign("french")
    assert fork.result
    assert fork.result.winners == ("english",)
    assert match.save() == before
    with pytest.raises(TypeError, match="fork"):
        copy.deepcopy(match)


@pytest.mark.parametrize("dice", ["seeded", "manual"])
def test_a_view_stays_as_it_was_while_the_match_goes_on(dice: str) -> None:
    match, seen = hasard.Match("un-pour-tous/duel", seed=1, dice=dice), []
    while len(seen) < 8 and not match.result:
        seen.append((match.view("first"), match._ask("view", seat="first")["view"]))
        match.play(match.turn.throws[0] if isinstance(match.turn, hasard.Roll) else match.hint())
    assert len({json.dumps(data) for _, data in seen}) > 2
    assert [view.data for view, _ in seen] == [data for _, data in seen]


def test_a_view_shows_as_a_picture_and_prints_as_a_board() -> None:
    view = hasard.Match(MEUNG, seed=1).view("french")
    assert ElementTree.fromstring(view._repr_svg_()).find(".//*[@data-piece='joan']") is not None
    assert "2B.4" in str(view)


def test_odds_are_fractions_that_add_up() -> None:
    match = hasard.Match(MEUNG, seed=1)
    while not (shots := [move for move in match.moves if move.kind == "shoot"]):
        match.play(match.hint())
    odds = match.odds(shots[0])
    assert len(odds.outcomes) > 1
    assert sum(outcome.chance for outcome in odds.outcomes) == 1
    for change, chance in odds.changes.items():
        assert chance == sum(outcome.chance for outcome in odds.outcomes if change in outcome.changes)


def test_a_match_is_freed_when_it_is_dropped_or_closed() -> None:
    name = hasard.Match("edward-i")._name
    with pytest.raises(hasard.Refused, match="no match"):
        hasard.Engine.shared().serve("status", match=name)
    with hasard.Match("edward-i") as match:
        pass
    with pytest.raises(hasard.Refused, match="closed"):
        match.hint()
