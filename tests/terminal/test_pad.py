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
