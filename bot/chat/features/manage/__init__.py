"""`/manage`: all that those with Manage Server may do."""

from bot.chat.features.common import Commands
from bot.chat.features.manage import community, duels, listing, records, server  # noqa: F401 (they add their commands)
from bot.chat.features.manage.group import manage
from bot.chat.router import Routes

routes = Routes.joined(duels.routes, records.routes)
COMMANDS: Commands = (manage,)
