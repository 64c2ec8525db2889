"""A server's records: `/leaderboard`, `/profile` and `/history`."""

from bot.chat.features.common import Commands
from bot.chat.features.ladder import history, leaderboard, profile
from bot.chat.router import Routes

routes = Routes.joined(history.routes, leaderboard.routes)

COMMANDS: Commands = (leaderboard.leaderboard_command, profile.profile_command, history.history_command)
