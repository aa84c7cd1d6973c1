"""Every benchmark, one after another."""

import subprocess
import sys

if __name__ == "__main__":
    commands = [
        [sys.executable, "-m", f"tests.benchmarks.{name}"]
        for name in (
            "build",
            "waiting",
            "guide",
            "play",
            "picture",
            "swap",
            "navigation",
            "worker",
            "plans",
            "search",
            "search_gain",
        )
    ]
    sys.exit(max([subprocess.run(command).returncode for command in commands]))
