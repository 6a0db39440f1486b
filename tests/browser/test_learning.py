import re

from playwright.sync_api import expect
from support.browser import SMALL_PHONE, call, make_table, play_turns


def test_the_guide_is_for_the_chosen_rules_and_plots_the_odds(device):
    phone = device(size=SMALL_PHONE)
    page = phone.open()
    page.get_by_role("link", name="Strategy").click()
    page.get_by_role("combobox").select_option("jahtzee")
    page.get_by_text("House rules").click()
    page.locator("label", has=page.locator("[value=free][type=radio]")).click()
    expect(page.locator("[data-chapter=odds]")).to_contain_text(
        "deviation of 59.61", timeout=180_000
    )
    expect(page.locator("[data-chapter=traps] .hand")).to_have_count(10)
    page.locator("[data-caption='300']").click()
    expect(page.locator(".odds")).to_contain_text("300 or more: 14%")
    phone.check_access()
    printed = page.request.get(page.get_by_role("link", name="Print").get_attribute("href"))
    assert printed.body().startswith(b"%PDF")


def test_the_board_plots_the_odds_from_its_sheet(device):
    filled = "ones=1,twos=2,threes=3,fours=4,fives=5,sixes=6,straight=0,full-house=0"
    page = device().open(f"/coach/analysis?game=general&sheet={filled},four-of-a-kind=0")
    page.get_by_text("The odds of each total").click()
    expect(page.locator(".odds")).to_contain_text("81 or more: 5%")
    page.get_by_role("slider").press("Home")
    expect(page.locator(".odds")).to_contain_text("21 or more: 100%")
    page.get_by_role("slider").press("End")
    expect(page.locator(".odds")).to_contain_text("81 or more: 5%")


def test_my_path_names_the_costliest_kind_and_lead_to_its_puzzles(device, server):
    table, phone = make_table(server, "jahta", "Ana"), device()
    play_turns(server, table)
    (ana,) = call(server, f"/tables/{table['id']}/review")["players"]
    worst = max(ana["kinds"], key=lambda kind: kind["loss"])
    page = phone.sit(table)
    page.get_by_role("link", name=re.compile("Review|dice")).first.click()
    expect(page.locator(".accounts")).to_contain_text(f"Perfect play beats {ana['total']} in")
    phone.open().get_by_role("link", name="My path").click()
    expect(page.locator(".costliest")).to_contain_text(f"{worst['name']}: {worst['loss']:.0f}")
    page.get_by_role("link", name="Practise").first.click()
    expect(page.locator(".practised")).to_have_text(worst["name"])
    for count in (1, 2):
        page.locator(".sheet td button").first.click()
        expect(page.locator(".answer")).to_contain_text(f"of {count} right")
        phone.button("Next puzzle").click()
        expect(page.locator(".answer")).to_have_count(0)
