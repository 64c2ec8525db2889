"""`/tournament`, and the buttons of a tournament's messages."""

from bot.chat.features.common import Commands
from bot.chat.features.tournament import creating, joining, organising, pages  # noqa: F401 (it adds its command)
from bot.chat.features.tournament.group import group
from bot.chat.router import Routes

routes = Routes.joined(joining.routes, organising.routes, pages.routes)
COMMANDS: Commands = (group,)
