"""EvN in other languages: whole duels through the narrator, and the agreements of its Portuguese."""

import itertools
import re
from typing import get_args

import pytest

from bot.engine.state import Result
from bot.games import registry
from bot.games.evn.cards import vocabulary as v
from bot.games.evn.cards.grammar import en, pt
from bot.games.evn.cards.kinds import Ambush, Armament, EventCard, Realm, Soul
from bot.games.evn.cards.text import card_info
from bot.games.evn.wording.fates import FATES
from bot.games.presenting import BUTTON_WIDTH
from bot.text import languages
from tests.games.evn.positions import (
    FOE,
    ME,
    MY_CAPTURED,
    NAMES,
    ability,
    ambush,
    damage,
    do,
    event,
    made,
    realm,
    shipped,
    soul,
    wounded,
)
from tests.games.recordings import asked, recordings
from tests.languages import pseudo

PT = languages.get("pt")
IN_PORTUGUESE = registry.bundled("evn").in_language(PT)
NUMBERS = ("1" * 32, "2" * 32)
"""Players' names as long as Discord allows, with no word in them."""
A_REALM = {"what": "realm"}


def of_a_decision(narrator, state, seat, move):
    """Yields each text with the most characters that it may have."""
    view = state.view(seat)
    yield narrator.prompt(view, NUMBERS), 800
    for held in narrator.held(view):
        yield from ((held.where, 20), (held.why_not, 100))
    for picks, choice in asked(state, seat, move):
        menu = narrator.menu(view, picks, choice)
        assert len({(it.group, it.heading, it.card, it.text) for it in menu.labels}) == len(choice.options), menu
        assert {label.folder for label in menu.labels} <= {"", *menu.folders}
        yield from ((question, 150) for question in (menu.question, *menu.folders.values()))
        yield menu.empty * bool(choice.some), 80
        for it in (*menu.labels, *menu.shortcuts.values()):
            yield from ((it.text, 80), (it.folder, 80))
            yield from ((text, 400) for text in (it.group, it.confirm, it.heading, it.detail, it.note))


def of_a_board(narrator, view):
    yield from ((narrator.status(view), 100), (narrator.alt_text(view, NUMBERS), 1_024))
    yield narrator.describe(view, NUMBERS), 3_500
    for shelf in narrator.shelves(view, NUMBERS):
        yield shelf.name, BUTTON_WIDTH
        yield from ((listed.line, 2_000) for listed in shelf.lines)


def of_a_duel(narrator, duel):
    state = duel.start()
    for index, (seat, move) in enumerate(duel.moves):
        yield from of_a_decision(narrator, state, seat, move)
        if index % 4 == 0:
            yield from of_a_board(narrator, state.view((0, 1, None)[index % 3]))
        for happened in state.apply(seat, move):
            yield from ((narrator.tell(happened.seen_by(viewer), NUMBERS), 500) for viewer in (happened.seat, None))
    yield from of_a_board(narrator, state.view(None))
    yield narrator.ending(state.result, NUMBERS), 300


def assert_worded(language, texts):
    for text, limit in set(texts):
        assert len(text) <= limit and "{" not in text, text
        assert language.code != pseudo.CODE or not pseudo.unmarked(text), text


@pytest.mark.parametrize("duels", [3, pytest.param(24, marks=pytest.mark.long)])
def test_whole_duels_leave_no_english_and_pass_no_limit(translated, duels):
    narrator = registry.bundled("evn").in_language(translated).narrator
    assert_worded(translated, (text for duel in recordings("evn", duels) for text in of_a_duel(narrator, duel)))


def test_so_do_cards_faults_endings_and_the_key(translated):
    edition = registry.bundled("evn").in_language(translated)
    game, narrator = edition.game, edition.narrator
    faults = game.deck_faults({"sunlance": 9}, {})
    assert len(faults) == 3
    texts = [*faults, *edition.painter.key()]
    texts += [narrator.ending(Result(*end), NUMBERS) for end in ((None, "capture"), (0, "capture"), (1, "decked-out"))]
    texts += [translated.of(words, what=5, who="2A", slots="2A", count=2) for fate in FATES.values() for words in fate]
    for card in game.catalogue.values():
        texts += [card.name, card.text, card.summary, card.type_name, card.attribute_name, *card.keywords]
        texts.append(narrator.explained(card))
    assert_worded(translated, ((text, 600) for text in texts))


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (
            event(do("remove", into="hand"), target=A_REALM),
            "Escolha como alvo um Reino inimigo. Devolva-o à mão do dono, liberando o espaço.",
        ),
        (event(do("revive"), target=MY_CAPTURED), "Escolha como alvo uma Alma sua capturada. Reviva-a."),
        (
            event(do("freeze", turns=2), target=FOE | {"having": "damage"}),
            "Escolha como alvo uma Alma inimiga ferida na Linha de Frente. Ela fica Congelada por 2 turnos.",
        ),
        (
            ambush("opponent-attacks", damage(10, "defender"), do("freeze", to="attacker")),
            "Quando o oponente atacar: cause 10 de dano à carta atacada. "
            "O atacante fica Congelado até o fim do próximo turno dele.",
        ),
        (
            event(do("search", type="ambush"), do("search", type="event", attribute="dark")),
            "Procure no seu deck uma Emboscada, revele-a e coloque-a na mão. "
            "Procure no seu deck um Evento das Trevas, revele-o e coloque-o na mão.",
        ),
        (
            realm(triggers=[ability(damage(5, "attacker"), when="after-attacked")]),
            "Depois que este Reino for atacado: cause 5 de dano ao atacante.",
        ),
        (
            soul(triggers=[ability(do("muster", count=2), when="after-attacked")]),
            "Depois que esta Alma for atacada: você pode recrutar mais 2 Almas neste turno.",
        ),
        (
            soul(triggers=[ability(do("heal", amount=10, to="self"), when="after-attacking")]),
            "Depois que esta Alma atacar: ela recupera 10 PV.",
        ),
        (
            event(do("draw"), condition={"of": A_REALM | {"side": "your", "having": "damage"}, "at_least": 2}),
            "Somente se houver pelo menos 2 Reinos seus danificados: compre uma carta.",
        ),
        (
            event(do("heal", amount=5, to="leader"), damage(5), target=FOE),
            "Escolha como alvo uma Alma inimiga na Linha de Frente. "
            "O seu Líder recupera 5 PV. Cause 5 de dano ao alvo.",
        ),
    ],
)
def test_portuguese_cards_agree_in_gender_and_number(card, text):
    assert card_info(PT, made(card)).text == text


