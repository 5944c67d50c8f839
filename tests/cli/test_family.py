"""Misère play, the (s,t) game and added moves, as a user asks about them."""

import json

import pytest

MIXES = [
    {"misere": True},
    {"misere": True, "k": 2},
    {"s": 2},
    {"s": 3, "k": 1},
    {"s": 2, "misere": True},
    {"steps": [(1, 2)]},
    {"rays": [(1, 2)]},
    {"k": 1, "misere": True, "steps": [(1, 4), (0, 3)], "rays": [(5, 2), (2, 2)]},
]


def flags_for(k=0, s=1, misere=False, steps=(), rays=()):
    flags = ["-k", k, "-s", s, *(["--misere"] if misere else [])]
    for name, moves in (("--step", steps), ("--ray", rays)):
        for p, q in moves:
            flags += [name, f"{p},{q}"]
    return flags


def brute_force(side, k=0, s=1, misere=False, steps=(), rays=()):
    """The losing positions, and the winning moves of every position, from the move rule."""
    added = {*steps, *((p * m, q * m) for p, q in rays for m in range(1, side))}

    def is_move(x, y):
        less, more = sorted((x, y))
        usual = less == 0 or more <= s * less + k
        return less >= 0 and (usual or (x, y) in added or (y, x) in added)

    losing, moves = [], {}
    for a in range(side):
        for b in range(side):
            moves[a, b] = [(x, y) for x, y in losing if is_move(a - x, b - y)]
            if not moves[a, b] and not (misere and a == b == 0):
                losing.append((a, b))
    return losing, moves


def listed_pairs(text):
    return [tuple(map(int, line.split()[1:])) for line in text.splitlines()]


@pytest.mark.parametrize("rules", MIXES, ids=str)
def test_every_question_agrees_with_the_move_rule(answer, rules):
    flags = flags_for(**rules)
    losing, moves = brute_force(45, **rules)
    board = "".join(f"{a} {b}\n" for a, b in moves)

    verdicts = answer("solve", *flags, stdin=board).split()
    assert verdicts == ["0" if position in losing else "1" for position in moves]
    assert answer("moves", *flags, stdin=board).splitlines() == [
        f"{a} {b}:" + ",".join(f" {x} {y}" for x, y in reached) for (a, b), reached in moves.items()
    ]
    pairs = [(a, b) for a, b in losing if a <= b][:5]
    assert listed_pairs(answer("pairs", "--count", 5, *flags)) == pairs
    assert answer("partner", pairs[-1][1], *flags) == f"{pairs[-1][0]}\n"
    assert answer("count", 0, 0, 44, 44, *flags) == f"{len(losing)}\n"


@pytest.mark.parametrize(
    ("flags", "method"),
    [
        ("--misere -k 3", "formula"),
        ("-s 2 -k 3", "formula"),
        ("-s 2 --misere", "search"),
        ("--step 1,2", "search"),
        ("--ray 1,1", "formula"),
    ],
)
def test_json_names_the_method(answer, flags, method):
    assert json.loads(answer("partner", 9, "--json", *flags.split()))["method"] == method


def test_maharaja_nim_has_its_known_pairs(answer):
    known = [(0, 0), (1, 3), (2, 6), (4, 5), (7, 10), (8, 13), (9, 16), (11, 19), (12, 18)]
    assert listed_pairs(answer("pairs", "--step", "1,2", "--to-heap", 12)) == known


@pytest.mark.parametrize(("most", "published"), [(10, 21), (100, 1164), (1000, 117002)])
def test_project_euler_665(answer, most, published):
    pairs = listed_pairs(answer("pairs", "--ray", "1,2", "--to-heap", most // 2))
    assert sum(a + b for a, b in pairs if a + b <= most) == published


@pytest.mark.parametrize(("flags", "s", "shift"), [("--misere -k 2", 1, 1), ("-s 5 -k 2", 5, 0)])
def test_formulas_take_a_thousand_digits(answer, flags, s, shift):
    n = 10**1000
    [(a, b)] = listed_pairs(answer("pairs", "--from", n, "--count", 1, *flags.split()))
    assert b == s * a + 3 * n + shift
    assert answer("solve", *flags.split(), stdin=f"{b} {a}\n{a + 1} {b + s}\n") == "0\n1\n"
    assert f" {a} {b}" in answer("moves", a + 1, b + 1, *flags.split())


def test_a_long_line_of_moves_is_cut_and_counted(answer):
    whole = answer("moves", 3000, 3000, "-s", 2, "--max-moves", 10**4).rstrip().split(", ")
    cut = answer("moves", 3000, 3000, "-s", 2)
    assert cut == ", ".join(whole[:100]) + f" ... ({len(whole)} in all)\n"


def test_the_st_game_stops_at_100000_digits(answer, refusal):
    assert answer("solve", 3, "10^100000-1", "-s", 2) == "1\n"
    assert "100000 digits" in refusal("solve", 3, "10^100000", "-s", 2)


def test_the_sieve_needs_only_the_smaller_heap(answer):
    assert answer("moves", "10^100", 3, "--step", "1,2") == f"{10**100} 3: 1 3\n"
    # Pair n is (n, (k + 2) n) until the smaller heaps reach k.
    assert answer("partner", 1000, "-k", "10^100", "--step", "1,2") == f"{1000 * (10**100 + 2)}\n"


def test_the_search_limit_is_named_and_can_be_moved(answer, refusal):
    assert "--search-limit" in refusal("solve", "10^9", "10^9", "--step", "1,2")
    assert "--search-limit" in refusal("partner", 12, "--step", "1,2", "--search-limit", 11)
    assert answer("partner", 12, "--step", "1,2", "--search-limit", 12) == "18\n"
    # This step is too long to play here, so the formula knows the answer.
    past = answer("partner", "10^7+1", "--step", "1,10^30", "--search-limit", "10^8")
    assert past == answer("partner", "10^7+1")


def test_a_move_that_adds_nothing_leaves_the_classic_game(answer):
    assert answer("solve", "10^20", "10^20", "--step", "1,1") == "1\n"


def test_a_refusal_names_the_pair_that_was_asked_for(refusal):
    assert f"pair {10**30 - 1}:" in refusal("pairs", "--count", "10^30", "--step", "1,2")


def test_the_sieve_foresees_that_large_partners_would_fill_the_memory(answer, refusal, memory_cap):
    flags = ["--misere", "-s", "10^1000"]
    message = refusal("partner", "10^6", *flags, preexec_fn=memory_cap(256))
    assert "--search-limit" not in message
    last = int(message.split("the memory can hold no heap past ")[1])
    # Up to s, each heap from 2 on is the smaller of pair n = a - 1, and b = s*a + n + 1.
    assert int(answer("partner", last, *flags, preexec_fn=memory_cap(256))) == last * (10**1000 + 1)


def test_threads_share_the_sieve(answer):
    positions = "".join(f"{a} {a * 2247 // 1000 + a % 3}\n" for a in range(200_000))
    alone = answer("solve", "--ray", "1,2", "--threads", 1, stdin=positions)
    assert "0" in alone
    assert answer("solve", "--ray", "1,2", "--threads", 4, stdin=positions) == alone


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--step 0,0", "takes no stone"), ("--ray 0,0", "takes no stone"), ("-s 0", "at least 1")],
)
def test_rules_that_make_no_sense_are_refused(refusal, flags, cause):
    assert cause in refusal("partner", 3, *flags.split())
