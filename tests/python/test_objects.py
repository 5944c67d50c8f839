"""The life of the package's objects, from before `__init__` to collection."""

import gc
import re
import weakref

import numpy as np
import pytest

import wythoff
from wythoff import Game, _engine

CLASSES = [value for value in vars(_engine).values() if isinstance(value, type)]
# Arguments that a working object would take, where these are not all integers.
ARGUMENTS = {
    "allows": [(2, 2), (1, 1)],
    "prepare_grundy": [[]],
    "sum": [[1]],
    "is_losing": [3, 5],
    "_is_losing": [3, 5],
}


def methods_of(cls):
    for name, member in vars(cls).items():
        method = member.fget if isinstance(member, property) else getattr(cls, name)
        if callable(method) and name not in ("__init__", "_pybind11_conduit_v1_"):
            yield pytest.param(cls, name, method, id=f"{cls.__name__}.{name}")


def arguments_for(name, method):
    """The first line of a bound method's docstring is its signature."""
    signature = (method.__doc__ or "").partition("\n")[0]
    return ARGUMENTS.get(name, [1] * len(re.findall(r", \w+: ", signature)))


every_method = pytest.mark.parametrize(
    ("cls", "name", "method"), [method for cls in CLASSES for method in methods_of(cls)]
)


@every_method
def test_an_object_that_was_never_initialised_raises(cls, name, method):
    blank = cls.__new__(cls)
    gc.collect(0)
    with pytest.raises(TypeError, match=r"never initialised|cannot pickle"):
        method(blank, *arguments_for(name, method))


@every_method
def test_none_is_not_an_object(cls, name, method):
    if name == "__eq__":
        assert method(None, None) is NotImplemented
    else:
        with pytest.raises(TypeError):
            method(None, *arguments_for(name, method))


def test_nor_is_an_uninitialised_object_taken_as_an_argument():
    for call in (
        lambda: wythoff.Sequence("lower", Game.__new__(Game)),
        lambda: Game.__new__(Game).is_losing(np.array([3]), 5),
        lambda: Game().rules == wythoff.Rules.__new__(wythoff.Rules),
        lambda: wythoff.Beatty("phi") == wythoff.Beatty.__new__(wythoff.Beatty),
    ):
        with pytest.raises(TypeError, match="never initialised"):
            call()


class Owner:
    """It refers to its game, and the game's callback refers back to it."""

    def __init__(self):
        self.game = Game(steps=[(1, 2)], progress=self.on_progress)

    def on_progress(self, _):
        return self.game is not None


@pytest.mark.parametrize(
    "derive",
    [
        lambda game: game,
        lambda game: game.pairs(),
        lambda game: game.partners(5),
        lambda game: game.winning_moves(5, 8),
        lambda game: iter(game.winning_moves(5, 8)),
        lambda game: game.explain(5, 8).moves,
        lambda game: wythoff.Sequence("lower", game),
        lambda game: wythoff.Sequence("lower", game).terms(1, 5),
    ],
)
def test_a_cycle_through_progress_is_collected_once_nothing_can_call_it(derive):
    owner = Owner()
    derived, watched = derive(owner.game), weakref.ref(owner)
    del owner
    gc.collect()
    assert watched() is not None
    del derived
    gc.collect()
    assert watched() is None
