"""What an organiser chooses for a tournament, and does to one."""

import discord
import pytest

from bot.duels import clocks, decks
from bot.games import registry
from tests.chat.night import Night, organiser, pinged
from tests.chat.people import answer, labels, menus, told, words

LIVE = clocks.PACES["live"]


async def test_it_takes_manage_events_or_manage_server(world, boss):
    assert "Manage Events" in told(await world.ann.slash("tournament create", name="Mine"))
    night = await Night.begin(world, 2, host=boss)
    question = answer(await boss.slash("tournament cancel"))
    for command, options in {
        **{command: {} for command in ("start", "pause", "resume", "cancel")},
        **{command: {"player": world.bob} for command in ("add", "drop", "overrule")},
        "extend": {"by": "5"},
    }.items():
        assert "Manage Events" in told(await world.ann.slash(f"tournament {command}", **options))
    for forged in ("event-cancel:1", "event-rule:1:1:0"):
        assert "Manage Events" in told(await world.ann.send_click(night.sign_up, forged))
    assert "out of date" in told(await world.ann.send_click(night.sign_up, "event-fill:1"))
    assert "Yes, cancel it" in labels(question) and len(night.waiting()) == 1


@pytest.mark.parametrize("permission", ["create_public_threads", "send_messages_in_threads", "attach_files"])
async def test_a_missing_permission_is_named_at_creation(world, permission):
    world.forbid(**{permission: False})
    refusal = told(await organiser(world).slash("tournament create", name="Cup"))
    assert permission.replace("_", " ") in refusal.lower() and not world.public()


async def test_bad_options_say_what_to_do_and_create_nothing(world):
    host = organiser(world)
    for options, advice in [
        ({"format": "single", "top_cut": 4}, "belong to a Swiss"),
        ({"starts": "Friday"}, "20:00 UTC+1"),
        ({"starts": "2001-01-01 10:00"}, "within the next 365 days"),
        ({"round_time": "soon"}, "`50 min`"),
        ({"round_time": "2h", "pace": "slow"}, "from 1 day to 60 days"),
        ({"banned": "Ash Wardn"}, "Did you mean **Ash Warden**?"),
        ({"game": "evn", "orbs_format": "open"}, "an option of Orbs"),
        ({"name": "\u200b"}, "shows nothing"),
    ]:
        assert advice in told(await host.slash("tournament create", **{"name": "Cup", **options}))
    assert "No tournament is open" in told(await host.slash("tournament start"))
    host.channel = world.guild.create_news_channel("news")
    assert "plain text channel" in told(await host.slash("tournament create", name="Cup"))
    assert not world.public()


async def test_the_options_reach_the_sign_up_and_the_duels(world):
    night = await Night.begin(world, 2, game="faith", round_limit=9, casual=True, open_lists=True, pace="slow")
    for line in ("Round limit: 9", "not rated", "everybody can read them", "Slow pace", "7 days"):
        assert line in words(night.sign_up)
    await night.ready(*night.waiting()[0])
    terms = world.latest().record.terms
    assert (terms.options, terms.casual, terms.pace) == ({"round_limit": 9, "lists": "open"}, True, "slow")
    assert len(menus(await night.page(world.cy, "Decks"))[0].options) == 2


async def test_a_full_tournament_turns_people_away(world):
    night = await Night.open(world, 0, players=None)
    await night.host.slash("tournament create", name="Small", players=2)
    for player in (world.ann, world.bob):
        await player.click(night.sign_up, "Join")
    assert "full, with 2 players" in told(await world.cy.click(night.sign_up, "Join"))
    assert "Choose one with the `tournament` option" in told(await night.host.slash("tournament start"))
    (choice,) = await night.host.suggestions("tournament start", "tournament", "sma")
    assert "**Small** has begun" in told(await night.host.slash("tournament start", tournament=choice["value"]))


async def save_deck(world, player, starter, name):
    cards = registry.bundled("evn").starters_for({})[starter].deck
    await world.services.db.write(decks.create, player.id, "evn", name, cards)
    return cards


async def test_banned_cards_keep_decks_out(world):
    edition, names = registry.bundled("evn"), {}
    for card in await save_deck(world, world.ann, 0, "Mine"):
        names[edition.game.catalogue[card].type] = edition.game.catalogue[card].name
    await world.ann.slash("deck default", deck="Mine")
    night = await Night.open(world, 2, game="evn", banned=f"{names['leader']}, vespa, the hive queen; ash warden")
    assert "Vespa, the Hive Queen and Ash Warden" in words(night.sign_up)
    assert "default deck is not legal" in told(await world.ann.click(night.sign_up, "Join"))
    offered = [it.label for it in menus(answer(await world.ann.click(night.sign_up, "Choose deck")))[0].options]
    assert offered and "Mine" not in offered and edition.starters_for({})[0].name not in offered


