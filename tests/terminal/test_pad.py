import json
import re
import shutil
import subprocess
from base64 import b64encode
from hashlib import sha256

import pytest

from kockice.offline import site


@pytest.mark.parametrize("hidden_files", [True, False])
def test_a_pad_from_a_windows_checkout_comes_through_git_whole(
    terminal, tmp_path, monkeypatch, hidden_files
):
    page, pad = shutil.copytree(site.PAGE, tmp_path / "page"), tmp_path / "pad"
    for file in page.rglob("*"):
        if file.is_file() and file.suffix not in (".png", ".woff2"):
            file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    monkeypatch.setattr("kockice.assets.PAGE", page)
    assert terminal("pad", "-o", pad).code == 0
    if not hidden_files:
        (pad / ".gitattributes").unlink()
    git = ["git", "-C", pad, "-c", "core.autocrlf=true", "-c", "core.safecrlf=false"]
    for step in (["init", "-q"], ["add", "."]):
        subprocess.run([*git, *step], check=True)
    host = [] if hidden_files else ["-c", "core.autocrlf=false"]
    subprocess.run([*git, *host, "checkout-index", "-a", f"--prefix={tmp_path}/host/"], check=True)
    worker = (tmp_path / "host/worker.js").read_text("utf-8")
    *files, _ = json.loads(re.search("RELEASE = (.*);", worker)[1])["files"].items()
    assert len(files) > 50
    for path, digest in files:
        served = sha256((tmp_path / "host" / path).read_bytes()).digest()
        assert digest == f"sha256-{b64encode(served).decode()}", path


def test_a_folder_with_other_files_is_left_alone(terminal, tmp_path):
    (tmp_path / "index.html").write_text("our family")
    ending = terminal("pad", "-o", tmp_path)
    assert (ending.code, (tmp_path / "index.html").read_text()) == (2, "our family")
    assert "holds other files" in " ".join(ending.err.split())


def test_a_rule_file_may_not_hide_a_shipped_game(terminal, tmp_path):
    file = tmp_path / "jatzi.toml"
    file.write_text('base = "jahta"')
    ending = terminal("pad", file, "-o", tmp_path / "pad")
    assert (ending.code, (tmp_path / "pad").exists()) == (2, False)
    assert "jatzi.toml" in "".join(ending.err.split())
