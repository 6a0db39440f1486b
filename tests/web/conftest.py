import pytest
from support.tables import app_client


@pytest.fixture(scope="session")
def rules_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("rules")


@pytest.fixture(scope="session")
def client(tmp_path_factory, rules_folder):
    database = f"sqlite:///{tmp_path_factory.mktemp('tables') / 'tables.sqlite'}"
    with app_client(database, rules_folder=rules_folder) as running:
        yield running
