"""What tools and chats put round names, headings and columns' titles; sideboards; Faith Battle's own forms."""

import base64

import pytest

from bot.engine.decklist import read_decklist
from bot.games import registry
from tests.engine.test_decklist import CLEAN, DECK, deck_of, only_fault, read

FAITH = registry.bundled("faith").game.catalogue
PLAIN = [
    *("2 {} (APH) 14", "2 {} (M21) 7", "2 [APH-014] {}", "2 {} {{APH}}", "2 {} <APH>", "2x {} (APH) 14 (Hero)"),
    *("2 **{}**", "2x *{}*", "_2 {}_", "2 ||{}||", "2 [[{}]]", "2 “{}”", "<b>2</b> {}", "[b]2 {}[/b]", "2 {} #14"),
    *("2 [{}](https://example.org/cards/lynx?n=3)", ":lynx: 2 {}", "<:lynx:1234567890> 2 {}", "{} (qty: 2)"),
]
NOTED = [
    *("2 {} APH 14", "2 {} APH", "2 {} APH-014", "2 {} 14/46", "2 {} 14", "2 {}, APH, 14", "APH-014 2 {}", "2x (3) {}"),
    *("2x {} (Core Set)", "2 {} [Core Set] 7", "2 {} - Core Set", "2 {} — Core Set, 2nd edition", "2 {} *Core Set*"),
    *("2 {} | Core Set | 14", "2 {} · Core Set · #14", "{} x2 (Core Set)", "{} (Core Set) x2", "[Core Set] 2 {}"),
    *("2 {} (APH) 14 *F*", "2 {} APH 14 Common", "{} #14 x2", "014 {} x2", "2 {} (Base Set Two)", "2 {} $0.25"),
    *("2 {} (APH) 14a", "2 {} [APH:014]", "2;{};Core Set", "Core Set\t{}\t2", "2x {} (aph) 14 [Ramp] ^Have^"),
]


@pytest.mark.parametrize("form", PLAIN + NOTED)
@pytest.mark.parametrize(("name", "card"), [("Ida", "ida"), ("Orin", "orin"), ("Orin, King", "orin-king")])
def test_one_rule_takes_whatever_stands_round_a_name(form, name, card):
    reading = read(form.format(name))
    assert (reading.deck, reading.faults) == ({card: 2}, [])
    assert [f"read as {name}." in note for note in reading.skipped] == [True] * (form in NOTED)


def test_a_set_code_with_its_number_is_known_in_any_letter_case():
    assert deck_of("2 ida aph 14\n1 ORIN APH 15") == {"ida": 2, "orin": 1}


def test_the_same_ignored_words_are_noted_once():
    reading = read("2 Ida (Core Set) 1\n1 Lynx (Core Set) 2\n1 Orin (Shepherd)")
    assert reading.skipped == [
        "Line 1: read as Ida. 'Core Set' is ignored, here and below.",
        "Line 3: read as Orin. 'Shepherd' is ignored, here and below.",
    ]


@pytest.mark.parametrize("form", ["2 {}", "{} x2", "2x {} (APH) 14", "{},2", "Name;Qty\n{};2", "Name,Qty\n{},2"])
@pytest.mark.parametrize(
    "name",
    [
        *("Noah's Raven", "Adam Smith", "ADAM WEST", "adam_smith", "David, Shepherd", "King David", "Son of Adam"),
        *("Eve-Marie", "Adam and Eve", "Adam & Steve", "Adam / Steve", "Goliath (David)", "Goliath - David"),
        *("David (Kng)", "David - Kin", "Moses (Staff)", "Noah (Ark)", "Adam (Eve)", "Adam (Elijha)", "Adam (Miracle)"),
        *("Sansão (Lendário)", "Samson [Legendary Hero]"),
    ],
)
def test_an_unknown_card_is_never_taken_for_the_known_one_in_its_name(form, name):
    reading = read_decklist(form.format(name), FAITH)
    assert reading.faults and reading.deck == {}


@pytest.mark.parametrize(
    "line",
    [
        *("2 Ida 3", "2 Ida (3)", "Ida APH 14", "Ida 2/3", "2 ida or 3", "2 Ida; 1 Blue Dragon", "2 Ida (Eel x2)"),
        *("2 Ida (APH) 1 Blue Dragon (APH)", "2 Ida (APH), Blue Dragon", "Ida: 2 | Blue Dragon: 3", "1O Ida"),
        *("Linx x2 (Core Set)", "Linx (Core Set)", "Blue Dragon 2 (Core Set)"),
    ],
)
def test_no_count_and_no_second_card_passes_for_decoration(line):
    assert only_fault(f"{line}\n\n{CLEAN}").startswith("Line 1:")


