"""Games with a known deal, played through the server."""

from html.parser import HTMLParser
from urllib.parse import parse_qs, urlsplit

from pnp.jobs.saved_games import PERSON, Player, SavedGame, SavedGames


def saved_games(library):
    return SavedGames(library.folder / ".games")


def seated(library, variant, kinds, seed=1):
    """The key of a new game."""
    players = [Player(kind, "", "expert" if kind == PERSON else kind) for kind in kinds]
    return saved_games(library).add(SavedGame(variant, "", players, seed))


def true_table(library, key):
    game = saved_games(library).read(key)
    table = game.variant.game.engine().deal(game.variant.rules, len(game.players), game.seed, 0)
    for move in game.decisions:
        table.apply(move)
    return table


class Shown(HTMLParser):
    """A reply of the table."""

    def __init__(self, reply):
        super().__init__()
        assert reply.status_code == 200, reply.text
        self.json, self.faces, self.offers, self.places, self.ids, self.texts = reply.json(), {}, [], set(), set(), []
        self.feed(self.json["html"])

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if at := attributes.get("data-at"):
            self.faces.setdefault(at, []).append(parse_qs(urlsplit(attributes["src"]).query)["face"][0])
        if "data-offer" in attributes:
            self.offers.append((tuple(sorted(attributes["data-cards"].split())), attributes["data-target"]))
        self.places.add(attributes.get("data-site"))
        self.ids.add(attributes.get("id"))

    def handle_data(self, data):
        self.texts += [" ".join(data.split())] * bool(data.strip())

    @property
    def next_deed(self):
        return "bot" if self.json["waitsForBot"] else "uncover" if "uncover" in self.ids else self.offers and "move"


def look(client, key):
    return Shown(client.get(f"/play/{key}/table"))


def do(client, key, shown, deed, offer=0):
    return Shown(
        client.post(f"/play/{key}/table", json={"deed": deed, "version": shown.json["version"], "offer": offer})
    )


def play_out(client, key):
    shown = look(client, key)
    while shown.next_deed:
        shown = do(client, key, shown, shown.next_deed)
    return shown
