import pytest
from support.circles import found_circle
from support.databases import postgres
from support.tables import app_client

from kockice.tables.storage.database import file_url

__all__ = ["postgres"]


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def shared_database(request, tmp_path_factory):
    if request.param == "sqlite":
        return file_url(tmp_path_factory.mktemp("circles") / "tables.sqlite")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="module")
def client(shared_database):
    with app_client(shared_database) as running:
        yield running


@pytest.fixture
def circle(client):
    """Of Ana, Bojan and Cveta."""
    return found_circle(client)
