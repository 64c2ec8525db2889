"""The pages of `/rules`."""

from bot.games.faith.cards.vocabulary import Rules
from bot.games.presenting import Topic


def topics(rules: Rules) -> tuple[Topic, ...]:
    pages = {
        ("Overview", "Winning", "Faith"): (
            f"Wear down your opponent's {rules.faith} Faith. Wisdom pays for Heroes, who wait a turn in Preparation, "
            "then advance and attack. Miracles and Sins interrupt on either turn.\n"
            "You also win when your opponent's turn starts with nothing to draw, with the Armor of God, or by leading "
            "at a round limit. Losing the last Faith together is a draw.†\n† marks a house ruling."
        ),
        ("Decks", "Extra deck"): (
            f"Bring {rules.deck_size[0]} to {rules.deck_size[1]}† cards, with up to {rules.copies} of each "
            f"({rules.legendary_copies} if Legendary). Up to {rules.extra_size}† Legendary Heroes come on top of that, "
            "as your Extra deck; for each, include its basic version once and only once."
        ),
        ("Turns", "Mulligan", "Hand limit"): (
            f"You open with {rules.opening_hand} cards and get {rules.mulligans} chances to shuffle some back for new "
            "ones. Then chance picks who starts.\n**Start:** ready your Wisdom, draw (except in turn 1), and put your "
            "start-of-turn triggers in order.\n**Main Phase:** play, move, equip and attack in any order.\n"
            f"**End:** discard down to {rules.hand_limit}. Damage on Heroes heals.†"
        ),
        ("Wisdom",): (
            f"Every round gives both players one more, up to {rules.wisdom_deck}. What you spend comes back only when "
            "your own turn starts, so leave some if you want to answer."
        ),
        ("Zones", "Preparation Zone", "Battle Zone", "Targets"): (
            "Heroes arrive in Preparation, where nothing can target them and only Enter works. Each turn a Hero can "
            "cross to the other zone, unless it has arrived, crossed or attacked in that turn.\n"
            "A target that is no longer legal when its card resolves is left alone."
        ),
        ("Combat", "Attack", "Block"): (
            "Once a turn, send any of your Battle Zone Heroes; their attack abilities trigger. The defender pairs "
            "Battle Zone Heroes with them, one each. Pairs strike at once, Strength against Resistance. The others "
            "hit Faith. A block holds even if the blocker is gone, and attackers can still block next turn."
        ),
        ("The queue", "Miracles", "Windows"): (
            "Every card and ability waits in the queue. The other player may answer with a Miracle, a Sin or a paid "
            "ability, and when both pass the newest item happens. You may also answer an attack, the blocks and the "
            "end of a turn. Triggers that arise together are answered together.†\n"
            "You are asked whenever your hand *could* hold an answer, so being asked gives nothing away."
        ),
        ("Sins",): (
            f"A Sin answers the action that it names. It takes {rules.sin_faith} Faith, and you split its printed "
            "cost between Wisdom and Faith as you like. You cannot spend your last Faith.†"
        ),
        ("Equipment", "Artifacts"): (
            f"In Preparation, hand equipment around for free, up to {rules.equipment_moves} times a turn for each "
            "piece.† It follows its Hero into battle and into the Sea. Other Artifacts stand in the Battle Zone."
        ),
        ("Legendary", "Fusion"): (
            "With the basic Hero in either zone, pay the Legendary's cost to fuse them. The Hero has the new stats, "
            "both cards' abilities and all it carried, and Enter triggers anew. If it falls, the Legendary goes back "
            "to your Extra deck."
        ),
        ("Armor of God",): "Put the Sword, Shield, Breastplate, Boots, Helmet and Belt on one Hero, and you have won.",
        ("Round limit",): (
            "`/duel round_limit:` ends the duel after that round, in favour of the higher Faith. While Faith is "
            "level, play goes on a round at a time."
        ),
        ("Enter",): "Triggers as the card arrives in either zone, however it got there, and again on fusion.",
        ("Bury", "Sea of Oblivion", "Discard pile"): (
            "Used and fallen cards lie open in their owner's Sea, the discard pile. Burying puts a card there without "
            "destroying it, so Indestructible is no help."
        ),
        ("Search",): "Pick a card of the named kind, or none. Your opponent sees it, and your deck is shuffled.",
        ("Transform",): (
            "The card becomes something else for as long as it stays on the field. Its damage remains and Enter does "
            "not trigger. One that is no longer a Hero has its equipment buried."
        ),
        ("Indestructible",): "Neither damage nor “destroy” removes it. Bury and a Resistance of 0 still do.",
        ("Unblockable",): "No blocker can be paired with it. A block that was made earlier stands.",
        ("Wards", "Miracle ward", "Sin ward"): (
            "Cards of that type cannot choose the Hero, not even your own. Effects on “every” or “each” still reach it."
        ),
        ("Vanguard",): "The Hero skips Preparation and can attack in the turn it arrives.",
        ("Sheltered",): (
            "The player takes no damage and their cards are Indestructible. Sins touch neither them nor their cards.† "
            "Faith that they pay is still lost."
        ),
    }
    return tuple(Topic(names[0], text, names[1:]) for names, text in pages.items())