@pytest.mark.parametrize("line", ["Hero - 2 Blue Dragon", "Hero (Linx)", "Hero: Blue Dragon (APH)"])
def test_no_card_passes_for_a_headings_decoration(line):
    assert only_fault(f"{CLEAN}{line}\n1 Xan").startswith("Line 4:")


@pytest.mark.parametrize("title", ["Ida - my first try", "Ida (Control)", "Ida v2", "[Control] Ida"])
def test_a_title_that_begins_with_a_name_is_still_a_title(title):
    reading = read(f"{title}\n{CLEAN}")
    assert (reading.deck, reading.skipped) == (DECK, [f"Line 1: '{title}' was taken for a title."])


def test_a_decorated_list_needs_no_counts():
    assert deck_of("Ida - Core Set\n\nIda - Core Set\n**Lynx (Core Set)**") == {"ida": 2, "lynx": 1}


@pytest.mark.parametrize(
    "heading",
    [
        *("<b>Heroes ({})</b>", ":star: Heroes: {}", "Heroes ({}) - Core Set", "[APH] Heroes x{}"),
        *("Heroes: {} (43%)", "Heroes ({} cards, 3 unique)", "__Heróis__ — {}", "Heroes (Core Set): {}"),
    ],
)
def test_a_decorated_heading_is_read_and_its_total_checked(heading):
    assert deck_of(f"1 7 Seals\n{heading.format(6)}\n{CLEAN}") == {**DECK, "seals": 1}
    assert "says 8 cards, but 6" in only_fault(f"1 7 Seals\n{heading.format(8)}\n{CLEAN}")


@pytest.mark.parametrize(
    "header",
    ["**Name**;`Qty`;x", "Card Name (EN);Quantity [main];Qty (sideboard)", "Name - EN;<b>Count</b>;Count (foil)"],
)
def test_a_columns_title_may_be_decorated(header):
    assert deck_of(f"{header}\n**Ida** (APH) 14;2;0\nOrin, King;1;0\nZoe the Fair - Core Set;3;0") == DECK


@pytest.mark.parametrize(
    ("title", "main", "side"),
    [
        *(("Sideboarded", "No", "Yes"), ("Is Sideboard?", "FALSE", "TRUE"), ("SB", "", "x"), ("Side", "0", "2")),
        *(("Maybeboard", "-", "✓"), ("Sideboard Qty", "0.0", "1"), ("Reserva", "Não", "Sim")),
        *(("Mainboard", "yes", "no"), ("Board", "main", "maybeboard"), ("Where", "Deck", "Side Deck")),
        *(("Categories", "Early", "Early,Maybeboard"), ("Side", "Hero", "1")),
    ],
)
def test_a_column_that_marks_a_sideboard_is_heeded(title, main, side):
    rows = f"Name;Qty;{title}\nIda;2;{main}\nOrin, King;1;{main}\nLynx;2;{side}\nZoe the Fair;3;{main}"
    assert read(rows).deck == DECK
    assert only_fault(rows).startswith("Line 4: duels have no sideboard.")


@pytest.mark.parametrize(
    "tail",
    [
        *("SB: 2 Lynx", "SB 2 Lynx", "[SB] 2 Lynx", "2 Lynx (sideboard)", "2x Lynx (aph) 4 [Maybeboard{noDeck}]"),
        *("2 Lynx #!Sideboard", "2,Lynx,side", "// Sideboard against aggro\n2 Lynx", "Sideboard - APH\n2 Lynx"),
        *("**Sideboard** (2 cards, 1 unique)\n2 Lynx", "Reservas: 2\n2 Lynx", "Sideboard\nHeroes\n2 Lynx"),
    ],
)
def test_a_sideboard_is_known_however_it_is_marked(tail):
    assert read(CLEAN + tail).deck == DECK
    assert "duels have no sideboard" in only_fault(CLEAN + tail)


