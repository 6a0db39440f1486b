"""What a release offered to programs is offered still. Each has a list, which never changes."""

from pathlib import Path

import pytest
from support.offered import offered

LISTS = sorted(Path(__file__).parent.glob("*.txt"))


@pytest.mark.parametrize("release", LISTS, ids=lambda path: path.stem)
def test_no_route_field_flag_or_name_has_gone(release):
    lines = [line.rpartition(": ") for line in release.read_text("utf-8").splitlines()]
    released = {(owner, name) for owner, _, names in lines for name in names.split()}
    assert len(released) > 1000
    assert sorted(released - offered()) == []
