"""The style sheets are served as one, so no screen's may reach into another screen."""

import re

from kockice.answers.page import PAGE


def selectors(sheet):
    text = re.sub(r"/\*.*?\*/", "", sheet.read_text("utf-8"), flags=re.DOTALL)
    lists = [each.strip() for each in re.findall(r"([^{};]+)\{", text)]
    split = (re.split(r",\s*(?![^(]*\))", each) for each in lists if not each.startswith("@"))
    return [selector for each in split for selector in each]


def test_each_rule_of_a_screen_names_a_class_that_no_other_sheet_styles_by_itself():
    sheets = {sheet: selectors(sheet) for sheet in PAGE.rglob("*.css")}
    for sheet, own in sheets.items():
        others = {selector for other in sheets.keys() - {sheet} for selector in sheets[other]}
        unscoped = [each for each in own if set(re.findall(r"\.[\w-]+", each)) <= others]
        assert sheet.parent.name == "look" or unscoped == [], sheet
