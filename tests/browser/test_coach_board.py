"""The analysis board and the puzzle of the day."""

import re

from playwright.sync_api import expect
from support.browser import DESKTOP, HOME_NETWORK_NAME, SMALL_PHONE, call
from support.coaching import JAHTA, said_by_command


def fill(device, place, value, seat=0):
    device.page.locator(f"td[data-seat='{seat}'][data-place='{place}'] button").click()
    device.page.get_by_role("dialog").get_by_role("button", name=value, exact=True).click()


def check_moves(page, advice):
    page.get_by_role("button", name=f"Show all {len(advice['moves'])} moves").click()
    expect(page.locator(".moves .expected b")).to_have_text(
        [f"{move['expected']:.2f}" for move in advice["moves"]]
    )
    expect(page.locator(".moves .reasons")).to_have_text(
        [re.compile(re.escape(move["reasons"][0])) for move in advice["moves"]]
    )


def test_a_position_tapped_in_has_the_moves_of_the_command_and_can_be_shared(server, device):
    player = device(server.url.replace("127.0.0.1", HOME_NETWORK_NAME), size=SMALL_PHONE)
    page = player.open("/coach/analysis")
    page.get_by_role("combobox", name="Game").select_option("jahta")
    fill(player, "chance", "22")
    fill(player, "ones", "crossed out")
    fill(player, "twos", "4")
    fill(player, "twos", "Leave the box open")
    for face in "53316":
        player.button(face).click()
    page.get_by_label("Throw 2").check()

    advice = said_by_command(
        "advise", "jahta", "13356", "--throw", 2, "--sheet", "ones=0,chance=22"
    )
    check_moves(page, advice)

    player.button("Copy a link to this position").click()
    link = page.get_by_label("The link to this position").input_value()
    assert link == page.url
    assert link.endswith("?game=jahta&dice=53316&throw=2&sheet=chance=22,ones=0")
    check_moves(device(player.url).open(link), advice)


def test_a_rivals_sheet_brings_the_chance_of_winning(device):
    """The rival has ended on 29. Only a six on one die, or 11 on two, brings a tie or better."""
    player = device(size=DESKTOP, color_scheme="dark")
    player.expect_error("status of 422")
    sheet = ",".join(f"{box}=0" for box in JAHTA)
    page = player.open(f"/coach/analysis?game=jahta&throw=2&sheet={sheet}&rival={sheet}")
    fill(player, "chance", "29", seat=1)
    for key in [*"5561", "Backspace", *"66"]:
        page.keyboard.press(key)
    expect(page.locator(".moves .win").first).to_have_text("8.33% to win")
    expect(page.locator(".moves .win").nth(1)).to_have_text("5.56% to win")
    expect(page.locator(".moves li").first).to_contain_text("gave up points for the win −1.50")
    player.check_access()

    player.button("Add a rival").click()
    expect(page.get_by_role("alert")).to_contain_text("Rival 2")
    player.button("Remove a rival").click()
    expect(page.locator(".moves .win").first).to_have_text("8.33% to win")


def test_a_joker_is_offered_only_its_box_and_extras_count(device):
    sheet = "five-of-a-kind=50,twos=10"
    page = device().open(f"/coach/analysis?game=jahtzee&dice=44444&throw=3&sheet={sheet}")
    expect(page.locator(".move-name")).to_have_text(["Write 20 in Fours, with 100 extra"])
    page.get_by_label("extra for jokers").select_option("100")
    advice = said_by_command("advise", "jahtzee", "44444", "--throw", 3, "--sheet", f"{sheet},+100")
    expect(page.locator(".expected b")).to_have_text(f"{advice['moves'][0]['expected']:.2f}")


def test_house_rules_and_columns_are_set_on_the_board(device):
    player = device()
    page = player.open("/coach/analysis?game=general&rule=served=all-five&dice=33333&throw=2")
    expect(page.locator(".move-name").first).to_have_text("Write 60 in Small General")
    page.get_by_label("All the dice were thrown").check()
    expect(page.locator(".ranking-of-moves")).to_contain_text("A Big General")

    player.open("/coach/analysis?game=general&rule=columns=2&dice=33333&throw=2")
    page.get_by_text("House rules").click()
    page.locator(".house-rules input[value=two-or-six]").check()
    fill(player, "ones/2", "3")
    expect(page).to_have_url(re.compile("rule=columns=2.*two-or-six.*sheet=ones/2=3"))
    expect(page.locator(".ranking-of-moves")).to_contain_text("column 1")


def test_an_impossible_address_says_why_and_can_be_mended(device):
    player = device()
    player.expect_error("status of 422")
    page = player.open("/coach/analysis?game=jahta&dice=12345&throw=3&sheet=twos=5")
    expect(page.get_by_role("alert")).to_contain_text("Twos")
    fill(player, "twos", "4")
    expect(page.locator(".move-name").first).to_have_text("Write 30 in Small straight")

    player.open("/coach/analysis?game=chess")
    expect(page.get_by_role("alert")).to_contain_text("chess")
    page.get_by_role("link", name="Start from a blank board").click()
    expect(page.locator(".sheet")).to_be_visible()


def play(page, dice, move):
    """By the keyboard alone."""
    if "box" in move:
        return page.locator(f"td[data-place='{move['box']}'] button").press("Enter")
    lying = list(map(int, dice))
    for face in move["keep"]:
        at = lying.index(face)
        lying[at] = None
        page.locator(".die-place").nth(at).press("Space")
    return page.locator(".throw").press("Enter")


def test_the_daily_puzzle_hides_its_answer_until_a_move_is_chosen(server, device):
    puzzle = call(server, "/games/jahta/puzzle?day=2026-03-01")
    dice, address = puzzle["position"]["dice"], "/coach/puzzle?game=jahta&day=2026-03-01"
    hasty, careful = (
        device(size=SMALL_PHONE),
        device(size=DESKTOP, locale="sr", color_scheme="dark"),
    )

    page = hasty.open(address)
    expect(page.locator(".die-place")).to_have_count(5)
    expect(page.locator(".grade, .marked, .lesson")).to_have_count(0)
    play(page, dice, puzzle["natural"])
    expect(page.get_by_role("heading", name="There is a better move")).to_be_focused()
    expect(page.locator(".lesson")).to_have_text(puzzle["lesson"])
    page.reload()
    expect(page.get_by_role("link", name=re.compile("missed"))).to_be_visible()
    expect(page.locator("#outcome")).to_contain_text(f"{puzzle['natural']['loss']:.1f}")
    page.get_by_role("link", name="The day before").click()
    expect(page.locator("time")).to_have_text("28 February 2026")
    expect(page.locator(".answer")).to_have_count(0)

    play(careful.open(address), dice, puzzle["advice"]["moves"][0])
    expect(careful.page.get_by_role("heading", name="Тачно!")).to_be_visible()
    careful.check_access()


def test_each_game_has_a_puzzle_today(device):
    def shipped_only(route):
        offer = route.fetch().json()
        route.fulfill(json=offer | {"games": offer["games"][:5]})

    phone = device()
    phone.page.route("**/api/games?*", shipped_only)
    page = phone.open("/")
    page.get_by_role("link", name="Puzzle of the day").click()
    for boxes in (10, 12, 15, 13, 4 * 13):
        expect(page.locator("td[data-place]")).to_have_count(boxes)
        page.locator("td[data-place] button").first.click()
        expect(page.locator(".answer")).to_be_visible()
        if boxes != 4 * 13:
            page.get_by_role("link", name="Next:").click()
    expect(page.locator(".answer")).to_contain_text("That was the last of this day.")
