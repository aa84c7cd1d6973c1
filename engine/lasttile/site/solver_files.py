"""The Python that the solver's worker starts from, compiled beforehand by Pyodide in Node."""

import hashlib
import io
import json
import logging
import shutil
import subprocess
import zipfile
from pathlib import Path

from lasttile.authoring.imports import PUBLIC_API, imported_names, source_of, with_imports
from lasttile.site import bundle, runtime

log = logging.getLogger("mkdocs.plugins.lasttile")

COMPILE_SECONDS = 600
WORKER = "lasttile.same.worker"

_IN_NODE = """
import { readFileSync, writeFileSync } from "node:fs";
const { module, indexURL, script, sources, imported } = JSON.parse(readFileSync(0, "utf8"));
try {
  const { loadPyodide } = await import(module);
  // With a fixed seed, every machine writes the same bytes.
  const python = await loadPyodide({ indexURL, env: { PYTHONHASHSEED: "0" } });
  python.runPython(script + "\\nwrite_zips")(python.toPy(sources), python.toPy(imported), "/tmp");
  for (const name of ["library.zip", "solver.zip"]) {
    writeFileSync(name, python.FS.readFile(`/tmp/${name}`));
  }
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
"""


def main_script() -> str:
    """Its last line gives the function that answers questions."""
    lines = ["import importlib, sys", "sys.path.insert(0, '/solver.zip')"]
    # Apart from the compiled code, which can then serve every site.
    for path, setting in bundle.own_settings().items():
        module = path.removesuffix(".py").replace("/", ".")
        if path in _sources():
            lines.append(f"exec({setting!r}, vars(importlib.import_module({module!r})))")
    return "\n".join([*lines, f"from {WORKER} import Worker", "Worker().ask"])


def library_and_solver() -> tuple[bytes, bytes]:
    """Two zips. Where Node cannot run Pyodide they hold source, which only starts more slowly."""
    pyodide, sources = runtime.ensure(runtime.PYODIDE), _sources()
    names = {name for path, source in sources.items() for name in imported_names(path, source)}
    task: dict[str, object] = {
        "script": source_of("lasttile/site/precompile.py"),
        "sources": sources,
        "imported": sorted(name for name in names if not name.startswith("lasttile")),
    }
    key = json.dumps([runtime.PYODIDE.integrity, _IN_NODE, task], sort_keys=True)
    stem = f"solver-{hashlib.sha256(key.encode()).hexdigest()[:12]}-"
    try:
        folder = runtime.kept(stem, lambda target: _compile(pyodide, task, target))
    except (OSError, subprocess.SubprocessError) as error:
        log.info("The solver will start more slowly, as it could not be compiled: %s", error)
        return (pyodide / "python_stdlib.zip").read_bytes(), _zipped(sources)
    return (folder / "library.zip").read_bytes(), (folder / "solver.zip").read_bytes()


def _sources() -> dict[str, str]:
    return {PUBLIC_API: ""} | with_imports([WORKER], bundle.shipped)


def _compile(pyodide: Path, task: dict[str, object], target: Path) -> None:
    node = shutil.which("node")
    if node is None:
        raise FileNotFoundError("Node.js was not found")
    log.info("Compiling the solver (once for each version of Last Tile)")
    places = {"module": (pyodide / "pyodide.mjs").as_uri(), "indexURL": str(pyodide)}
    done = subprocess.run(
        [node, "--input-type=module", "--eval", _IN_NODE],
        input=json.dumps(task | places),
        cwd=target,
        capture_output=True,
        errors="replace",
        timeout=COMPILE_SECONDS,
    )
    if done.returncode or not (target / "solver.zip").is_file():
        said = done.stderr.strip()[-200:]
        raise subprocess.SubprocessError(f"Node.js failed, and may be too old: {said}")


def _zipped(sources: dict[str, str]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path, source in sorted(sources.items()):
            archive.writestr(zipfile.ZipInfo(path), source, zipfile.ZIP_DEFLATED)
    return content.getvalue()
