"""The words that deck lists hold besides cards' names, folded. English, Portuguese, Spanish, French and German."""

from bot.engine.names import fold


def _words(text: str) -> frozenset[str]:
    return frozenset(word.strip() for word in text.split(","))


DECK = _words("deck, decklist, list, main, maindeck, mainboard, starter, baralho, lista, principal, mazo")
EXTRA = _words("extra, extradeck")
BOARDS = _words("sideboard, sideboards, sideboarded, sidedeck, sb, maybeboard, scratchpad, banquillo, suplentes")
SIDEBOARD = BOARDS | _words("side, maybe, considering, wishlist, reserva, reservas, reserve, bench")
CARDS = _words("card, cards, carta, cartas, cartes, karten")
TOTAL = _words("total, totals, subtotal, sum, soma, summe, gesamt")
FILLER = _words("and, of, the, in, is, my, grand, board, other, others, legendary, de, e")
TITLE_KEYS = _words(
    "name, deck, deck name, title, author, by, player, owner, format, game, date, created, exported, version, "
    "description, note, notes, source, nome, autor"
)
NUMBERS = _words("two, three, four, five, six, twice, pair, both, playset, dois, duas, tres")
NO = _words("no, n, false, f, 0, 0 0, 0 00, none, n a, nao, falso, non, faux, nein, falsch")
_KINDS = {
    "hero": "heroi, herois",
    "artifact": "artefato, artefatos, artefacto, artefactos",
    "miracle": "milagre, milagres, milagro, milagros",
    "sin": "pecado, pecados",
    "legendary": "legendaries, lendario, lendarios, lendaria, lendarias, legendario, legendarios",
}
_IN_ENGLISH = {word: kind for kind, others in _KINDS.items() for word in _words(others)}

NAME_COLUMNS = _words("name, names, card name, cardname, card title, nome, nome da carta, nombre, nom")
LOOSE_NAME_COLUMNS = CARDS | _words("carte, karte, title, item, id, card id")
COUNT_COLUMNS = _words(
    "count, counts, card count, quantity, qty, qnt, quant, copies, amount, how many, number of copies, no of copies, "
    "in deck, quantidade, qtd, qtde, copias, cantidad, quantite, anzahl, menge"
)
LOOSE_COUNT_COLUMNS = _words("number, num, n, x, total")
"""These hold the count only where no column has a clearer name."""
FACT_COLUMNS = _words(
    "cost, rank, id, card id, no, card number, collector number, set, atk, def, hp, attack, health, strength, "
    "resistance, price, year, custo"
)
MAIN_COLUMNS = _words("main, maindeck, main deck, mainboard, main board, in deck, in main, is main, included")
PLACE_COLUMNS = _words("board, section, zone, category, categories, tags, location, group, pile, secao, zona")


def said(text: str) -> set[str]:
    """Its words, with the kinds of card in English."""
    return {_IN_ENGLISH.get(word, word) for word in fold(text).split()}


def is_sideboard(text: str) -> bool:
    """Whether it says nothing but that: "SB", "Side Deck", "In sideboard?", "Sideboard qty"."""
    rest = said(text) - DECK - CARDS - FILLER - COUNT_COLUMNS
    return bool(rest) and rest <= SIDEBOARD
