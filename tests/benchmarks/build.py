"""How the CPU time of a first build grows with the number of lessons."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from lasttile.site import runtime
from tests.benchmarks.report import Report
from tests.support.many_lessons import project_with
from tests.support.site import run


def cpu_seconds(count):
    with tempfile.TemporaryDirectory() as scratch:
        project = project_with(count, Path(scratch))
        for folder in map(runtime.ensure, (runtime.PYSCRIPT, runtime.MICROPYTHON, runtime.PYODIDE)):
            shutil.copytree(folder, project / "cache" / folder.name)
        before = os.times()
        done = run("lasttile", "build", cwd=project, env={"LASTTILE_CACHE": str(project / "cache")})
        after = os.times()
        assert done.returncode == 0, done.stderr
    return sum(after[2:4]) - sum(before[2:4])  # the children's, user and system


if __name__ == "__main__":
    report, few, many = Report(), cpu_seconds(200), cpu_seconds(2000)
    report.figure("CPU seconds to build 200 lessons", few)
    report.figure("CPU seconds to build 2,000 lessons", many)
    report.at_most("their ratio", many / few, 10)
    sys.exit(report.exit_code)
