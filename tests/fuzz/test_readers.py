"""Good inputs, damaged at random. campaign.py does the same for longer, guided by coverage."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.readers import READERS, good_inputs

ODD_TEXT = [
    *"\"'\\[](){}#=.,:?+-\n\r\t\0 “”\u200b\u202e\ufeff\u0301\u2028٣²İıђ🎲",
    *("true", "false", "nan", "1e999", "-1", "0", "9" * 5000, "1979-05-27", "[]", "{}", '""'),
]


@st.composite
def damaged(draw, good):
    """Words and lines dropped, moved or replaced; then saved in some encoding, and cut short."""
    text = draw(st.sampled_from(good)).decode()
    for _ in range(draw(st.integers(1, 3))):
        pieces = re.split(draw(st.sampled_from([r"([\w-]+)", r"(.*\n)"])), text)
        new = st.sampled_from(pieces) | st.sampled_from(ODD_TEXT) | st.text(max_size=3)
        pieces[draw(st.integers(0, len(pieces) - 1))] = draw(new)
        text = "".join(pieces)
    saved = text.encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])))
    return saved[: draw(st.none() | st.integers(0, len(saved)))]


@pytest.mark.parametrize("reader", READERS)
def test_a_reader_understands_or_says_why_not(reader):
    @settings(max_examples=200)
    @given(damaged(good_inputs(reader)) | st.binary())
    def holds(saved):
        READERS[reader](saved)

    holds()