def any_ability():
    """Every verb on every object, and every cue, moment and kind of group: more than a pack may have."""
    needs = {"amount": 10, "bonus": v.Bonus(atk=5, half_damage=True, cannot_attack=True), "into": "exile"}
    havings = (None, "damage", "armament", "ambush", "frozen")
    groups = [
        v.Group(what=what, side=side, having=having, other=odd, underlings=odd, leader=not odd, attribute="dark")
        for what, side, having, odd in itertools.product(
            ("soul", "realm", "captured-soul"), ("your", "opposing", "either"), havings, (False, True)
        )
    ]
    for verb in get_args(v.Effect):
        fields = {name: value for name, value in needs.items() if name in verb.__struct_fields__}
        objects = [{"to": to} for to in (*get_args(v.Role), v.UNDERLINGS)] if issubclass(verb, v.OnField) else [{}]
        for to, target in itertools.product(objects, (v.Group(), v.Group(what="realm"))):
            yield v.Ability(effects=(verb(**fields, **to),) * 2, target=target)
    for group in groups:
        effect = v.Damage(amount=5, to=group, per=group, condition=v.Count(of=group, at_least=2))
        yield v.Ability(effects=(effect,), target=group, condition=v.Count(of=group))
    yield from (v.Activated(effects=(v.Negate(),), when=cue, fast=True, pay_hp=5) for cue in get_args(v.Cue))
    yield from (v.Trigger(effects=(v.Draw(),), when=moment) for moment in get_args(v.Moment))


@pytest.mark.parametrize("kind", [Soul, Realm, Armament, EventCard, Ambush])
def test_the_portuguese_grammar_has_words_for_any_effect(kind):
    fields = {"effects": (), "when": "any-time", "hp": 5}
    own = {name: value for name, value in fields.items() if name in kind.__struct_fields__}
    card = kind(id="a", name="A", icon="sun", rank=0, attribute="light", **own)
    uncontracted = r"\b(de|em|a) [oa]\b|\b(de|em) (est|el)[ea]\b|  | [.,]|None"
    in_english = set()
    texts = set()
    for each in any_ability():
        in_english.add(en.ability(card, each, False, languages.get("en")))
        texts.add(text := pt.ability(card, each, False, PT))
        assert not re.search(uncontracted, text), text
    assert len(texts) >= len(in_english), "it tells apart all that the English does"


def test_the_portuguese_log_agrees_with_no_name():
    duel = shipped({"2A": "crypt-hound"}, {"2A": wounded("snow-fox", 10)}).attack("2A", "2A")
    told = [IN_PORTUGUESE.narrator.tell(happened.seen_by(None), NAMES) for happened in duel.events]
    assert told[0] == "2A Cão da Cripta (Ana) ataca 2A Raposa da Neve (Ben)."
    assert told[2:] == [
        "**Alma capturada**: 2A Raposa da Neve (Ben).",
        "Fúria: 2A Cão da Cripta (Ana) recebe +10 ATQ.",
    ]


@pytest.mark.parametrize(
    ("theirs", "said"),
    [
        (["2A"], "Conjurar: 15 de dano em 2A rival"),
        (["2A", "2B"], "Conjurar Resultado: 2A e 2B rivais sofrem 15 de dano."),
    ],
)
def test_a_portuguese_forecast_agrees_in_number(theirs, said):
    state = shipped(theirs=dict.fromkeys(theirs, "ash-warden"), hand=["ashfall"]).state
    choice = state.choices(ME)
    label = IN_PORTUGUESE.narrator.menu(state.view(ME), (), choice).labels[choice.options.index("ashfall")]
    assert f"{label.text} {label.note}".strip() == said
