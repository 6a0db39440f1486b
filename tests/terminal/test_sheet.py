from pypdf import PdfReader


def test_sheets_are_written_and_may_be_written_again(terminal, tmp_path):
    file = tmp_path / "sheets.pdf"
    assert terminal("sheet", "jatzi", "-o", file).code == 0
    assert terminal("sheet", "jatzi", "-o", file, "--player", "Ana", "--player", "Bojan").code == 0
    assert len(PdfReader(file).pages) == 2


def test_a_file_of_another_kind_is_left_alone(terminal, tmp_path):
    file = tmp_path / "game.txt"
    file.write_text("a record")
    assert terminal("sheet", "jatzi", "-o", file).code == 2
    assert file.read_text() == "a record"


def test_a_missing_folder_is_named(terminal, tmp_path):
    ending = terminal("sheet", "jatzi", "-o", tmp_path / "no" / "sheets.pdf")
    assert ending.code == 2
    assert "sheets.pdf can't be written" in ending.err


def test_letters_that_cannot_be_printed_are_named(terminal, tmp_path):
    sheet = ("sheet", "jatzi", "-o", tmp_path / "sheets.pdf", "--player")
    assert terminal(*sheet, "Ђорђе Ελένη Nguyễn").err == ""
    ending = terminal(*sheet, "Li 李明李")
    assert (ending.code, ending.err.split(": ")[1]) == (0, "李 明\n")
