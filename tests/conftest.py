import os


def pytest_xdist_auto_num_workers(config):
    """The tests of the real process mostly wait, so there are more workers than cores."""
    return min((os.cpu_count() or 1) + 2, 12)
