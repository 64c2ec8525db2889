"""What each move would do, found by letting the rules play it on a copy. So a preview cannot disagree with them."""

from collections.abc import Iterator

from bot.engine.chance import SEED_BYTES
from bot.engine.events import Event, Seen
from bot.engine.moves import Move
from bot.games.evn.cards.vocabulary import Search
from bot.games.evn.rules.actions import act
from bot.games.evn.rules.field import hp_of, traits_of
from bot.games.evn.rules.options import END, PASS, answer_options, card_behind
from bot.games.evn.rules.questions import DECISIONS, fetch_of, next_pick
from bot.games.evn.rules.redeal import redeal
from bot.games.evn.rules.resolving import resolve_newest
from bot.games.evn.rules.table import AskAction, AskAnswer, AskDiscard, AskFetch, AskTarget, Side, Step, Table
from bot.games.evn.view import Preview

# Only these go into a preview: they follow from public facts, while others name cards that are still hidden.
FORESEEABLE = frozenset(
    {
        *("damage", "strike", "defiance", "pay", "heal", "captured", "shattered", "berserk", "bonus", "frost"),
        *("cleanse", "remove", "revive", "move", "disarm", "sweep", "negate", "no-battle", "no-caster", "no-target"),
        *("draw", "mill", "muster", "recover", "recycle"),
    }
)
_FORECASTS = frozenset({"will-discard", "will-search", "will-recover", "will-move", "stats"})


def previews(table: Table, seat: int) -> tuple[Preview, ...]:
    if not isinstance(table.stack[-1], AskAction | AskAnswer | AskTarget):
        return ()
    # On a re-deal, no combination of effects can let a hidden card shape a preview.
    blind = redeal(table, seat, bytes(SEED_BYTES))
    return tuple(_preview(blind.copy(), seat, move) for move in _moves(blind, seat, ()))


def _moves(table: Table, seat: int, picks: Move) -> Iterator[Move]:
    choice = next_pick(table, seat, picks)
    if choice is None:
        yield picks
    elif choice.kind not in ("recruit", "invoke", "set"):
        for option in choice.options:
            if option not in choice.final:
                yield from _moves(table, seat, (*picks, option))
            elif option != END:
                yield (*picks, option)


def _preview(table: Table, seat: int, move: Move) -> Preview:
    side, step = table.sides[seat], table.stack[-1]
    before = len(table.chain.links)
    if isinstance(step, AskTarget):
        DECISIONS[AskTarget].play(table, side, step, move)
    elif move[0] != PASS:
        act(table, side, move)
        if table.last and table.last.kind == "equip" and side.souls >> (slot := table.last.slot) & 1:
            traits = traits_of(table, side, slot)
            table.report("stats", side, slot, max(traits.atk, 0), max(traits.defense, 0), hp_of(table, side, slot))
    answers = _own_answers(table, side) if len(table.chain.links) > before else ()
    return Preview(move=move, outcome=_play_out(table, before), then=_play_out(table, 0), answers=answers)


def _own_answers(table: Table, side: Side) -> tuple[str, ...]:
    oldest = table.chain.links[0]
    if oldest.kind == "attack" and oldest.source.seat != side.seat:
        return ()  # the next window is still about the opponent's attack
    options = (option.partition(":") for option in answer_options(table, side))
    return tuple(card_behind(side, verb, table.pool.tree.index[slot]) for verb, _, slot in options)


def _play_out(table: Table, links_left: int) -> tuple[Seen, ...]:
    part = 0
    while len(table.chain.links) > links_left:
        paused = resolve_newest(table, part)
        part = paused[0] if paused else 0
        if paused:
            table.log.append(_forecast(table, *paused[1]))
    events, table.log = table.log, []
    seen = []
    guessing = False  # once an unseen card has reached an Elysium, what comes out of it is not known
    for event in events:
        guessing |= event.kind in ("unveil", "discard")
        if event.kind == "discard":
            seen.append(Seen("will-discard", event.seat, (1,)))
        elif guessing and event.kind in ("recover", "recycle"):
            seen.append(Seen(f"will-{event.kind}", event.seat, ()))
        elif event.kind in FORESEEABLE or event.kind in _FORECASTS:
            seen.append(event.seen_by(None))
    return tuple(seen)


def _forecast(table: Table, seat: int, question: Step) -> Event:
    if isinstance(question, AskDiscard):
        return Event("will-discard", seat, (question.count,))
    if isinstance(question, AskFetch):
        return Event("will-search" if isinstance(fetch_of(table, question), Search) else "will-recover", seat)
    return Event("will-move", seat)
