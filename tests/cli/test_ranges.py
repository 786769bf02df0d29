import pytest

from pnp.cli.ranges import read_ranges
from pnp_engine.core.errors import BadInput


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("7,9, 11,", [7, 9, 11]),
        ("3,7..9", [3, 7, 8, 9]),
        ("1..-1", [1, 0, -1]),
        ("all,left", ["all", "left"]),
        ("true,false", [True, False]),
        ("[],[0,1],2", [[], [0, 1], 2]),
        ('["a,]"],["b"]', [["a,]"], ["b"]]),
    ],
)
def test_values_are_read_as_typed(typed, values):
    assert read_ranges([f"Some-Key={typed}"]) == {"some_key": values}


@pytest.mark.parametrize("texts", [["key"], ["key="], ["=1"], ["key=[1,2"], ["key=1", "KEY=2"], ["key=1..999999999"]])
def test_what_cannot_be_read_is_refused(texts):
    with pytest.raises(BadInput):
        read_ranges(texts)


def test_a_value_that_cannot_be_read_is_blamed_on_its_key():
    with pytest.raises(BadInput, match=r"^setup\.hand: A \[ is never closed") as caught:
        read_ranges(["setup.hand=[1"])
    assert [one.key for one in caught.value.messages] == ["setup.hand"]
