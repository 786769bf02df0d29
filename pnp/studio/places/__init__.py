"""Each module here is a place, or a part of one, and lists its `ROUTES`."""

import importlib
import pkgutil

from starlette.routing import BaseRoute


def all_routes() -> list[BaseRoute]:
    modules = (importlib.import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__))
    return [route for module in modules for route in getattr(module, "ROUTES", ())]
