"""The solver's kernels as one WebAssembly library, which `solver/kernels/wasm.py` calls.

Numba gives each kernel as LLVM's text. Told not to optimise, it leaves the size of a pointer open.
"""

import re
import shutil
import subprocess
import sys
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from sources import app_kernels
from workload import Call, calls

_NUMBA = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}
_TRIPLE = "wasm32-unknown-emscripten"
_LARGER = r"""define internal \1 @larger\2(\1 %one, \1 %other) {
  %is_less = fcmp olt \1 %one, %other
  %larger = select <\2 x i1> %is_less, \1 %other, \1 %one
  ret \1 %larger
}"""
"""This is one instruction in a browser, and a maximum that minds NaN is several."""


def write_kernels(library: Path) -> None:
    linker = shutil.which("wasm-ld-19") or shutil.which("wasm-ld") or sys.exit("Install wasm-ld.")
    with TemporaryDirectory() as folder, patch.dict("os.environ", _NUMBA, NUMBA_CACHE_DIR=folder):
        from kockice.solver.kernels import lowering  # Numba reads its settings when imported.

        lowering.UNROLLED_LANES = 4
        warnings.filterwarnings("ignore", "Cannot cache")
        made = {call.symbol: call for call in calls()}
        if missed := set(app_kernels()) - {call.kernel for call in made.values()}:
            sys.exit(f"The workload never calls {[kernel.function for kernel in missed]}.")
        objects = [Path(folder, f"{symbol}.o") for symbol in sorted(made)]
        for file in objects:
            file.write_bytes(_object_code(made[file.stem]))
        options = ["-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic", "-s"]
        subprocess.check_call([linker, *options, *objects, "-o", library])
    library.chmod(0o644)


def _object_code(call: Call) -> bytes:
    from llvmlite import binding as llvm

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(_TRIPLE)
    machine = target.create_target_machine(features="+simd128", reloc="pic", codemodel="default")
    module = llvm.parse_assembly(_text(call))
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != call.symbol:
            value.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))


def _text(call: Call) -> str:
    """The kernel for this call's arguments, and its entry."""
    call.kernel.compile(call.types)
    compiled = call.kernel.overloads[call.types]
    text: str = compiled.library.get_llvm_str()
    maximum = r"(<(\d+) x float>) @llvm.maxnum.v\d+f32"
    text = re.sub(f"^declare {maximum}.*", _LARGER, text, flags=re.MULTILINE)
    text = re.sub(f"call [a-z ]*{maximum}", r"call \1 @larger\2", text)
    text = re.sub(r"^target .*|^@llvm.used.*", "", text, flags=re.MULTILINE)
    return text + _entry(call, compiled)


def _entry(call: Call, compiled: Any) -> str:
    """Numba's functions take a place for the result, one for an error, and then the arguments."""
    function = compiled.library.get_function(compiled.fndesc.mangled_name)
    kinds = [str(argument.type) for argument in function.arguments][2:]
    gives = {int: "int64", float: "float64", None: "none"}[
        call.kernel.function.__annotations__["return"]
    ]
    if str(compiled.signature.return_type) != gives:
        sys.exit(f"{call.symbol} must return {gives}, not {compiled.signature.return_type}.")
    lines = [f"define void @{call.symbol}(ptr %block) {{", "%error = alloca ptr"]
    for slot, kind in enumerate(kinds, start=1):
        lines.append(f"%at{slot} = getelementptr i64, ptr %block, i32 {slot}")
        if kind == "float":
            lines.append(f"%wide{slot} = load double, ptr %at{slot}")
            lines.append(f"%slot{slot} = fptrunc double %wide{slot} to float")
        else:
            lines.append(f"%slot{slot} = load {kind}, ptr %at{slot}")
    slots = ", ".join(f"{kind} %slot{slot}" for slot, kind in enumerate(kinds, start=1))
    lines.append(f'call i32 @"{function.name}"(ptr %block, ptr %error, {slots})')
    return "\n".join(["", *lines, "ret void", "}"])
