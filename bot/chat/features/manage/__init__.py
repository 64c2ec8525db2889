"""`/manage`: all that those with Manage Server may do."""

from bot.chat.features.common import Commands
from bot.chat.features.manage import duels, records, server  # noqa: F401 (server adds its commands to the group)
from bot.chat.features.manage.group import manage
from bot.chat.router import Routes

routes = Routes.joined(duels.routes, records.routes)
COMMANDS: Commands = (manage,)
