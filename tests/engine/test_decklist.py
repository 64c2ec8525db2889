import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.decklist import MAX_BYTES, NotADeckList, decode_text, read_decklist, write_decklist
from tests.engine.catalogue import CATALOGUE, card

DECK = {"ida": 2, "orin-king": 1, "zoe": 3}
CLEAN = "2 Ida\n1 Orin, King\n3 Zoë the Fair\n"
quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def read(source):
    return read_decklist(source, CATALOGUE)


def deck_of(source):
    reading = read(source)
    assert reading.faults == []
    return reading.deck


def only_fault(source):
    (fault,) = read(source).faults
    return fault


@pytest.mark.parametrize(
    "line",
    [
        *("2 Ida", "2x Ida", "2 x Ida", "2X IDA", "2× Ida", "x2 Ida", "2xIda", "2Ida", "(2) Ida", "2 - Ida", "02 Ida"),
        *("Ida x2", "Ida x 2", "Ida ×2", "Ida 2x", "Ida 2", "Ida: 2", "Ida - 2", "Ida (2)", "Ida (x2)", "Ida *2"),
        *("2 copies of Ida", "Ida (2 copies)", "２ Ida", "2\u00a0Ida", "\u200e2 Ida", "  2   ida  ", "2 Ida,"),
        *("- 2 Ida", "* Ida x2", "• 2 Ida", "> 2 Ida", "- [x] 2 Ida", "1. 2x Ida", "**2** Ida", "`2 Ida`", "🔥 2 Ida"),
        *("2 Ida (APH)", "2 Ida (APH) 14", "2 Ida [aph-014]", "2 [APH] Ida", "Ida (APH) x2", "Ida x2 (APH)"),
        *("2 Ida (Hero)", "2 Ida # early", "2 Ida // early", "Heroes: 2 Ida", "```2 Ida```", '"2 Ida"'),
        *("2,Ida", "Ida,2", "Ida;2;", "2\tIda", '"Ida","2"', "| Ida | 2 |", "Ida;2.0", "APH,Ida,2", "Ida\nIda"),
    ],
)
def test_a_count_may_be_written_in_any_usual_way(line):
    assert deck_of(line) == {"ida": 2}


@pytest.mark.parametrize(
    ("line", "deck"),
    [
        ("7 Seals", {"seals": 1}),
        ("2 7 Seals", {"seals": 2}),
        ("7 Seals x2", {"seals": 2}),
        ("Unit 9", {"unit": 1}),
        ("Unit 9 2", {"unit": 2}),
        ("2 The 12 Laws", {"laws": 2}),
        ("2 Xan", {"xan": 2}),
        ("2x Xan", {"xan": 2}),
        ("Lynx 2", {"lynx": 2}),
        ("Orin, King", {"orin-king": 1}),
        ("Orin (King)", {"orin-king": 1}),
        ("Orin, King,2", {"orin-king": 2}),
        ("2 orin’s oar", {"orins-oar": 2}),
        ("2 zoe formosa", {"zoe": 2}),
        ("2 Ash Warden (Guardião)", {"ash-warden": 2}),
        ("Total War 2", {"total-war": 2}),
    ],
)
def test_names_may_hold_digits_commas_quotes_and_accents(line, deck):
    assert deck_of(line) == deck


