"""A screen looks the same whichever screens came before it."""

from playwright.sync_api import expect
from support.at_table import open_menu
from support.browser import make_table, play_turns

# One text for the whole page: a long list is slow to bring over from the browser.
STYLES = """() => [...document.querySelectorAll("#page *")].map(element => {
    const style = getComputedStyle(element);
    return [element.className, ...[...style].map(name => style.getPropertyValue(name))].join("|");
}).join("\\n")"""
FOLLOW_LINK = """path => {
    const link = document.body.appendChild(document.createElement("a"));
    link.href = path;
    link.click();
    link.remove();
}"""


def styles(page, landmark):
    page.wait_for_selector(landmark)
    page.mouse.move(0, 0)
    page.wait_for_load_state("networkidle")
    expect(page.locator(".loading")).to_have_count(0)
    page.evaluate("async () => { await document.fonts.ready; document.activeElement.blur() }")
    return page.evaluate(STYLES)


def test_no_screens_styles_reach_another(device, server):
    ended, pad = make_table(server, "jahta", "Ana"), make_table(server, "jatzi", "Ana", dice="real")
    play_turns(server, ended)
    screens = {
        "/": ".unfinished b",
        f"/t/{ended['id']}": ".result",
        f"/t/{ended['id']}/review": ".sheet",
        f"/t/{pad['id']}": ".throw",
        "/coach/analysis?game=jahta&dice=12345": ".moves",
        "/coach/puzzle?game=jahta": ".sheet",
        "/coach/games": ".played",
        "/coach/review": ".numbered",
    }
    phone = device()
    for table in (ended, pad):
        phone.sit(table).wait_for_selector(".sheet")
    fresh = {path: styles(phone.open(path), landmark) for path, landmark in screens.items()}

    page = phone.sit(ended)
    open_menu(page, "Are the dice fair?")
    page.keyboard.press("Escape")
    for path, landmark in screens.items():
        page.evaluate(FOLLOW_LINK, path)
        page.wait_for_selector(landmark)
    for path, landmark in screens.items():
        page.evaluate(FOLLOW_LINK, path)
        expect(page).to_have_url(server.url + path)
        for _ in range(20):  # A screen's later parts arrive in their own time.
            if (now := styles(page, landmark)) == fresh[path]:
                break
            page.wait_for_timeout(100)
        pairs = zip(now.splitlines(), fresh[path].splitlines(), strict=True)
        assert not [one.partition("|")[0] for one, other in pairs if one != other], path
