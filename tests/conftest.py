import os
from pathlib import Path

import pytest

REAL_TIME = Path(__file__).with_name("process")


def pytest_xdist_auto_num_workers(config):
    """Tests wait on the disk and on threads, and those of the real process mostly wait. So workers outnumber cores."""
    return min((os.cpu_count() or 1) + (2 if config.option.markexpr == "long" else 1), 12)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if REAL_TIME in item.path.parents:
            item.add_marker(pytest.mark.long)
