"""A made-up card pool with the names that give readers trouble."""

from bot.engine.cards import CardInfo


def card(card_id, name, kind="hero", *aliases):
    return CardInfo(id=card_id, name=name, type=kind, text="", summary="", cost=1, icon="", aliases=aliases)


CARDS = [
    card("ida", "Ida"),
    card("orin", "Orin"),
    card("orin-king", "Orin, King", "hero", "Orin, Rei"),
    card("orins-oar", "Orin's Oar", "artifact"),
    card("zoe", "Zoë the Fair", "hero", "Zoé Formosa"),
    card("ash-warden", "Ash Warden", "hero", "Guardião"),
    card("seals", "7 Seals", "miracle"),
    card("laws", "The 12 Laws", "artifact"),
    card("unit", "Unit 9"),
    card("xan", "Xan"),
    card("lynx", "Lynx"),
    card("will", "Will-o'-Wisp", "miracle"),
    card("total-war", "Total War", "miracle"),
]
CATALOGUE = {info.id: info for info in CARDS}
