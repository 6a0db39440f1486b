import pytest

from kockice.words.languages import system_language


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "sr_RS.UTF-8"}, "sr-Cyrl"),
        ({"LANG": "sr_RS.UTF-8@latin"}, "sr-Latn"),
        ({"LANG": "sr-Latn-RS"}, "sr-Latn"),
        ({"LANG": "hr_HR.UTF-8"}, "sr-Latn"),
        ({"LANG": "bs_BA.UTF-8"}, "sr-Latn"),
        ({"LANG": "bs-Cyrl-BA"}, "sr-Cyrl"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "sr_RS", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LC_MESSAGES": "sr_RS"}, "sr-Cyrl"),
        ({"LANG": "de_DE", "LANGUAGE": "de:sr@latin:en"}, "sr-Latn"),
    ],
)
def test_the_systems_language(monkeypatch, environment, language):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert system_language() == language
