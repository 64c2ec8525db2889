"""Who does each job that needs Discord."""

from functools import partial

from bot.chat.delivery import match, queued_duel, rank_roles, results, tickets, tournament
from bot.chat.delivery.context import Context
from bot.chat.delivery.scheduler import Scheduler
from bot.community.director import Handler
from bot.store.jobs import Kind

_SHOWING = {
    Kind.SHOW_MATCH: match.deliver_prompt,
    Kind.MATCH_DEADLINE: match.keep_deadline,
    Kind.COLLECT_RESULT: results.collect_result,
    Kind.SHOW_SIGN_UP: tournament.deliver_sign_up,
    Kind.SHOW_ROUND: tournament.deliver_round,
    Kind.ANNOUNCE: tournament.deliver_announcements,
    Kind.COLLECT_CHAMPION: tournament.collect_champion,
    Kind.SHOW_TICKET: tickets.deliver_ticket,
    Kind.QUEUED_DUEL: queued_duel.start,
    Kind.PING_ROLE: tickets.ping_role,
    Kind.MEMBER_RANK: rank_roles.deliver_roles,
}


def handlers(context: Context, scheduler: Scheduler) -> dict[Kind, Handler]:
    return {
        **{kind: partial(show, context) for kind, show in _SHOWING.items()},
        Kind.SHOW_RESULT: lambda job: scheduler.show_again(job.subject),
    }
