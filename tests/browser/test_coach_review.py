"""The review of a game, and trying its worst decisions again."""

import re

import pytest
from playwright.sync_api import expect
from support.browser import DESKTOP, SMALL_PHONE, make_table, play_turns
from support.coaching import (
    JAHTA,
    crossed_out,
    number,
    record,
    review_pasted,
    said_by_command,
    shown_parts,
)
from support.games import CASES, EXAMPLES, random_game, rows

from kockice import load_rules, write_record

BOTH = ["Ana", "Bojan"]


def check_sum(parts):
    total = parts.pop("total")
    assert sum(parts.values()) == pytest.approx(total, abs=1e-9)


def upload(page, saved):
    file = {"name": "notepad.txt", "mimeType": "text/plain", "buffer": saved}
    page.get_by_label("Open a file").set_input_files(file)


def test_an_uploaded_record_shows_the_figures_of_the_command(device):
    path, reader = CASES / "jahta.txt", device(size=DESKTOP)
    told = said_by_command("review", path)
    page = reader.open("/coach/review")
    upload(page, path.read_text().encode("utf-16"))

    expect(page.locator(".said")).to_have_text(
        "Ana's dice were worth 45 points more; Bojan played 9 points better."
    )
    for row, player in zip(
        [row for row in rows("results.csv") if row["record"] == path.name],
        told["players"],
        strict=True,
    ):
        parts = shown_parts(page, row["player"])
        assert parts == pytest.approx({part: float(row[part]) for part in parts}, abs=0.1)
        assert parts == pytest.approx({part: player[part] for part in parts}, abs=0.1)
        assert list(parts) == ["par", "luck", "skill", "total"]
        check_sum(parts)

    slips = [
        each
        for player in told["players"]
        for each in player["decisions"]
        if each["played"]["loss"] >= 2
    ]
    first = min((each for each in slips if each["turn"] > 0), key=lambda each: each["turn"])
    reader.button("Next mistake").click()
    decision = page.locator(".throws li").nth(first["throw"] - 1)
    expect(decision.locator(".grade")).to_contain_text(
        f"{first['played']['grade']} −{first['played']['loss']:.1f}"
    )
    expect(decision.locator(".move-name")).to_have_count(2)
    legend = page.locator(".legend b").all_inner_texts()
    assert legend == [f"{total:.0f}" for total in told["graph"]["expected"][first["turn"] + 1]]

    page.get_by_label("Chance of winning", exact=True).check()
    expect(page.get_by_role("img", name="At the end: Ana 100%, Bojan 0%")).to_be_visible()
    decision.get_by_role("button", name="Why?").click()
    played = page.locator(".moves li", has_text=f"{first['played']['expected']:.2f}").first
    page.get_by_role("button", name="Show all").click()
    expect(played).to_contain_text(f"−{first['played']['loss']:.2f}")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".turn h2")).to_contain_text(f"Round {first['round']}:")
    page.reload()
    expect(page.locator(".turn h2")).to_contain_text(f"Round {first['round']}:")


def test_the_turns_are_stepped_through_by_keyboard_and_on_the_graph(device):
    reader = device(size=SMALL_PHONE, color_scheme="dark")
    page = review_pasted(reader, (CASES / "jahta.txt").read_text())
    turn = page.locator(".turn h2")
    expect(turn).to_have_text("Round 1: Ana")
    page.keyboard.press("ArrowRight")
    expect(turn).to_have_text("Round 1: Bojan")
    expect(page.locator("td[data-place] :is(.written, .stroke)")).to_have_count(2)

    page.locator(".legend").get_by_role("button", name="Bojan").press("Enter")
    reader.button("The next turn").press("Enter")
    expect(turn).to_have_text("Round 2: Bojan")
    page.get_by_role("slider").press("End")
    expect(turn).to_have_text("Round 12: Bojan")
    assert page.locator(".sheet .total td").all_inner_texts() == ["188", "152"]
    page.locator(".graph").click()
    expect(turn).to_have_text("Round 6: Bojan")
    reader.check_access()

    expect(page).to_have_url(re.compile("turn=12"))
    page.reload()
    expect(turn).to_have_text("Round 6: Bojan")


def test_a_score_pad_game_is_a_tap_from_its_review_and_is_not_judged(server, device):
    table = make_table(server, "jahta", *BOTH, dice="real")
    totals = [player["total"] for player in play_turns(server, table)["players"]]
    page = device().sit(table)
    page.locator("a[href$='/review']").click()

    expect(page.locator(".said")).to_have_text(
        "Without the dice there is no telling luck from skill."
    )
    assert shown_parts(page, "Ana") == pytest.approx(
        {"par": 169.8, "unjudged": totals[0] - 169.8, "total": totals[0]}
    )
    expect(page.locator(".turn")).to_contain_text("Only the points of this turn are known")
    expect(page.get_by_role("link", name="Try again")).to_have_count(0)


def test_a_running_game_between_people_has_no_review(server, device):
    table, reader = make_table(server, "jahta", *BOTH), device()
    reader.expect_error("status of 403")
    page = reader.open(f"/t/{table['id']}/review")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator(".verdict")).to_have_count(0)


