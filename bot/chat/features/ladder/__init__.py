"""A server's records: `/leaderboard`, `/profile`, `/history`, `/manage void` and `/manage season`."""

from bot.chat.features.common import Commands
from bot.chat.features.ladder import history, leaderboard, managing, profile
from bot.chat.router import Routes

routes = Routes({**history.routes, **leaderboard.routes, **managing.routes})

COMMANDS: Commands = (leaderboard.leaderboard_command, profile.profile_command, history.history_command)
