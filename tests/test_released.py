"""Programs written against the release keep working: its commands, flags, JSON fields and signatures are all there."""

import copy
import json
from pathlib import Path

import pytest

from tests import surface

RELEASED = json.loads((Path(__file__).parent / "samples/released.json").read_text(encoding="utf-8"))


def test_every_released_command_argument_and_flag_is_there():
    assert list(surface.command_breaks(RELEASED["commands"], surface.read_commands())) == []


def test_every_released_json_field_is_there(folder):
    assert list(surface.json_breaks(RELEASED["json"], surface.read_json())) == []


def test_every_released_name_signature_and_attribute_is_there(folder):
    assert list(surface.python_breaks(RELEASED["python"], surface.read_python())) == []


def test_the_list_has_the_json_of_every_command_that_gives_any():
    offered = {name.split()[1] for name, flags in RELEASED["commands"].items() if "--json" in flags}
    assert offered | {"record"} == {name.split()[0] for name in RELEASED["json"]}


def doctored(part, change):
    now = copy.deepcopy(RELEASED[part])
    change(now)
    compare = {"commands": surface.command_breaks, "json": surface.json_breaks, "python": surface.python_breaks}[part]
    return list(compare(RELEASED[part], now))


def flag(name, facts):
    return lambda now: now["pnp check"].setdefault(name, {}).update(facts)


@pytest.mark.parametrize(
    ("change", "breaks"),
    [
        (lambda now: now.pop("pnp sweep"), ["pnp sweep is gone"]),
        (lambda now: now["pnp export"].pop("-o"), ["pnp export: -o is gone"]),
        (lambda now: now["pnp check"].pop("argument 1"), ["pnp check: argument 1 is gone"]),
        (flag("--json", {"takes a value": True}), ["pnp check: --json has changed: takes a value"]),
        (flag("--set", {"repeatable": False}), ["pnp check: --set has changed: repeatable"]),
        (flag("--games", {"default": 10}), ["pnp check: --games has changed: default"]),
        (flag("--seed", {"required": True}), ["pnp check: --seed has changed: required"]),
        (flag("--details", {"required": True}), ["pnp check: --details is new and required"]),
        (flag("--details", {"required": False}), []),
        (flag("argument 1", {"required": False}), []),
    ],
)
def test_a_changed_command_is_caught(change, breaks):
    assert doctored("commands", change) == breaks


@pytest.mark.parametrize(
    ("now", "breaks"),
    [
        ({"seats": [{"wins": 1, "games": 3, "more": None}], "remedy": {}}, []),
        ({"seats": [{"share": 0.5, "games": 3}]}, ["out: $.seats[].wins is gone"]),
        ({"seats": [{"wins": 0.5, "games": 3.5}]}, ["out: $.seats[].games can now be real"]),
        ({"seats": [{"wins": 0.5, "games": 3}, {"wins": None}]}, ["out: $.seats[].wins can now be null"]),
    ],
)
def test_a_changed_json_field_is_caught(now, breaks):
    released = surface.fields([{"seats": [{"wins": 0.5, "games": 3}]}])
    assert list(surface.json_breaks({"out": released}, {"out": surface.fields([now])})) == breaks


@pytest.mark.parametrize(
    ("now", "breaks"),
    [
        (lambda variant, path=None, more=0, *, detail=False, seed=1, **options: None, []),
        (lambda variant, path=None, seed=1, **options: None, []),
        (lambda variant, path=None, **options: None, ["seed is gone"]),
        (lambda variant, path=None, *, seed=1: None, ["options is gone"]),
        (lambda variant, file=None, *, seed=1, **options: None, ["path is gone"]),
        (lambda variant, more=0, path=None, *, seed=1, **options: None, ["path has moved"]),
        (lambda variant, *, path=None, seed=1, **options: None, ["path has moved"]),
        (lambda variant, /, path=None, *, seed=1, **options: None, ["variant has moved"]),
        (lambda variant, path, *, seed=1, **options: None, ["path is now required"]),
        (lambda variant, path=None, *, seed=2, **options: None, ["seed has another default"]),
        (lambda variant, path=None, *, seed=1, games, **options: None, ["games is new and required"]),
    ],
)
def test_a_changed_signature_is_caught(now, breaks):
    released = surface.described(lambda variant, path=None, *, seed=1, **options: None)
    found = surface.python_breaks({"job": released}, {"job": surface.described(now)})
    assert list(found) == [f"job: {fault}" for fault in breaks]


@pytest.mark.parametrize(
    ("name", "now", "breaks"),
    [
        (
            "pnp.BadInput",
            type("Other", (Exception,), {}),
            ["has lost the type BadInput", "has lost the type ValueError"],
        ),
        ("check().findings[].message", object(), ["has lost the type Iterable", "has lost the type str"]),
        ("check().as_json", {}, ["can no longer be called"]),
    ],
)
def test_a_changed_class_or_attribute_is_caught(name, now, breaks):
    found = doctored("python", lambda names: names.update({name: surface.described(now)}))
    assert found == [f"{name} {fault}" for fault in breaks]


def test_a_name_that_is_gone_is_caught():
    assert doctored("python", lambda names: names.pop("pnp.sweep")) == ["pnp.sweep is gone"]
