"""`/deck`: a person's own decks."""

from bot.chat.features.common import Commands
from bot.chat.features.decks import editor, importing, managing, showing
from bot.chat.features.decks.finding import group
from bot.chat.router import Routes

routes = Routes.joined(managing.routes, showing.routes, editor.routes, importing.routes)
COMMANDS: Commands = (group,)
