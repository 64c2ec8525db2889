import pytest

from tests.chat import openapi

pytestmark = pytest.mark.skipif(not openapi.DESCRIPTION, reason="DISCORD_OPENAPI is not set")


@pytest.mark.parametrize(("length", "is_refused"), [(80, False), (81, True)])
def test_the_check_of_requests_knows_discords_limits(length, is_refused):
    button = {"type": 2, "style": 1, "custom_id": "a", "label": "x" * length}
    body = {"components": [{"type": 1, "components": [button]}]}
    assert bool(openapi.faults("POST", "/channels/1/messages", body)) == is_refused
