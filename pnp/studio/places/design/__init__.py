"""Design: a form over a variant's file, and beside it what follows from it."""

from starlette.routing import Route

from pnp.studio.places.design import cards, following, sheet

ROUTES = [
    Route("/design", sheet.page),
    Route("/design/edit", sheet.edit, methods=["POST"]),
    Route("/design/picture", sheet.picture, methods=["POST"]),
    Route("/design/card.svg", cards.picture),
    Route("/design/follow", following.follow, methods=["POST"]),
]
