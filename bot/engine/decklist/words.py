"""The words that deck lists hold besides cards' names, folded. English, Portuguese, Spanish, French and German."""


def _words(text: str) -> frozenset[str]:
    return frozenset(word.strip() for word in text.split(","))


DECK = _words("deck, decklist, list, main, maindeck, mainboard, starter, baralho, lista, principal, mazo")
EXTRA = _words("extra, extradeck")
SIDEBOARD = _words("side, sideboard, sidedeck, sb, maybe, maybeboard, considering, wishlist, reserva")
CARDS = _words("card, cards, carta, cartas, cartes, karten")
TOTAL = _words("total, totals, subtotal, sum, soma, summe, gesamt")
FILLER = _words("and, of, the, in, my, grand, board, other, others, legendary, legendaries, de, e")
TITLE_KEYS = _words(
    "name, deck, deck name, title, author, by, player, owner, format, game, date, created, exported, version, "
    "description, note, notes, source, nome, autor"
)
NUMBERS = _words("two, three, four, five, six, twice, pair, both, playset, dois, duas, tres")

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
