"""NumPy arrays, against math.isqrt and a plain mex."""

from itertools import count
from math import isqrt

import numpy as np
import pytest

from wythoff import Beatty, Game, Sequence, zeckendorf


def loses(a, b, k=0):
    t = k + 1
    n, rest = divmod(abs(a - b), t)
    return rest == 0 and min(a, b) == ((2 - t) * n + isqrt((t * t + 4) * n * n)) // 2


@pytest.mark.parametrize("k", [0, 3])
@pytest.mark.parametrize("dtype", ["i1", "u2", "i4", ">i4", "u4", "i8", ">u8", "u8"])
def test_every_integer_type_up_to_its_largest_value(dtype, k):
    t, largest = k + 1, int(np.iinfo(dtype).max)
    ns = [largest // (t + 2) * i // 500 for i in range(500)]
    pairs = [(a := ((2 - t) * n + isqrt((t * t + 4) * n * n)) // 2, a + t * n) for n in ns]
    cases = [*pairs, *((b + 1, a + 1) for a, b in pairs), (largest, largest), (0, largest)]
    heaps = np.array(cases, dtype=dtype)
    verdicts = Game(k=k).is_losing(heaps[:, 0], heaps[:, 1])
    assert verdicts.dtype == np.bool_
    assert verdicts.tolist() == [loses(a, b, k) for a, b in cases]


def test_shapes_broadcast():
    game, heaps = Game(), np.arange(1100)
    board = game.is_losing(heaps[:, None], heaps.astype("u8")[::-1])
    assert board[:, ::-1].tolist() == [[loses(a, b) for b in range(1100)] for a in range(1100)]
    assert game.is_losing(heaps[:0], 5).shape == (0,)
    assert game.is_losing(np.int8(3), np.array(5)) is True
    with pytest.raises(ValueError, match="broadcast"):
        game.is_losing(heaps, heaps[1:])


def test_large_ints_and_other_rules():
    n = 10**40
    a = (n + isqrt(5 * n * n)) // 2
    assert Game().is_losing(np.array([a, a + 1]), a + n).tolist() == [True, False]
    maharaja = Game(steps=[(1, 2)])
    assert maharaja.is_losing(np.array([1, 1, 4]), np.array([2, 3, 5])).tolist() == [0, 1, 1]


@pytest.mark.parametrize("dtype", [float, "f4", bool, complex, str, "m8[s]", object])
def test_arrays_of_other_things_are_refused(dtype):
    heaps = np.array([1.0, 2.0] if dtype in (float, object) else [1, 2]).astype(dtype)
    with pytest.raises(TypeError):
        Game().is_losing(heaps, np.array([2, 1]))


@pytest.mark.parametrize("other", [5.0, True, [True, 5]])
def test_only_an_integer_goes_beside_an_array(other):
    with pytest.raises(TypeError):
        Game().is_losing(np.array([3]), other)


@pytest.mark.parametrize("dtype", ["i1", "i8", object])
def test_one_negative_heap_is_refused(dtype):
    heaps = np.ones(5000, dtype=dtype)
    heaps[-1] = -1
    for a, b in ((heaps, 2), (2, heaps)):
        with pytest.raises(ValueError, match="negative"):
            Game().is_losing(a, b)


def test_a_masked_heap_is_refused():
    with pytest.raises(ValueError, match="masked"):
        Game().is_losing(np.ma.array([3, 4], mask=[False, True]), 5)


@pytest.mark.parametrize("value", [np.ma.array(3, mask=True), np.ma.masked], ids=["3", "constant"])
def test_a_masked_scalar_is_refused_by_every_call(value):
    game = Game()
    for call in (
        lambda: game.partner(value),
        lambda: game.is_losing(value, 5),
        lambda: game.is_losing(np.array([5]), value),
        lambda: game.winning_moves(5, value),
        lambda: game.count(0, 0, 9, value),
        lambda: game.grundy(1, value),
        lambda: game.sum([(1, value)]),
        lambda: game.rules.allows((5, 5), (5, value)),
        lambda: Game(k=value),
        lambda: Game(search_limit=value),
        lambda: Game(steps=[(1, value)]),
        lambda: Beatty("phi").term(value),
        lambda: Sequence("lower").term(value),
        lambda: zeckendorf(value),
    ):
        with pytest.raises(ValueError, match="masked"):
            call()
    with pytest.raises((TypeError, ValueError)):
        game.sum([value])


def test_a_mask_that_hides_nothing_is_no_obstacle():
    assert Game().partner(np.ma.array(3, mask=False)) == 5


def test_the_grundy_table_is_the_mex():
    table = Game().grundy_table(40)
    assert table.shape == (40, 40)
    for (a, b), value in np.ndenumerate(table):
        options = {*table[:a, b], *table[a, :b], *np.diagonal(table[:a, :b], b - a)}
        assert value == next(n for n in count() if n not in options)
