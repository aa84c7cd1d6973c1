"""What an author meets round the boards of a small site: messages, search and reloading."""

import pytest

from tests.support.site import run

LESSON = "format: 1\ngame: same\nboard: 1221\ngoal: clear\ncaption: Take the kennels.\n"


@pytest.fixture
def project(tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/index.md").write_text("# Mine\n")
    (tmp_path / "mkdocs.yml").write_text("site_name: Mine\nplugins: [search, lasttile]\n")
    return tmp_path


def test_a_zensical_build_names_a_faults_file_line_and_cause(project):
    (project / "docs/more.md").write_text("# More\n\n@board tulip\n")
    done = run("lasttile", "build", "--zensical", cwd=project)
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)
    assert "more.md:3: @board tulip: there is no lesson 'tulip'" in done.stderr
