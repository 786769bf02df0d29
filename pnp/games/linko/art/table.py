"""What a table on a screen shows besides the cards."""

from pnp.games.linko.art.cards import lynx_head
from pnp.games.linko.art.palette import COLOURS
from pnp.games.scene import seat_picture
from pnp.paper.drawing import Drawing
from pnp.paper.press import Press
from pnp.variant.model import Variant

# The values whose colours the seats wear.
_COATS = (6, 1, 4, 8, 5, 12, 3, 10, 2, 9)


def table_pictures(variant: Variant, press: Press, players: int) -> dict[str, Drawing]:
    return {seat_picture(seat): lynx_head(COLOURS[str(_COATS[seat])], press.settings.ink) for seat in range(players)}
