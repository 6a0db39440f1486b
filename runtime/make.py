"""Makes all that the app ships ready-made, in src/kockice/offline/runtime. Needs Node and wasm-ld.

.venv/bin/python runtime/make.py [kernels|libraries]
"""

import sys

from kernels import write_kernels
from libraries import write_libraries
from sources import digest

from kockice.offline.site import RUNTIME

if __name__ == "__main__":
    parts = sys.argv[1:] or ["kernels", "libraries"]
    if "kernels" in parts:
        write_kernels(RUNTIME / "kernels.so")
        (RUNTIME / "kernels.digest").write_text(f"{digest()}\n")
    if "libraries" in parts:
        write_libraries(RUNTIME)
