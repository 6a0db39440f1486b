/** Has Pyodide itself replace a folder's Python by bytecode: node bytecode.js PYODIDE FOLDER */

import { argv } from "node:process";

const { loadPyodide } = await import(argv[2]);
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/code", argv[3]);
python.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for file in sorted(Path("/code").rglob("*.py")):
    name = "/".join(file.parts[3:])
    compile(file, f"{file}c", name, True, 2, PycInvalidationMode.UNCHECKED_HASH)
    file.unlink()
`);
