import asyncio
import json

import pytest
from msgspec.structs import replace

from bot.duels import ladder_voiding, ratings
from bot.duels.ladder import DAY
from bot.duels.refusals import Refusal
from bot.store import ladder, ladder_pages, ladder_standings
from bot.store.database import Database
from bot.store.ladder_records import Stakes
from bot.store.records import Person, Place
from tests.duels.results import GAME, GUILD, enter_all, finished, random_duels

OTHER = 2


@pytest.fixture
def db(tmp_path):
    opened = Database(tmp_path / "ladder.db")
    yield opened
    opened.close()


async def enter(db, *records):
    await db.jot(enter_all, records)
    return [await db.read(ladder.result, record.place.guild_id, record.id) for record in records]


async def board(db, guild=GUILD, user=0, page=0, season=1):
    return await db.read(ladder_pages.leaderboard, guild, GAME, season, user, page)


async def everyone(db, guild=GUILD):
    pages = (await board(db, guild)).pages
    return [rung for page in range(pages) for rung in (await board(db, guild, page=page)).rungs]


async def standings(db, guild=GUILD):
    return {rung.person.id: (rung.standing, rung.place) for rung in await everyone(db, guild)}


def elsewhere(records):
    return [replace(record, id=-record.id, place=Place(OTHER, None)) for record in records]


async def ledgers(db):
    tables = "SELECT ledger FROM standings UNION SELECT ledger FROM headcounts UNION SELECT ledger FROM rating_changes"
    return await db.read(lambda sql: len(sql.execute(f"{tables} UNION SELECT id FROM ledgers").fetchall()))


async def test_a_win_never_lowers_a_rating_and_a_loss_never_raises_one(db):
    decided = [result for result in await enter(db, *random_duels(400, 6)) if result.winner is not None]
    gains = [r.changes[r.winner].after - r.changes[r.winner].before for r in decided]
    losses = [r.changes[1 - r.winner].after - r.changes[1 - r.winner].before for r in decided]
    assert min(gains) >= 0 >= max(losses) and sum(gains) > 0 > sum(losses)


async def test_a_duel_is_rated_once(db):
    duel = finished(1, 2)
    await enter(db, duel, duel)
    assert [(rung.standing.rating, rung.standing.duels) for rung in await everyone(db)] == [(1053, 1), (947, 1)]


@pytest.mark.parametrize(
    ("duel", "stakes"),
    [
        (finished(1, 2, casual=True), Stakes.CASUAL),
        (finished(1, 2, None, ending="called off"), Stakes.CALLED_OFF),
        (finished(1, None), Stakes.NO_OPPONENT),
        (finished(None, None), Stakes.NO_OPPONENT),
        (finished(1, 2, guild=None), None),
    ],
)
async def test_some_duels_are_not_rated(db, duel, stakes):
    (result,) = await enter(db, duel)
    assert (result and result.stakes) == stakes
    assert await everyone(db) == []


async def test_only_a_pairs_first_three_duels_of_a_day_are_rated(db):
    casual = finished(1, 2, casual=True, ended_at=DAY)
    five = [finished(*pair, ended_at=DAY + 9) for pair in [(1, 2), (2, 1), (1, 2), (2, 1), (1, 3)]]
    results = await enter(db, casual, *five, finished(1, 2, ended_at=2 * DAY))
    assert [result.stakes for result in results[1:]] == ["rated"] * 3 + ["daily limit", "rated", "rated"]


@pytest.mark.parametrize(
    "facts",
    [
        {"ending": "surrender", "turn": 0},
        {"ending": "surrender", "turn": 2},
        {"ending": "surrender", "turn": 3, "acted": 0},
        {"ending": "timeout", "acted": 0},
    ],
)
async def test_a_walkover_costs_the_loser_and_earns_the_winner_nothing(db, facts):
    await enter(db, finished(1, 3))
    before = (await standings(db))[1]
    await enter(db, finished(1, 2, **facts))
    after = await standings(db)
    assert after[1] == before
    assert after[2][0].rating < ratings.FIRST_RATING and after[2][0].losses == 1


async def test_a_surrender_in_turn_three_is_a_win_like_any_other(db):
    (result,) = await enter(db, finished(1, 2, ending="surrender", turn=3))
    assert result.changes[0].after > result.changes[0].before


