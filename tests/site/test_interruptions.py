"""Ctrl-C, a full disk and a damaged proof end in a message or a repair, and the next run works."""

import errno
import subprocess
import sys
from pathlib import Path

import pytest

from lasttile.authoring.cache import _cached, cached
from lasttile.cli.main import main
from tests.support.site import run, small_project

FULL = OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize(
    ("command", "step"),
    [("build --site-dir out", "mkdocs.utils.write_file"), ("prepare out", "shutil.copystat")],
)
@pytest.mark.parametrize(
    ("error", "code", "said"), [(KeyboardInterrupt, 130, ""), (FULL, 2, "No space left on device")]
)
@pytest.mark.slow
def test_a_stopped_run_leaves_a_folder_that_the_next_accepts(
    tmp_path, monkeypatch, capsys, command, step, error, code, said
):
    def stop(*_, **__):
        (tmp_path / "out/begun.txt").touch()
        raise error

    monkeypatch.chdir(small_project(tmp_path, {"docs/index.md": "# Mine\n"}))
    with monkeypatch.context() as patch:
        patch.setattr(step, stop)
        patch.setattr("mkdocs.utils.copy_file", stop)
        assert main(command.split()) == code
    err = capsys.readouterr().err
    assert (said in err, "--port" in err) == (True, False)
    assert main(command.split()) == 0
    assert (tmp_path / "out/begun.txt").exists() == command.startswith("prepare")


def test_ctrl_c_while_the_commands_load(tmp_path):
    (tmp_path / "yaml.py").write_text("raise KeyboardInterrupt\n")
    done = run("lasttile", "deal", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (130, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
@pytest.mark.parametrize("command", ["deal", "schema"])
@pytest.mark.slow
def test_output_to_a_full_disk(command):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [sys.executable, "-m", "lasttile", command], stdout=full, stderr=subprocess.PIPE
        )
    assert done.returncode == 2
    assert done.stderr == b"lasttile: cannot write: No space left on device\n"


def test_a_damaged_proof_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setenv("LASTTILE_CACHE", str(tmp_path))
    assert cached("a lesson", str.upper) == "A LESSON"
    [file] = tmp_path.glob("lessons/*/*")
    whole = file.read_bytes()
    for at in range(len(whole)):
        file.write_bytes(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :])
        _cached.cache_clear()  # or the file would not be read
        assert cached("a lesson", str.upper) == "A LESSON"
