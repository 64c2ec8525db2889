"""The pages of /rules. A † marks a house ruling; the numbers come from the pack."""

from bot.games.evn.rules.tree import Rules
from bot.games.presenting import Topic

_FOOTNOTE = "\n\n† House ruling: the published rules leave this open."


def topics(rules: Rules) -> list[Topic]:
    pages = [*_basics(rules), *_CARDS, *_KEYWORDS]
    return [Topic(page.title, page.text + _FOOTNOTE * ("†" in page.text), page.aliases) for page in pages]


def _page(title: str, aliases: str, *points: str) -> Topic:
    text = "\n".join(f"- {point}" for point in points)
    return Topic(title, text, tuple(filter(None, aliases.split(", "))))


def _basics(rules: Rules) -> list[Topic]:
    rows = "; ".join(f"{' '.join(row.slots)} (rank {row.rank})" for row in rules.tree)
    realms = ", ".join(f"{' '.join(row.slots)} (rank {row.rank})" for row in rules.realms)
    return [
        _page(
            "Overview",
            "goal, basics, how to play",
            "You win by capturing the opposing **Leader**, which stands at the root of a tree of **Souls**.",
            "A Soul shelters every Soul between it and the Leader. Fighting happens at the tips: the **Front Line**.",
            "Each turn you draw, recruit one Soul and play other cards; then you attack; last you set **Ambushes**.",
            "Stats read ATK/DEF/HP. A hit does ATK minus DEF, and wounds do not fade.",
            "At 0 HP a Soul is **captured**. It clogs its slot, and exposes the Soul that it sheltered.",
            "The buttons offer legal moves only, and say what each would do if nobody answers.",
        ),
        _page(
            "Decks",
            "deck, deck building, attribute, rank, light, dark",
            f"Bring {rules.deck_size[0]} to {rules.deck_size[1]} cards, among them a Leader. "
            f"No card may appear more than {rules.copies} times.",
            "Ranks run from 0 to 3 and limit which slots a card can use.",
            "Light (Ethereal) and Dark (Nefarious) cards may share a deck.†",
        ),
        _page(
            "Field and lines",
            "slots, tree, front line, second line, active, underling, superior, recruit, blocked",
            f"The tree, from the altar outwards: {rows}. Each slot forks into two.†",
            f"Beside it are the realm slots: {realms}.",
            "A Soul is **active** while it is on the field and not captured.",
            "A Soul's **Underlings** are the Souls in the branch that grows from it, gaps or not.† "
            "It is their **Superior**.",
            "Without active Underlings a Soul is in the **Front Line**. "
            "Otherwise it is one line behind the rearmost of them.†",
            "To **recruit**, pick an empty slot whose rank is not below the Soul's. "
            "The whole path from there to the altar needs active Souls, none of them Frozen.†",
            "So a captured Soul **blocks** its branch until a card frees the slot. Souls already there fight on.†",
        ),
        _page(
            "Leaders",
            "leader, altar",
            "Your Leader is the card on your altar. Other Leader cards in your deck play as Souls of their rank.†",
            "With no active Underling the Leader is in the Front Line, where it attacks and is attacked.†",
            "Effects can damage a Leader, but never move it or capture it outright.†",
        ),
        _page(
            "Set-up",
            "setup, start, redraw, mulligan",
            "Both pick a Leader in secret,† and a coin toss names players A and B.",
            f"A starts with {rules.opening_hands[0]} cards and {rules.opening_recruits[0]} recruits, "
            f"B with {rules.opening_hands[1]} and {rules.opening_recruits[1]}. "
            "They alternate, A first, and passing costs only that recruit.†",
            "Reinforcement works already, though not on opposing cards.†",
            "Each may then trade any part of their hand for new cards, once. The number is announced.†",
            "B begins, and draws as in any turn.† Souls from set-up need not wait a turn to attack.†",
        ),
        _page(
            "Turns",
            "turn, phases, preparation, emplacement",
            "**Preparation:** you draw. One recruit and any Events, Realms, Armaments and activated effects follow, "
            "in the order you like.",
            "**Combat:** your attacks.",
            "**Emplacement:** you set Ambushes.",
            "Phases advance by themselves when you attack, set an Ambush or end the turn. There is no way back.†",
            "Your hand may be of any size.†",
        ),
        _page(
            "Escalation Spiral",
            "spiral, proactive",
            "Attacking, casting, equipping, setting and activating all need a slot that can act: a **proactive** one.",
            f"In your first turns, slots are proactive up to rank {', then '.join(map(str, rules.spiral))}. "
            f"From your turn {len(rules.spiral) + 1}, all are.†",
            "In your opponent's turn, your own latest turn sets the limit.†",
            "Recruiting and invoking ignore the Spiral. So do keywords, triggers and Static Effects.†",
        ),
        _page(
            "Combat",
            "attack, battle, damage, atk, def, hp, capture, heal",
            "Each Front Line Soul on a slot that can act has one attack a turn, except in the turn it arrives.",
            "It picks a Realm or a Front Line Soul of the opponent. Both players may then answer.",
            "The target loses ATK minus DEF, rounded down to a multiple of 5. Souls do not hit back; Realms do.",
            "Cards at 0 HP then turn face down, and after that come the triggers of the battle.",
            "The attack is wasted if it is negated, if either card is gone, or if the attacker may no longer attack.†",
            "Damage from effects ignores DEF. ATK and DEF stop at 0. Paying HP must leave at least 5.†",
            "Losing an HP bonus can capture a wounded Soul on the spot.†",
        ),
        _page(
            "The chain",
            "answer, response, pass, fast, priority, negate",
            "Attacks and effects wait on the **chain**, where Ambushes and Fast effects can answer them. "
            "Recruiting, equipping, invoking and setting cannot be answered.†",
            "After each link the other player is asked first. Two passes in a row resolve it all, newest link first.†",
            "Triggers from that form a new chain: the turn player's go on first, from the altar outwards.†",
            "You are asked whenever your opponent could believe that you have an answer, even if you can only pass. "
            "That keeps your Ambushes secret.†",
            'To answer an action of your own, make it through the button that starts with "Combine".',
        ),
        _page(
            "Ending the duel",
            "winning, decked out, draw, surrender",
            "Losing your Leader ends the duel on the spot. If both fall together, nobody wins.†",
            f"Start a turn with no deck and you are **Decked Out**: you have {rules.decked_out_turns} turns to win, "
            "that one included.† New cards in the deck do not stop the count.†",
            "You can surrender whenever you like.",
        ),
    ]