@pytest.mark.parametrize(
    ("text", "where"),
    [
        (f"{CLEAN}\n2 Lynx\n1 Xan", "Lines 5 to 6"),
        (f"Deck\n{CLEAN}\n1 7 Seals", "Line 6"),
        (f"Miracles\n1 7 Seals\n\nDeck\n{CLEAN}\n1 Orin's Oar", "Line 9"),
        ("2 Ida\n\n1 Lynx", "Line 3"),
        (f"{CLEAN}---\n2 Lynx", "Line 5"),
        (f"{CLEAN}\n1 7 Seals\n\n2 Lynx", "Line 7"),
        (f"{CLEAN}\n2 Lynx\n\nExtra\n1 Xan", "Line 5"),
        (CLEAN.replace("\n", "\n\n") + "\n2 Lynx", "Line 8"),
        ("Name,Qty\nIda,2\nXan,1\n,\nLynx,2", "Line 5"),
    ],
)
def test_cards_after_a_blank_line_never_join_the_deck_in_silence(text, where):
    (note,) = read(text).skipped
    assert note.startswith(f"{where}:") and "sideboard" in note


@pytest.mark.parametrize(
    "text",
    [
        f"{CLEAN}\n1 7 Seals\n\n1 Orin's Oar",
        f"{CLEAN}\nMiracles\n1 7 Seals\n\n# Late game\n1 Orin's Oar",
        f"1 7 Seals\n\n{CLEAN}1 Orin's Oar",
        f"{CLEAN}1 7 Seals\n1 Orin's Oar".replace("\n", "\n\n"),
    ],
)
def test_sections_that_blank_lines_separate_are_one_deck(text):
    reading = read(text)
    assert (reading.deck, reading.faults, reading.skipped) == ({**DECK, "seals": 1, "orins-oar": 1}, [], [])


def exported(*lines, names):
    code = base64.b64encode(names.encode("latin-1")).decode()
    return "\n".join([*(f"# {line}" for line in lines), "#", code, "#", "# Para usar este deck, copie-o"])


def test_the_publishers_export_has_a_line_a_copy_and_the_cost_in_brackets():
    text = exported("(3) Josué (Lendário)", "(3) Josué", "(6) Sansão", "(6) Sansão", names="Josué,Josué,Sansão,Sansão")
    for source in (text, text.partition("\n#\n")[0], text.replace("\n", "\r\n").encode("cp1252")):
        reading = read_decklist(source, FAITH)
        assert reading.deck == {"joshua-conqueror": 1, "joshua": 1, "samson": 2}
        assert reading.faults == reading.skipped == []


def test_an_export_with_a_lost_line_or_an_unknown_card_is_refused():
    assert "says 2 cards, but 1" in read_decklist(exported("(1) Eva", names="Eva,Eva"), FAITH).faults[0]
    (fault,) = read_decklist(exported("(1) Eva", "(2) Golias", names="Eva,Golias"), FAITH).faults
    assert fault.startswith("Line 2: no card named 'Golias'")


def test_a_card_that_is_commented_out_of_a_list_stays_out():
    assert deck_of(f"# (2) Lynx\n# (1) Xan\n{CLEAN}") == DECK


def test_portuguese_headings_and_legendary_heroes():
    text = "Heróis: 2\n1 Davi\n1 Moisés\nPecados\n2 Traição\nLendários: 2\n1 Davi (Lendário)\nMoses [Legendary]"
    reading = read_decklist(text, FAITH)
    assert reading.deck == {"david": 1, "moses": 1, "betrayal": 2, "david-king": 1, "moses-mediator": 1}
    assert reading.faults == reading.skipped == []


def test_every_legendary_hero_answers_to_its_basics_name():
    for legend in (card for card in FAITH.values() if (card.type, card.attribute) == ("hero", "legendary")):
        assert read_decklist(f"{legend.aliases[0].partition(',')[0]} (Lendário)", FAITH).deck == {legend.id: 1}


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        *((line, "Did you mean David?") for line in ("2 Davd", "2 Davd FBT 11", "2x **Davd** (Core Set)")),
        ("2 Breastplat", "Did you mean Breastplate of Righteousness?"),
        ("2 Comandments", "Did you mean The Ten Commandments?"),
        ("2 Adam Smithson", "Did you mean Adam?"),
        *((line, "Check its spelling.") for line in ("hello", "2 Rute", "1 Og", "1 Neemias", "1 Pragas do Egito")),
    ],
)
def test_only_a_close_name_is_suggested(line, advice):
    (fault,) = read_decklist(line, FAITH).faults
    assert advice in fault
