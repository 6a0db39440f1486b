"""What else people call a game, a box or a kind of column. Own names win."""

import tomllib
from importlib.resources import files

OTHER_NAMES: dict[str, dict[str, list[str]]] = {
    subject: {key: names.split(", ") for key, names in named.items()}
    for subject, named in tomllib.loads(
        (files(__package__) / "other-names.toml").read_text("utf-8")
    ).items()
}
