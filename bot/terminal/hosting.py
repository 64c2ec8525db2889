"""What `doctor`, `backup` and `restore` share."""

from collections.abc import Mapping

from bot.settings import Settings, SettingsError


def setting(environ: Mapping[str, str], name: str) -> Settings:
    """The defaults with this one setting, so that a mistake in another cannot stand in its way."""
    try:
        return Settings.read({name: environ.get(name, "")})
    except RuntimeError:  # from pathlib, for "~name"
        raise SettingsError(f"{name} begins with the home folder of an unknown user. Give the full path.") from None


def size_in_words(size: int) -> str:
    unit, name = (1e9, "GB") if size >= 1e9 else (1e6, "MB")
    return f"{size / unit:.1f} {name}"
