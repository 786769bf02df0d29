"""The Play place: games against bots or at one screen, and watching them again."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar, cast, get_args

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from pnp.jobs.arguments import whole_number
from pnp.jobs.saved_games import LONGEST_NAME, PERSON, Player, SavedGame, SavedGames
from pnp.studio import events, web
from pnp.studio.tasks import Task
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

if TYPE_CHECKING:
    from pnp.jobs.game_frames import Frame
    from pnp.paper.drawing import Drawing

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

_KINDS = {
    PERSON: Message("Person"),
    "random": Message("Beginner bot"),
    "casual": Message("Casual bot"),
    "expert": Message("Skilled bot"),
}
_LISTED = 8
_LARGEST_RECORD = 16 * web.MEGABYTE
_LARGEST_NUMBER = 2**63 - 1


def _games(request: Request) -> SavedGames:
    return SavedGames(web.studio(request).library.folder / ".games")


def _game(request: Request) -> SavedGame:
    return _games(request).read(request.path_params["key"])


def _number(request: Request, name: str, default: int) -> int:
    return whole_number(name, request.query_params.get(name), 0, _LARGEST_NUMBER, default)


def _run(_task: Task, job: Callable[..., object], *arguments: object) -> object:
    return job(*arguments)


async def _in_worker(
    request: Request, job: Callable[_Arguments, _Result], *arguments: _Arguments.args, **_none: _Arguments.kwargs
) -> _Result:
    return cast(_Result, await web.studio(request).worker.call(_run, job, *arguments))


def lobby(request: Request) -> Response:
    variant = web.studio(request).library.load(ref := web.ref(request))
    counts = [count for count in variant.game.player_limits if not variant.game.problem(variant.rules, count)]
    return web.page(
        request,
        "play/setup.html",
        ref=ref,
        counts=counts,
        meant=variant.players,
        usual=min(variant.players, key=lambda count: abs(count - 3)),
        teams=variant.rules.number("teams.count"),
        kinds=_KINDS,
        longest_name=LONGEST_NAME,
        games=list(islice(_games(request).latest(), _LISTED)),
    )


async def new(request: Request) -> Response:
    from pnp.jobs.screen_game import begin

    fields = await web.fields(request)
    ref, kinds, names = fields.text("variant"), fields.texts("kinds"), fields.texts("names")
    variant = await run_in_threadpool(web.studio(request).library.load, ref)
    players = [Player(kind, names[seat] if seat < len(names) else "") for seat, kind in enumerate(kinds)]
    return events.job(
        request, _run, begin, _games(request), variant, ref, players, done=lambda key: {"address": f"/play/{key}"}
    )


def _to_watch(key: str, caption: str | None = None) -> dict[str, str]:
    return {"address": web.address(f"/play/{key}/watch", caption=caption)}


def example(request: Request) -> Response:
    """A visit changes nothing. Its page then asks for the game to be played."""
    from pnp.jobs.screen_game import add_example

    if request.method != "POST":
        return web.page(request, "play/example.html")
    variant = web.studio(request).library.load(ref := web.ref(request))
    lineup = request.query_params.get("bots", "expert"), bool(_number(request, "rotate", 0))
    chance = _number(request, "seed", 1), _number(request, "game", 1)
    done = partial(_to_watch, caption=request.query_params.get("caption"))
    return events.job(request, _run, add_example, _games(request), variant, ref, *lineup, *chance, done=done)


async def open_record(request: Request) -> Response:
    from pnp.jobs.screen_game import add_record

    name, data = request.query_params.get("name", "game.jsonl")[:100], await web.body(request, _LARGEST_RECORD)
    return JSONResponse(_to_watch(await _in_worker(request, add_record, _games(request), name, data)))


def _played(request: Request, game: SavedGame) -> str:
    """Its variant, if that is still there, or else its game."""
    library = web.studio(request).library
    is_gone = not game.source or (library.is_own(game.source) and not library.version(game.source))
    return game.source if game.source and not is_gone else game.variant.game.name


def _new_game(request: Request, game: SavedGame) -> str:
    return web.address("/play", variant=_played(request, game))


def game_page(request: Request) -> Response:
    game = _game(request)
    return web.page(
        request,
        "play/game.html",
        key=request.path_params["key"],
        title=game.variant.title(web.language(request)),
        played=_played(request, game),
        new_game=_new_game(request, game),
        caption=request.query_params.get("caption"),
        watching=request.url.path.endswith("/watch") or not game.people,
    )


def _shown(request: Request, frame: "Frame", watching: bool) -> Response:
    from pnp.games.speaking import game_speaker
    from pnp.games.terms import tells_of_a_rule
    from pnp.jobs.table_art import special_card_words

    speaker = game_speaker(web.speaker(request), frame.variant)
    html = web.fragment(
        request,
        "play/table.html",
        frame=frame,
        watching=watching,
        here=f"/play/{request.path_params['key']}",
        new_game=_new_game(request, _game(request)) if frame.verdict else "",
        word=speaker.show,
        is_rule=tells_of_a_rule,
        about=special_card_words(frame.variant, speaker.language),
        kinds=_KINDS,
    )
    figures = {"version": frame.version, "at": frame.at, "length": frame.length}
    return JSONResponse({"html": html, "waitsForBot": frame.waits_for_bot, "canUndo": frame.can_undo, **figures})


async def table(request: Request) -> Response:
    from pnp.jobs.screen_game import Deed, act

    fields = await web.fields(request) if request.method == "POST" else web.Fields({})
    deed: Any = fields.text("deed", "look")
    if deed not in get_args(Deed):
        raise BadInput(Message("That is not open now."))
    figures = fields.number("version", -1), fields.number("offer", -1)
    frame = await _in_worker(request, act, _games(request), request.path_params["key"], deed, *figures)
    return await run_in_threadpool(_shown, request, frame, False)


async def moment(request: Request) -> Response:
    from pnp.jobs.screen_game import watch

    frame = await _in_worker(request, watch, _games(request), request.path_params["key"], _number(request, "at", 0))
    return await run_in_threadpool(_shown, request, frame, True)


async def advice(request: Request) -> Response:
    from pnp.games.speaking import game_speaker
    from pnp.jobs.screen_game import hint

    version = _number(request, "version", 0)
    offer, words = await _in_worker(request, hint, _games(request), request.path_params["key"], version)
    return JSONResponse(
        {"offer": offer, "words": game_speaker(web.speaker(request), _game(request).variant).say(words)}
    )


async def record(request: Request) -> Response:
    from pnp.jobs.screen_game import record_file

    data = await _in_worker(request, record_file, _games(request), key := request.path_params["key"])
    return web.download(data, f"{_game(request).variant.name}-{key[:6]}.jsonl", "application/jsonl")


async def rules(request: Request) -> Response:
    from pnp.jobs.drafting.preview import rulebook_html

    html = await _in_worker(request, rulebook_html, _game(request).variant, web.language(request))
    return JSONResponse({"html": html})


def _picture(request: Request, drawing: "Drawing") -> Response:
    from pnp.paper.svg_file import svg_file

    return web.svg(request, svg_file(drawing))


def game_art(request: Request) -> Response:
    """A game keeps its variant, and the address names the language, so the browser need not ask at every move."""
    from pnp.jobs.card_art import card
    from pnp.jobs.table_art import table_picture

    game, language, asked = _game(request), web.language(request), request.query_params
    if "face" in asked:
        response = _picture(request, card(game.variant, asked["face"], language))
    else:
        response = _picture(request, table_picture(game.variant, len(game.players), asked.get("name", ""), language))
    response.headers["cache-control"] = "private, max-age=600"
    return response


def seat_art(request: Request) -> Response:
    from pnp.games.scene import seat_picture
    from pnp.jobs.table_art import table_picture

    variant, name = web.studio(request).library.load(web.ref(request)), seat_picture(_number(request, "seat", 0))
    return _picture(request, table_picture(variant, variant.game.player_limits[-1], name, web.language(request)))


ROUTES = [
    Route("/play", lobby),
    Route("/play/new", new, methods=["POST"]),
    Route("/play/example", example, methods=["GET", "POST"]),
    Route("/play/record", open_record, methods=["POST"]),
    Route("/play/seat.svg", seat_art),
    Route("/play/{key}", game_page),
    Route("/play/{key}/watch", game_page),
    Route("/play/{key}/table", table, methods=["GET", "POST"]),
    Route("/play/{key}/moment", moment),
    Route("/play/{key}/hint", advice),
    Route("/play/{key}/record", record),
    Route("/play/{key}/rules", rules),
    Route("/play/{key}/art.svg", game_art),
]