async def test_five_duels_earn_a_place_and_a_draw_ends_a_streak(db):
    await enter(db, *(finished(1, 2) for _ in range(4)))
    assert [(rung.place, rung.standing.streak) for rung in await everyone(db)] == [(None, 4), (None, -4)]
    await enter(db, finished(2, 3, None))
    assert [(r.person.id, r.place, r.standing.streak) for r in await everyone(db)][:2] == [(2, 1, 0), (1, None, 4)]


async def test_pages_and_places_agree_with_sorting_everybody(db):
    level = [finished(pair, pair + 1) for pair in range(200, 230, 2) for _ in range(5)]
    await enter(db, *random_duels(300, 120), *level)
    rungs = await everyone(db)
    assert len({rung.person for rung in rungs}) == len(rungs) == (await board(db)).players > 140
    assert rungs == sorted(rungs, key=lambda rung: (rung.standing.provisional, -rung.standing.rating))
    placed = [rung.standing.rating for rung in rungs if not rung.standing.provisional]
    for rung in rungs:
        higher = sum(rating > rung.standing.rating for rating in placed)
        assert rung.place == (None if rung.standing.provisional else higher + 1)
        mine = await board(db, user=rung.person.id, page=None)
        assert mine.own == rung and rung in mine.rungs


async def test_voiding_gives_the_ratings_of_a_season_without_that_duel_whatever_ends_meanwhile(db):
    duels, late = list(random_duels(450, 60)), []
    await enter(db, *duels)
    voids = asyncio.gather(*(ladder_voiding.void(db, GUILD, duels[number].id) for number in (3, 300)))
    for duel in random_duels(500, 70, seed=1):
        if voids.done():
            break
        late.append(duel)
        await enter(db, duel)
    await voids
    assert len(late) > 2 and await ledgers(db) == 1
    kept = [duel for duel in duels + late if duel not in (duels[3], duels[300])]
    expected = await enter(db, *elsewhere(kept))
    assert await standings(db) == await standings(db, OTHER)
    assert [(await db.read(ladder.result, GUILD, duel.id)).changes for duel in kept] == [r.changes for r in expected]


async def test_a_void_that_is_cut_short_changes_nothing_and_can_be_repeated(db, monkeypatch):
    duels = list(random_duels(250, 40))
    await enter(db, *duels, *elsewhere(duels[1:]))
    before = await standings(db)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(ladder_standings, "adopt", lambda *args: 1 / 0)
        await ladder_voiding.void(db, GUILD, duels[0].id)
    assert await standings(db) == before and await ledgers(db) == 3
    await ladder_voiding.void(db, GUILD, duels[0].id)
    assert before != await standings(db) == await standings(db, OTHER) and await ledgers(db) == 2
    with pytest.raises(Refusal, match="void already"):
        await ladder_voiding.void(db, GUILD, duels[0].id)


async def test_forgetting_a_player_leaves_their_opponents_whole(db):
    gone = Person(987654321, "Secret Name", "secretuser")
    duels = [finished(1, 2), *(finished(gone, 1 + n % 2, decks=("Secret deck", "Blue")) for n in range(6))]
    await enter(db, *duels, *elsewhere(duels[1:]))
    exported = json.loads(json.dumps(await db.read(ladder.export_user, gone.id)))["servers"][0]
    assert exported["ratings"][0]["wins"] == 6 and exported["results"][0]["deck"] == "Secret deck"
    before = await standings(db)
    await db.write(ladder.forget_user, gone.id)
    dump = await db.read(lambda sql: "".join(sql.iterdump()).lower())
    assert "secret" not in dump and str(gone.id) not in dump
    assert {user: kept[0] for user, kept in (await standings(db)).items()} == {1: before[1][0], 2: before[2][0]}
    profile = await db.read(ladder_pages.profile, GUILD, GAME, 1, 1, 1)
    assert (profile.rivals[0][0].name, profile.rivals[0][1].losses) == ("Former player", 3)
    await ladder_voiding.void(db, GUILD, duels[0].id)
    assert await standings(db) == await standings(db, OTHER) and (await board(db)).players == 2
    assert await db.read(ladder.export_user, gone.id) == {"servers": []}
