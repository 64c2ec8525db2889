import subprocess
import sys

from bot.render.icons import has_icon, icon_mask


def test_icons_go_by_their_names_without_the_prefix():
    assert has_icon("snowflake")
    assert not has_icon("ra-snowflake")
    assert not has_icon("snowflak")


def test_an_icon_just_fits_its_square():
    assert max(icon_mask("broadsword", 50).size) == 50


def test_icons_need_no_tkinter():
    script = (
        "import sys; sys.modules['tkinter'] = None; import bot.render.icons as i; print(i.icon_mask('skull', 9).mode)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "L"
