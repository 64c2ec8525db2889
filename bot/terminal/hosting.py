"""What the commands that do not run the bot need of its settings."""

from collections.abc import Mapping

from bot.settings import Settings


def setting(environ: Mapping[str, str], name: str) -> Settings:
    """The defaults with this one setting, so that a mistake in another cannot stand in its way."""
    return Settings.read({each: environ.get(each, "") for each in (name, "DISCORD_TOKEN")})


def size_in_words(size: int) -> str:
    unit, name = (1e9, "GB") if size >= 1e9 else (1e6, "MB")
    return f"{size / unit:.1f} {name}"