async def test_a_deck_is_locked_at_the_start_and_secret_until_the_end(world):
    cards = await save_deck(world, world.ann, 2, "Skunkworks")
    night = await Night.open(world, 3, game="evn", format="round-robin")
    before = night.sign_up
    picker = answer(await world.ann.click(before, "Choose deck"))
    await world.ann.choose(picker, "Skunkworks")
    assert "You play **Skunkworks**" in words(world.ann.now(picker))
    await night.host.slash("tournament start")
    await world.ann.click(answer(await world.ann.slash("deck delete", deck="Skunkworks")), "Yes, delete")
    assert "locked" in told(await world.ann.click_as_it_was(before, "Choose deck"))

    for _ in range(2):
        await night.play_round()
    for command in ("history", "profile"):
        await world.bob.slash(command, player=world.ann)
    for command in ("replay", "live"):
        await world.bob.slash(command)
    page = await night.page(world.bob, "Matches")
    assert "stay secret" in told(await world.bob.send_click(page, "event-list:1", ["1"]))
    assert "stay secret" in told(await world.bob.send_click(page, "event:1:decks"))
    exported = [
        await world.bob.click(page, "CSV"),
        await world.cy.click(answer(await world.cy.slash("privacy")), "Export my data"),
    ]
    seen = [it for place in (world.channel, *world.channel.threads) for it in place.history(viewer=world.bob.member)]
    assert not [it for it in (*seen, *world.bob.dms, *world.cy.dms) if "Skunkworks" in words(it)]
    assert not [it for result in exported for it in answer(result).attachments if b"Skunkworks" in await it.read()]

    await night.play_out()
    played = [seat.deck.cards for it in range(1, 4) for seat in (await world.services.referee.get(it)).record.seats]
    assert played.count(cards) >= 2
    assert "Skunkworks" in told(await world.bob.choose(await night.page(world.bob, "Decks"), "ann"))
    assert "Skunkworks" in told(await world.bob.slash("history", player=world.ann))


async def test_adding_and_dropping_are_announced(world):
    night = await Night.open(world, 2)
    night.players.append(world.cy)
    await night.host.slash("tournament add", player=world.cy)
    await night.host.slash("tournament drop", player=world.bob)
    assert "added **cy**" in night.said and "dropped **bob**" in night.said
    assert "only an organiser can add you again" in told(await world.bob.click(night.sign_up, "Join"))
    await night.host.slash("tournament start")
    await night.host.slash("tournament drop", player=world.ann)
    assert night.champion is world.cy


async def test_nobody_is_added_to_or_told_of_a_tournament_that_they_cannot_see(world):
    host = organiser(world)
    hidden = {world.cy.member: discord.PermissionOverwrite(view_channel=False)}
    host.channel = world.guild.create_text_channel("club", overwrites=hidden)
    await host.slash("tournament create", name="Club Cup")
    assert "cannot see" in told(await host.slash("tournament add", player=world.cy))
    assert "no tournament 1" in told(await world.cy.slash("tournament standings", tournament=1))
    assert not await world.cy.suggestions("tournament standings", "tournament")
    stranger = world.join("dee", channel=world.env.create_guild().create_text_channel("elsewhere"))
    assert "out of date" in told(await stranger.send_click(answer(await stranger.slash("help")), "event-join:1"))


async def test_a_pause_stops_deadlines_and_pairing_but_not_play(world):
    night = await Night.begin(world, 4)
    await world.env.advance_time(LIVE.ready - 60)
    await night.host.slash("tournament pause")
    await world.env.advance_time(2 * LIVE.round_time)
    await world.restart()
    assert await night.play_round() == 2 and not night.waiting()
    await night.host.slash("tournament resume")
    assert "has paused" in night.said and "has resumed" in night.said and len(night.waiting()) == 2


async def test_extending_gives_latecomers_time(world):
    night = await Night.begin(world, 2)
    await night.host.slash("tournament extend", by="10 min")
    await world.env.advance_time(LIVE.ready + 590)
    assert "by 10 minutes" in night.said and await night.play_out() is world.ann


async def test_overruling_ends_a_running_duel_and_is_refused_once_a_round_depends_on_it(world):
    night = await Night.begin(world, 4, format="single")
    (thread, first, second), _ = night.waiting()
    await night.ready(thread, first, second)
    question = answer(await night.host.slash("tournament overrule", player=first))
    assert "A draw" not in labels(question)
    await night.host.click_as_it_was(question, f"{second.member.name} wins")
    assert "An organiser has ruled" in night.said and not world.board_in(thread)
    await night.play_round()
    assert second in night.waiting()[0]
    assert "stands, because" in told(await night.host.click_as_it_was(question, f"{first.member.name} wins"))


