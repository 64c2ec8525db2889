"""`/practice` and `/learn`: playing alone, with hints."""

from bot.chat.features.common import Commands
from bot.chat.features.practice import choosing, hint, starting
from bot.chat.router import Routes

routes = Routes.joined(starting.routes, choosing.routes, hint.routes)
COMMANDS: Commands = (starting.practice_command, starting.learn_command)
