import os

import pytest


def missing(reason):
    """A program that a test needs is not there: a skip that says so, and under CI a failure."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