_CARDS = (
    _page(
        "Effects",
        "target, any soul, activated, triggered, static, card text, revive",
        "A card overrides these rules, and a ban overrides a permission. Impossible parts of an effect are left out.",
        'Targets are Front Line Souls unless the card says "in any line" or names something else. '
        "A target is checked again when the effect resolves.†",
        "An **activated** effect works once a turn, in your Preparation Phase. A **Fast** one can also answer.†",
        "Face-down cards do nothing. A capture ends that Soul's Static Effects, but not what it has already caused.",
        '"For 2 turns" counts the coming turns of the player whose card is affected.†',
        "A card that returns to the field starts afresh. A revived or moved Soul cannot attack in that turn.†",
    ),
    _page(
        "Events",
        "event, cast, caster",
        "A Front Line Soul casts an Event in your Preparation Phase. Its slot's rank is the limit, not its own.",
        "The Event fails if the caster is captured or gone before it resolves.",
        "You choose the caster only when that can matter. An Event is never an answer.†",
    ),
    _page(
        "Armaments",
        "armament, equip",
        "An Armament adds its stats and abilities to one Soul, and a Soul carries only one.",
        "The Soul may be in any line, on a slot that can act and has the Armament's rank or higher.†",
        "It goes to the Elysium when the Soul is captured or leaves the field.†",
    ),
    _page(
        "Ambushes",
        "ambush, spring, set, trap",
        "Set it face down under an active Soul in any line, on a slot that can act and has its rank or higher.† "
        "A slot holds one.",
        "It stays with the slot. Any Front Line Soul standing there can spring it once its condition holds.",
        "In your opponent's turn it can only be an answer. In your own, any phase will do.†",
    ),
    _page(
        "Realms",
        "realm, invoke, shatter",
        "Invoke as many as you have free realm slots for, each on a slot of its rank or higher.†",
        "No line and no Taunt protects a Realm. It never attacks.†",
        "It strikes its attacker with ATK minus DEF, even as it falls.†",
        "At 0 HP it is **shattered**, and its slot is lost for good.",
    ),
    _page(
        "Elysium and Exile",
        "elysium, exile, hidden, public, search, discard",
        "Used and discarded cards lie open in their owner's **Elysium**.",
        "**Exile** is open too, and cards there stay out of the duel.†",
        "Only you see your hand and your Ambushes, and nobody sees the order of a deck. "
        "A card that you search for is shown.",
    ),
)

_KEYWORDS = (
    _page(
        "Berserk",
        "",
        "The Soul earns the printed bonus each time its attack captures a Soul.",
        "Bonuses add up, and last while it is on the field unless the card sets a limit. Realms do not count.†",
    ),
    _page(
        "Defiance",
        "",
        "Whoever attacks this Soul takes the printed damage in the same fight.",
        "Neither DEF nor Unyielding reduces it, and it is dealt even by a Soul that falls.†",
    ),
    _page("Dual Wielding", "dual", "The Soul has two attacks a turn, and may aim them at different targets."),
    _page(
        "Frozen",
        "freeze",
        "A Frozen Soul does not attack, and nothing can be recruited into its branch.",
        "It keeps the Underlings that it has. On a slot, Frozen binds whichever Soul stands there.†",
    ),
    _page("Moral", "morale", "All Underlings of this Soul have the printed bonus.", "Several Morals add up.†"),
    _page("Precision", "", "The Soul's attacks treat DEF as 0.", "That goes for Realms too.†"),
    _page(
        "Range",
        "",
        "The Soul can attack from the Second Line as well.",
        "It cannot be attacked there, but Defiance and a Realm's strike still reach it.†",
    ),
    _page(
        "Reinforcement",
        "",
        "An optional effect, offered right after you recruit the Soul.",
        "It goes on the chain, so it can be answered.†",
        "It is not offered when it has nothing to act on. Set-up is no turn, so it allows no extra recruit.†",
    ),
    _page(
        "Taunt",
        "",
        "From the Front Line, this Soul keeps attacks off your other Souls of the printed ranks.†",
        "It does not cover Realms or other Souls with Taunt, and effects get past it.†",
    ),
    _page(
        "Unyielding",
        "",
        "Opposing effects leave this Soul alone unless their card outranks it. That covers targeting, Static Effects "
        "and one-time effects on many Souls.†",
        "It can still be attacked, and its attack can still be negated.†",
    ),
)