@pytest.mark.parametrize(
    "text",
    [
        "My aggro deck\n\nDeck\n2 Ida\n3 Zoe the Fair\n\nExtra deck (1):\n1 Orin, King",
        "Ida Control v2\nAuthor: Orin\n2026-01-31\n" + CLEAN + "\nSent from my phone",
        "# Tide\n// 6 of them\n```text\n" + CLEAN + "```",
        "**Heroes (6)**\n" + CLEAN + "-----\nTotal: 6 cards\nSideboard",
        "Tide (6 cards)\nEarly game:\n2 Ida\n\nFinishers (4)\n1 Orin, King\n3 Zoe the Fair",
        "Deck 2\n1. Ida\n2. Ida\n3. Orin, King\n4. Zoe the Fair x3",
        "-2 Ida\n-1 Orin, King\n-3 Zoe the Fair",
        "2 Ida, 1 Orin, King, 3 Zoe the Fair",
        "2 Ida 1 Orin, King 3 Zoe the Fair",
        "Ida x2, Orin, King x1, Zoe the Fair x3",
        'Cost,Card Name,Qty\n4,Ida,2\n5,"Orin, King",1\n6,Zoe the Fair,3\n,Total,6\n',
        "Count,Name,Set\n2,Ida,APH\n1,Orin, King\n3,Zoe the Fair,APH\n0,Lynx,APH",
        "sep=;\nTide;;\n;;\nNome;Custo;Quantidade\nIda;4;2\nOrin, Rei;5;1,0\nZoé Formosa;6;3\n;;",
        "Name;Qty;Notes\nIda;2E+00;\n;;checked\nOrin, King;1;\nZoe the Fair;3;\n;6;",
        "#\tCard\n2\tIda\n1\tOrin, King\n3\tZoe the Fair",
        "| Card | Copies |\n|---|--:|\n| Ida | 2 |\n| Orin, King | 1 |\n| Zoe the Fair | 3 |",
        'Name,Count,Notes\nIda,2,"good with\n2 Lynx"\n"Orin, King",1,\nZoe the Fair,3,',
    ],
)
def test_whole_lists_as_people_bring_them(text):
    assert deck_of(text) == DECK


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_encodings_and_line_ends_of_windows_and_spreadsheets(encoding, ending):
    assert deck_of(CLEAN.replace("\n", ending).encode(encoding)) == DECK
    assert only_fault((CLEAN + "1 Nobody").replace("\n", ending).encode(encoding)).startswith("Line 4:")


def test_every_bad_line_is_reported_at_once_with_a_suggestion():
    reading = read("2 Ash Wardn\n2 Ida\n\nlinx x2\n1 Qqq")
    assert reading.faults == [
        "Line 1: no card named 'Ash Wardn'. Did you mean Ash Warden?",
        "Line 4: no card named 'linx'. Did you mean Lynx?",
        "Line 5: no card named 'Qqq'. Check its spelling.",
    ]
    assert reading.deck == {"ida": 2}


@pytest.mark.parametrize("place", ["{}\n" + CLEAN, "{}\n\n" + CLEAN, CLEAN + "\n{}", CLEAN + "{}\n" + CLEAN])
@pytest.mark.parametrize(
    "line",
    [
        *("Ash Wardn", "Warden", "Ash Wardn:", "2 Blue Dragon", "Blue Dragon x2", "Blue Dragon (2)", "two Lynx"),
        *("2 Lynx x3", "2 Lynx or Xan", "2 Orin (Kng)", "Orin, Kng,1", "2 Lynx (Xan)", "Lynx (two)", "~~2 Lynx~~"),
        *("0 Lynx", "-2 Lynx", "Lynx -2", "Lynx,-2", "2.5 Lynx", ".5 Lynx", "1,000 Lynx", "1-2 Lynx", "1000 Lynx"),
        *("3. Lynx", "Lynx,2,3", "Lynx (APH) 14", "SB: 2 Lynx", "Hero: Linx", "Deck: 2 Linx", "2 Heroine"),
        pytest.param("9" * 5000 + " Lynx", id="endless count"),
    ],
)
def test_a_line_that_might_be_a_card_is_never_dropped_or_guessed(place, line):
    reading = read(place.format(line))
    assert reading.faults, reading


def test_an_unknown_name_in_a_list_without_counts_is_no_title():
    assert only_fault("Blue Dragon\nIda\nLynx").startswith("Line 1: no card named 'Blue Dragon'")


def test_lines_that_were_passed_over_are_listed():
    assert read("Tide\n# 2 Lynx\n# a remark\n" + CLEAN).skipped == [
        "Line 1: 'Tide' was taken for a title.",
        "Line 2: '# 2 Lynx' is a comment.",
    ]


@pytest.mark.parametrize("heading", ["Sideboard", "Side deck (2):", "// Sideboard", "## Maybeboard", "!side"])
def test_a_sideboard_is_neither_added_nor_dropped(heading):
    reading = read(f"{CLEAN}{heading}\n2 Lynx")
    assert reading.deck == DECK
    assert [fault[:32] for fault in reading.faults] == ["Line 5: duels have no sideboard."]


@pytest.mark.parametrize("text", [CLEAN + "Total: 8", "Heroes (8)\n" + CLEAN, "Tide deck, 8 cards\n" + CLEAN])
def test_a_total_that_disagrees_is_reported(text):
    assert "says 8 cards, but 6 are listed" in only_fault(text)


def test_a_total_may_leave_out_the_extra_deck():
    assert deck_of("2 Ida\n3 Zoe the Fair\nExtra\n1 Orin, King\nTotal 5") == DECK


