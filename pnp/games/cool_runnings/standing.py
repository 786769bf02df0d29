"""How a race stands, in words."""

from pnp.games.commentary import card_count
from pnp.games.cool_runnings.terms import Attack
from pnp_engine.core.messages import Message
from pnp_engine.games.cool_runnings.rules import ICE, LAVA, dry_costs, ice_share, starting_tokens
from pnp_engine.games.cool_runnings.view import CoolRunningsView

START = Message("Start")
# Translators: the finish, in a narrow cell of a track that is drawn in letters. Keep it short.
FINISH = Message("END")
SPACES = {
    # Translators: an ice space, in a narrow cell of a track that is drawn in letters. Keep it short.
    ICE: Message("ice"),
    # Translators: a lava space, in a narrow cell of a track that is drawn in letters. Keep it short.
    LAVA: Message("lava"),
}


def percent(ice: float) -> int:
    """Never rounds something to nothing."""
    return max(round(ice), int(ice > 0))


def ice_left(view: CoolRunningsView, seat: int) -> float:
    """As a share of the seat's fresh cube."""
    return view.ice[seat] / (starting_tokens if view.rules["ice.dry"] else ice_share)(view.rules, seat)


def of_seat(view: CoolRunningsView, seat: int) -> list[Message]:
    """Entries of a list."""
    team = [Message("team {number}", number=view.sides[seat] + 1)] * bool(view.rules["teams.count"])
    if seat not in view.racing:
        # Translators: a note beside the name of a player whose cube has melted.
        return [Message("melted"), *team]
    ice, way, spare = view.ice[seat], view.finish_line - view.positions[seat], view.spare_cubes[seat]
    return [
        Message("{count} token", "{count} tokens", count=round(ice))
        if view.rules["ice.dry"]
        else Message("{percent}%", percent=percent(ice)),
        # Translators: how many spaces a piece is from the finish, or that it has crossed the finish line.
        Message("{total} to go", total=way) if way else Message("over the line"),
        card_count(view.hand_sizes[seat]),
        *[Message("safe on ice")] * (seat in view.shielded),
        *[Message("{count} spare cube", "{count} spare cubes", count=spare)] * bool(spare),
        # Translators: a note beside a player's name.
        *[Message("misses a turn")] * (seat in view.skipping),
        # Translators: a note beside a player's name.
        *[Message("has an extra turn")] * (seat in view.extra_turns),
        *team,
    ]


def of_table(view: CoolRunningsView) -> list[Message]:
    notes = [Message("Deck: {deck}. Discards: {discards}.", deck=view.deck_size, discards=len(view.discards))]
    if not view.clockwise:
        notes.append(Message("Play goes anticlockwise."))
    if view.rules["ice.dry"]:
        costs = [
            Message("{attack} {total}", attack=Attack(name), total=cost) for name, cost in dry_costs(view.rules).items()
        ]
        # Translators: {costs} lists each attack with the tokens that it takes.
        notes.append(Message("Tokens lost: {costs:list}", costs=costs))
    return notes
