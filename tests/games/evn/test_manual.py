"""The manual's page stays true to the game."""

from pathlib import Path

from tests.games.evn.positions import EDITION

PAGE = (Path(__file__).parents[3] / "docs" / "evn.md").read_text("utf-8")


def test_the_page_lists_the_topics_of_rules():
    rows = [line.split("|")[2] for line in PAGE.partition("## Topics")[2].splitlines() if line.startswith("| ")]
    listed = [title.strip() for row in rows[1:] for title in row.split(",")]
    assert listed == [topic.title for topic in EDITION.narrator.topics()]


def test_the_page_describes_each_starter_in_its_own_words():
    assert [it.name for it in EDITION.starters.values() if f"| {it.name} | {it.about} |" not in PAGE] == []