async def test_overruling_brings_a_no_show_back(world):
    night = await Night.begin(world, 4, pace="slow")
    (thread, present, absent), other = night.waiting()
    await night.ready(thread, present)
    await night.ready(*other)
    await world.play_quickly(until_turn=3)
    await world.env.advance_time(clocks.PACES["slow"].ready + 5)
    assert "you did not come" in told(await absent.click(night.sign_up, "My match"))
    await night.host.click(answer(await night.host.slash("tournament overrule", player=absent)), "A draw")
    await night.lose_duel(*other[:2])
    assert any(absent in waiting for waiting in night.waiting())


async def test_cancelling_asks_once_and_calls_duels_off(world):
    night = await Night.begin(world, 4)
    thread, *pair = night.waiting()[0]
    await night.ready(thread, *pair)
    question = answer(await night.host.slash("tournament cancel"))
    assert world.board_in(thread)
    await night.host.click(question, "Yes, cancel it")
    await world.env.advance_time(2 * LIVE.round_time)
    assert "has cancelled" in words(night.last) and not night.waiting() and not world.board_in(thread)
    assert night.champion is None and "→" not in world.with_button("Replay", thread).content
    assert words(await night.page(world.cy, "As text")).count("0–0") == 4


async def test_names_stay_text(world):
    players = [world.join("one", nick="=1+1 @everyone"), world.join("two", nick=f"<@{world.cy.id}> **b**")]
    night = await Night.begin(world, 2, players=players, name="@everyone [x](http://a.b) {title} '; --")
    await night.host.slash("tournament pause")
    await night.host.slash("tournament resume")
    await night.play_out()
    for message in world.public():
        assert not pinged(world, message) and not message.mention_everyone
        assert "@everyone" not in words(message) and "[x](" not in words(message)
        assert "**b**" not in words(message) or message.type is discord.MessageType.thread_created
    standings, matches = [
        (await it.read()).decode() for it in answer(await world.cy.click(night.last, "CSV")).attachments
    ]
    assert standings.splitlines()[1].startswith("1,'=1+1 @everyone,one,") and "'=1+1" in matches
    assert ",=" not in standings + matches


async def test_a_pause_holds_the_break_between_two_duels(world):
    night = await Night.begin(world, 2, game="evn", best_of=5)
    ((thread, *pair),) = night.waiting()
    await night.ready(thread, *pair)
    for pause_first in (True, False):
        if pause_first:
            await night.host.slash("tournament pause")
        await night.lose_duel(thread, world.bob)
        if not pause_first:
            await night.host.slash("tournament pause")
        await world.env.advance_time(LIVE.round_time)
        assert not world.board_in(thread) and "begins when both are ready" in words(thread.history()[-1])
        await night.host.slash("tournament resume")
        await world.env.advance_time(LIVE.match_break + 1)
        assert world.board_in(thread)
    await world.env.advance_time(LIVE.round_time)
    assert night.champion is world.ann, "both walked away, and ann had won two duels"


async def test_a_ruling_in_a_bracket_brings_its_winner_back_if_they_can_come(world):
    night = await Night.begin(world, 2, format="single")
    await night.host.slash("tournament pause")
    await night.play_round()
    for player in night.players:
        await player.click(answer(await player.slash("tournament leave")), "Yes, drop out")
    question = answer(await night.host.slash("tournament overrule", player=world.bob))
    await world.ann.delete_data()
    assert "cannot go on" in told(await night.host.click_as_it_was(question, "ann wins"))
    await night.host.click(question, "bob wins")
    await night.host.slash("tournament resume")
    assert night.champion is world.bob


async def test_a_deck_that_has_become_illegal_is_replaced_at_the_start(world):
    await save_deck(world, world.ann, 0, "Mine")
    night = await Night.open(world, 2, game="evn")
    await world.ann.choose(answer(await world.ann.click(night.sign_up, "Choose deck")), "Mine")
    await world.services.db.write(lambda db: db.execute("UPDATE decks SET cards = '{}'").close())
    await night.host.slash("tournament start")
    await night.ready(*night.waiting()[0])
    assert "no longer legal, so you play" in words(world.ann.panel)


async def test_declining_a_question_changes_nothing(world):
    night = await Night.begin(world, 2)
    for player, command, label in ((night.host, "cancel", "Change nothing"), (world.ann, "leave", "Stay in")):
        question = answer(await player.slash(f"tournament {command}"))
        await player.click(question, label)
        assert words(player.now(question)) == "Nothing has changed." and len(night.waiting()) == 1
