"""Each game's own `/duel` option, and the decisions that only some games have."""

from tests.chat.people import answer, labels, menus, told, words


async def test_duel_offers_every_game(world):
    (command,) = [c for c in await world.env.bot.tree.fetch_commands() if c.name == "duel"]
    options = {option.name: option for option in command.options}
    assert [choice.value for choice in options["game"].choices] == ["evn", "faith", "orbs"]
    assert [choice.value for choice in options["format"].choices] == ["starter", "open"]
    assert options["round_limit"].min_value == 0


async def test_a_round_limit_names_its_game_and_ends_the_duel(world):
    limit = 1
    challenge = answer(await world.ann.slash("duel", round_limit=limit))
    assert "Faith Battle" in challenge.content and f"Round limit: {limit}" in challenge.content
    await world.bob.click(challenge, "Accept")
    await world.play()
    assert "round" in world.latest().record.ending


async def test_another_games_option_is_refused(world):
    assert "is an option of Orbs" in told(await world.ann.slash("duel", game="evn", format="open"))


async def test_a_format_offers_the_decks_that_it_allows(world):
    offered = {}
    for chosen in ("starter", "open"):
        challenge = answer(await world.ann.slash("duel", format=chosen))
        offered[chosen] = {o.label for o in menus(answer(await world.ann.click(challenge, "Choose deck")))[0].options}
    assert len(offered["starter"]) == 1 and offered["starter"] < offered["open"]
    await world.bob.click(challenge, "Accept")
    await world.play_quickly()
    assert not any(f"({name})" in world.result.content for name in offered["starter"])
    await world.ann.click(world.result, "Rematch")
    assert "Format: Open" in world.with_button("Accept").content


async def restart_and_move_on(world, player):
    before = world.latest().record.length
    shown = words(player.panel)
    await world.restart()
    assert shown.splitlines()[1:] == told(await player.slash("hand")).splitlines()[1:]
    await player.move()
    assert world.latest().record.length > before


async def test_a_restart_in_the_middle_of_the_queue(world):
    def queue_is_deep():
        return world.asked().is_asked_to_answer and len(world.latest().board.queue) > 1

    await world.play_until(lambda: world.asked() and queue_is_deep(), game="faith")
    assert "Pass" in labels(world.asked().panel)
    await restart_and_move_on(world, world.asked())


async def test_a_restart_in_the_middle_of_blocking(world):
    kinds = []

    def second_block(duel):
        kinds.append(duel.state.choices(duel.deciders[0]).kind)
        return kinds[-2:] == ["block", "block"]

    for _ in range(20):
        await world.start(game="faith")
        await world.play_quickly(until=second_block)
        if not world.latest().over:
            break
    assert kinds[-2:] == ["block", "block"]
    await restart_and_move_on(world, world.asked())
