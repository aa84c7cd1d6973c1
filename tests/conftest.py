import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def outside_data():
    folder = os.environ.get("LASTTILE_TEST_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("set LASTTILE_TEST_DATA to the folder of published games and positions")
    return Path(folder)