def test_a_big_general_is_neither_luck_nor_skill(device):
    page = review_pasted(
        device(), record("general", [*BOTH, "Cveta"], "Ana: 23456 straight", "Bojan: 44444")
    )
    expect(page.locator(".said")).to_have_text("Bojan won on the spot with a Big General.")
    expect(page.locator(".accounts h3").first).to_contain_text("Bojan")
    assert shown_parts(page, "Bojan") == {"par": 162.7, "luck": 0, "unplayed": -162.7, "total": 0}
    check_sum(shown_parts(page, "Ana"))
    expect(page.locator(".small-print")).to_contain_text("counts as neither luck nor skill")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".turn")).to_contain_text("A Big General")


def test_several_columns_are_marked_as_estimates_in_every_language(device):
    game = random_game(load_rules("jatzi", {"columns": "2"}), ["Ана"])
    reader = device(locale="sr")
    page = review_pasted(reader, write_record(game))
    expect(page.locator(".small-print")).to_contain_text("Бројке су процене")
    parts = shown_parts(page, "Ана")
    assert parts["total"] == game.sheets[0].total
    check_sum(parts)
    expect(page.locator(".graph [data-grade]")).to_have_count(10)

    reader.button("Језик и тема").click()
    page.get_by_label("Srpski").check()
    expect(page.locator(".small-print")).to_contain_text("Brojke su procene")
    expect(page.locator(".accounts h3")).to_have_text("Ана")


def test_a_gamble_for_the_win_is_no_mistake(device):
    """Bojan needs 29 for a tie. His 28 would lose; one die more brings a six one time in six."""
    last = ["Ana: chance 29", "Bojan: 12666 (666) 55666 (5666) 56666 chance"]
    page = review_pasted(device(), record("jahta", BOTH, *crossed_out(BOTH, JAHTA), *last))
    page.get_by_role("slider").press("End")
    gamble = page.locator(".throws li").nth(1)
    expect(gamble).to_contain_text("gave up points for the win −1.5")
    expect(gamble).to_contain_text("8.33% to win")
    expect(gamble).to_contain_text("Write 28 in Choice")
    expect(page.get_by_role("button", name="Next mistake")).to_have_count(0)


def test_a_bad_record_names_its_line_and_stays_to_be_mended(device):
    reader = device()
    reader.expect_error("status of 422")
    page = reader.open("/coach/review")
    text = record("jahta", ["Ana"], "Ana: 11126 ones 3", "Ana: 22345 twos 5")
    page.get_by_role("textbox").fill(text)
    reader.button("Review the game").click()
    expect(page.get_by_role("alert")).to_contain_text("Line 5")
    expect(page.get_by_role("textbox")).to_have_value(text)
    reader.check_access()

    page.get_by_role("textbox").fill(text.replace("twos 5", "twos 4"))
    reader.button("Review the game").click()
    expect(page.locator(".said")).to_contain_text("The game is not over.")


def test_a_bad_file_takes_the_place_of_the_text_so_that_its_line_is_found(device):
    reader = device()
    reader.expect_error("status of 422")
    page = reader.open("/coach/review")
    page.get_by_role("textbox").fill("Another game")
    text = record("jahta", ["Ђорђе"], "Ђорђе: 22345 twos 5")
    upload(page, text.encode())
    expect(page.get_by_role("alert")).to_contain_text("Line 4")
    expect(page.get_by_role("textbox")).to_have_value(text)

    upload(page, bytes(100))
    expect(page.get_by_role("alert")).not_to_contain_text("Line 4")
    expect(page.get_by_role("textbox")).to_be_empty()


def test_either_of_two_equal_moves_is_right_when_tried_again(device):
    """With only the Yacht open, one pair is as good as another."""
    boxes = [box for box in JAHTA if box != "five-of-a-kind"]
    turns = [
        *crossed_out(["Ana"], boxes),
        "Ana: chance 9",
        "Ana: 22335 () 11246 (11) 11345 five-of-a-kind",
    ]
    reader = device()
    page = review_pasted(reader, record("jahta", ["Ana"], *turns))
    for face in (2, 3):
        page.get_by_role("link", name="Try again").click()
        pair = reader.button(re.compile(f"Die .: {face}"))
        pair.first.click()
        pair.last.click()
        expect(page.locator(".grade")).to_have_count(0)
        reader.button("Throw 3 dice").click()
        expect(page.get_by_role("heading", name="Right!")).to_be_focused()
        expect(page.locator(".answer")).to_contain_text("This time: 1 of 1 right.")
        page.go_back()
        expect(page.locator(".verdict")).to_be_visible()


def test_the_worst_decisions_come_first_also_under_a_rule_file(device, tmp_path):
    path, rules = tmp_path / "yacht.txt", load_rules(EXAMPLES / "twelve-box-yacht.toml")
    path.write_text(write_record(random_game(rules, ["Ana"])))
    losses = sorted(
        each["played"]["loss"]
        for each in said_by_command("review", path)["players"][0]["decisions"]
    )
    reader = device()
    page = review_pasted(reader, path.read_text())
    page.get_by_role("link", name="Try again").click()
    for loss in (losses[-1], losses[-2]):
        page.locator("td[data-place] button").first.click()
        in_the_game = page.locator(".told", has_text="In the game").locator(".grade b")
        assert number(in_the_game.inner_text()) == pytest.approx(-loss, abs=0.05)
        link = page.get_by_role("link", name="See every move").get_attribute("href")
        reader.button("Next decision").click()
        expect(page.locator(".answer")).to_have_count(0)
    expect(page.locator(".dice")).to_be_visible()
    reader.check_access()

    reader.open(link)
    expect(page.get_by_role("combobox", name="Game")).to_contain_text("(from the record)")
    expect(page.locator(".moves li").first).to_contain_text("best")
