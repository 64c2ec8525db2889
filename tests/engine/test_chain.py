from bot.engine.chain import Chain


def anyone(_seat):
    return True


def test_the_opponent_is_asked_first_and_two_passes_close_the_round():
    chain = Chain()
    chain.add("attack", 0)
    asked = []
    while (seat := chain.next_to_ask(anyone)) is not None:
        asked.append(seat)
        chain.decline()
    assert asked == [1, 0]


def test_a_new_link_starts_the_asking_again():
    chain = Chain()
    chain.add("attack", 0)
    chain.decline()
    chain.add("boost", 0)
    chain.decline()
    assert (chain.links, chain.next_to_ask(anyone)) == (["attack", "boost"], 0)


def test_whoever_cannot_answer_is_passed_for():
    chain = Chain()
    chain.add("attack", 0)
    assert chain.copy().next_to_ask(lambda seat: seat == 0) == 0
    assert chain.next_to_ask(lambda seat: False) is None


def test_a_copy_has_links_of_its_own():
    chain = Chain()
    chain.copy().add("attack", 0)
    assert chain == Chain()
