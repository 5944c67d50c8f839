"""explain, on pairs from the published tables."""

import json

import pytest


@pytest.mark.parametrize(
    ("words", "facts"),
    [
        ("3 5", ["is losing", "pair 2.", "3 =  100", "5 = 1000", "by a formula"]),
        ("10 6", ["is losing", "pair 4, with the heaps swapped"]),
        ("0 0", ["is losing", "There is no move"]),
        ("5 8", ["is winning", "take 1 from both, leaving (4, 7)", "5 from the second heap"]),
        ("11 6", ["nearest losing position is (10, 6), from pair 4, 1 stone away"]),
        ("-k 1 2 6", ["is losing", "2 * 2 = 4 apart"]),
        ("--misere 0 0", ["is winning", "No move is needed"]),
        ("--misere 1 0", ["is losing", "takes the last stone"]),
        ("--step 1,2 4 5", ["is losing", "pair 3", "by a sieve up to 4"]),
        ("--step 1,2 3 10^100", ["is winning", "leaving (3, 1)", "by a sieve up to 3"]),
        ("--max-moves 1 2 2", ["3 winning moves", "and 2 more"]),
    ],
)
def test_words(answer, words, facts):
    text = answer("explain", *words.split())
    for fact in facts:
        assert fact in text


def test_zeckendorf_form_belongs_to_the_classic_game(answer):
    assert "Zeckendorf" not in answer("explain", "-k", 1, 3, 5)


def test_json(answer):
    assert json.loads(answer("explain", "--json", 5, 8)) == {
        "a": "5",
        "b": "8",
        "losing": False,
        "n": "3",
        "nearest": {"a": "4", "b": "7"},
        "moves": [{"a": "4", "b": "7"}, {"a": "5", "b": "3"}],
        "count": "2",
        "zeckendorf": {"a": "1000", "b": "10000"},
        "method": "formula",
    }
    sieved = json.loads(answer("explain", "--json", "--step", "1,2", 7, 10))
    assert (sieved["losing"], sieved["method"], sieved["searched_to"]) == (True, "search", "7")


def test_json_streams_a_long_list_of_moves(answer, memory_cap):
    flags = ["--json", "10^20", "10^20", "-s", 2, "--max-moves", 300_000]
    explained = json.loads(answer("explain", *flags, preexec_fn=memory_cap(64)))
    assert len(explained["moves"]) == 300_000
