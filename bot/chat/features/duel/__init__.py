"""`/duel`: a challenge, the choice of decks for it, the breaks of a match, and Rematch."""

from bot.chat.features.common import Commands
from bot.chat.features.duel import challenge, deck_choice, match, rematch
from bot.chat.router import Routes

routes = Routes.joined(challenge.routes, deck_choice.routes, match.routes, rematch.routes)
COMMANDS: Commands = (challenge.duel_command,)
