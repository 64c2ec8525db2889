import os

import pytest

from bot.cli import main

# As `meta` does before it imports numpy, which tests import sooner.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """Commands read `.env` from the current folder and write their pictures there."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DUELHALL_PACKS", raising=False)


@pytest.fixture
def duelhall(capsys):
    def call(*argv):
        return (main([str(word) for word in argv]), *capsys.readouterr())

    return call


@pytest.fixture
def packs(tmp_path):
    """Writes an operator's folder from text, bytes or pictures by relative path."""

    def write(files):
        for name, content in files.items():
            path = tmp_path / "packs" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, str | bytes):
                path.write_bytes(content.encode() if isinstance(content, str) else content)
            else:
                content.save(path)
        return tmp_path / "packs"

    return write
