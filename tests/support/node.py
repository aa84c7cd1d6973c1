"""Runs Python code on the browser's interpreters, in Node."""

import base64
import json
import subprocess
import tempfile
from pathlib import Path

from lasttile.authoring.imports import all_paths
from lasttile.site import bundle, runtime, solver_files


def run_in_node(package, code, more_files=None):
    """The lines that `code` prints, with the whole engine there to import, as it is shipped."""
    files = {path: bundle.shipped(path) for path in all_paths()}
    if package is runtime.MICROPYTHON:
        files |= bundle.SHIMS
    return _run(package, {"files": files | (more_files or {}), "code": code})


def run_as_worker(code):
    """The same, after the solver's worker has started, with only what that is sent."""
    library, solver = (
        base64.b64encode(each).decode() for each in solver_files.library_and_solver()
    )
    code = f"{solver_files.main_script()}\n{code}"
    return _run(runtime.PYODIDE, {"files": {}, "code": code, "library": library, "solver": solver})


def _run(package, job):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "job.json"
        path.write_text(json.dumps(job))
        script = Path(__file__).with_name("run_python.mjs")
        command = ["node", script, package.short_name, runtime.ensure(package), path]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout.splitlines()
