"""`/manage`: a server's duel channels and defaults, and ending a stuck duel."""

from bot.chat.features.common import Commands
from bot.chat.manage import manage
from bot.chat.router import Routes

routes = Routes()

COMMANDS: Commands = (manage,)