def test_a_line_with_two_readings_is_refused():
    pool = {**CATALOGUE, "plain": card("plain", "Seals")}
    assert "'1x 7 Seals' or '7x Seals'" in read_decklist("7 Seals", pool).faults[0]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("Name,Count\nIda,", "has no count"),
        ("Name,Count\nIda,lots", "'lots' cannot be a count"),
        ("Count,Name\n#DIV/0!,Ida", "'#DIV/0!' cannot be a count"),
        ("Count,Name\n###,Ida", "'###' cannot be a count"),
        ("Name,Count\n#N/A,2", "no card named '#N/A'"),
        ("Count,Name\n2,Ida\n2,\n2,Lynx", "a number without a card"),
        ("Name,Stock\nIda,2", "no column is called Count"),
        ("Name,Count,Qty\n", "more than one column"),
        ("Name,Count,Board\nIda,2,side", "no sideboard"),
        ("Count,Name,Set\n1,Orin, Kng", "does not fit the header"),
        ("Name;Count\nAsh Wardn;2", "Did you mean Ash Warden?"),
        ("Name;Count\nBlue Dragon;2", "no card named 'Blue Dragon'"),
    ],
)
def test_a_doubtful_table_is_refused(text, says):
    assert says in only_fault(text)


@pytest.mark.parametrize(
    ("source", "says"),
    [
        (b"", "no cards"),
        (b"# nothing\n", "no cards"),
        (b"#main\n12345678\n87654321\n#extra\n!side\n", "another game's deck file"),
        (b'<?xml version="1.0"?><deck/>', "another game's deck file"),
        (b"PK\x03\x04", "a workbook"),
        (b"\x89PNG\r\n", "a picture"),
        (bytes(range(256)), "not a text file"),
        (b"\xff\xfe2\x00 ", "damaged"),
        pytest.param(b"\n" * (MAX_BYTES + 1), "over 256 kB", id="large file"),
        pytest.param("é" * (MAX_BYTES // 2 + 1), "over 256 kB", id="large paste"),
        pytest.param("Ida\n" * 5000, "too many", id="many lines"),
    ],
)
def test_what_is_no_deck_list_gets_one_clear_refusal(source, says):
    assert says in only_fault(source)


def test_another_games_list_is_called_that():
    assert "another game's deck" in read("4 Lightning Bolt\n4 Counterspell\n20 Mountain").faults[0]


def test_colours_from_a_terminal_are_dropped():
    assert deck_of(b"\x1b[1;32m2 Ida\x1b[0m") == {"ida": 2}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "2 Moisés\r\n",
        "Heróis: 3\n2 Adão\n1 Sansão",
        "2× Fé “Restaurada” – 1 Criação",
        "# Coração, ação, fé, é, à\n2 Eva\n",
        "• 3× “Eva”\n• 1× “Noé”\n",
    ],
)
def test_a_short_portuguese_list_keeps_its_accents(text, encoding):
    assert decode_text(text.encode(encoding)) == text


def test_decode_text_refuses_binary_data():
    with pytest.raises(NotADeckList):
        decode_text(b"\x00\x01\x02\x03")


@pytest.mark.parametrize("unit", ["1 Qq\n", "1 " + "q" * 280 + "\n", "(", "1 ", "1,", '"', "- ", "x"])
def test_the_report_stays_short_whatever_comes(unit):
    faults = read(unit * 900 + "1 q").faults
    assert 0 < len(faults) <= 102
    assert max(map(len, faults)) < 200


@quick
@given(st.dictionaries(st.sampled_from(sorted(CATALOGUE)), st.integers(1, 999), min_size=1))
def test_write_then_read_gives_the_same_deck(deck):
    assert deck_of(write_decklist(deck, CATALOGUE)) == deck


def test_a_deck_is_written_by_name():
    assert write_decklist({"zoe": 3, "lynx": 0, "orin-king": 1, "ida": 2}, CATALOGUE) == CLEAN


PIECES = ["Ida", "Orin", "King", "Name", "Count", "Total", "side", "deck", "2", "0", "²", "٣", *' \n\t,;|"#()x-.:']


@quick
@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_anything_gives_a_deck_or_a_clear_error(source):
    reading = read(source)
    assert reading.deck or reading.faults
    assert all(name in CATALOGUE and count > 0 for name, count in reading.deck.items())
    assert all(fault.endswith((".", "?")) and "\n" not in fault for fault in reading.faults)
