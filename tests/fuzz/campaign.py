"""Coverage-guided fuzzing of one reader. It needs `pip install atheris`, and is no part of CI.

    PYTHONPATH=tests python tests/fuzz/campaign.py record|rule-file|dice FOLDER -max_total_time=600

Flags go to libFuzzer. The folder keeps the inputs from run to run; one that fails is put beside it.
"""

import sys
from pathlib import Path

import atheris

if __name__ == "__main__":
    reader, folder = sys.argv[1], Path(sys.argv[2])
    with atheris.instrument_imports(include=["kockice", "tomllib"]):
        from support.readers import READERS, good_inputs
    folder.mkdir(parents=True, exist_ok=True)
    for number, saved in enumerate(good_inputs(reader)):
        (folder / f"good-{number}").write_bytes(saved)
    flags = ["-timeout=10", f"-artifact_prefix={folder}-", *sys.argv[3:]]
    atheris.Setup([sys.argv[0], str(folder), *flags], READERS[reader])
    atheris.Fuzz()
