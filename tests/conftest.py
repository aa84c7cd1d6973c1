import os
import shutil
from pathlib import Path

import pytest
from filelock import FileLock

from tests.support.shared_site import build_test_site
from tests.support.thorough import IS_THOROUGH
from tests.support.wheel import install

NEED_NO_SITE = ("search", "fuzz")


def pytest_collection_modifyitems(config, items):
    if not IS_THOROUGH:
        left_out = [item for item in items if item.get_closest_marker("thorough")]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]
    long = {item.path for item in items if item.get_closest_marker("slow")}
    builder = next((item.path for item in items if "built_site" in item.fixturenames), None)

    def turn(item):
        """While one of xdist's workers builds the site, the others run what needs none of it.

        The short files come last, so that the workers finish together.
        """
        folder = item.path.parent.name
        return (
            item.path != builder,
            folder not in NEED_NO_SITE,
            folder != "browser" and item.path not in long,
        )

    items.sort(key=turn)


@pytest.fixture(scope="session")
def outside_data():
    folder = os.environ.get("LASTTILE_TEST_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("set LASTTILE_TEST_DATA to the folder of published games and positions")
    return Path(folder)


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    """One folder for all of xdist's workers."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session")
def installed(tmp_path_factory, shared_folder):
    """The environment in which `lasttile` is the installed copy."""
    with FileLock(shared_folder / "installed.lock"):
        if not (shared_folder / "installed").is_dir():
            target = tmp_path_factory.mktemp("packages")
            install(tmp_path_factory.mktemp("repository"), target)
            target.rename(shared_folder / "installed")
    return {"PYTHONPATH": str(shared_folder / "installed")}


@pytest.fixture(scope="session")
def built_site(tmp_path_factory, shared_folder):
    """The test site's folder. The first xdist worker to need it builds it for all of them.

    LASTTILE_TEST_SITE names a folder that keeps it from run to run, for work on the tests alone.
    Delete that folder after any other change.
    """
    shared = Path(os.environ.get("LASTTILE_TEST_SITE") or shared_folder)
    shared.mkdir(parents=True, exist_ok=True)
    with FileLock(shared / "site.lock"):
        if not (shared / "site").is_dir():
            folder = tmp_path_factory.mktemp("project")
            build_test_site(folder)
            shutil.move(folder / "site", shared / "site")
    return shared / "site"
