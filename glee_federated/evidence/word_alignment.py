"""Pairing the words of two names or texts, in any order, allowing for initials and slips of the pen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rapidfuzz.distance import OSA

_SHORTEST_MISSPELT, _LONG_WORD = 4, 8


class WordAlignment(NamedTuple):
    """Paired words are given as the second name has them."""

    equal: tuple[str, ...]
    misspelt: tuple[str, ...]
    abbreviated: tuple[str, ...]
    ours_alone: tuple[str, ...]
    theirs_alone: tuple[str, ...]

    def shares(self, weight: Callable[[str], float]) -> tuple[float, float]:
        """How much of the shorter name is paired, and how much of the longer, by the words' weights."""
        paired = sum(map(weight, self.equal + self.misspelt)) + sum(map(weight, self.abbreviated)) / 2
        if not paired:
            return 0.0, 0.0
        less, more = sorted(sum(map(weight, alone)) for alone in (self.ours_alone, self.theirs_alone))
        return paired / (paired + less), paired / (paired + more)


def align_words(ours: Sequence[str], theirs: Sequence[str]) -> WordAlignment:
    """
    >>> align_words(["j", "smyth", "paul"], ["john", "smith"])
    WordAlignment(equal=(), misspelt=('smith',), abbreviated=('john',), ours_alone=('paul',), theirs_alone=())
    """
    left, right, equal = [], list(theirs), []
    for word in ours:
        if word in right:
            right.remove(word)
            equal.append(word)
        else:
            left.append(word)
    misspelt: list[str] = []
    abbreviated: list[str] = []
    if left and right:
        equal += _joined(left, right, keep_whole=False) + _joined(right, left, keep_whole=True)
        misspelt += _paired(left, right, _is_misspelling)
        # Initials alone pair anything with anything.
        if equal or misspelt:
            abbreviated = _paired(left, right, _is_abbreviation)
    return WordAlignment(tuple(equal), tuple(misspelt), tuple(abbreviated), tuple(left), tuple(right))


def _paired(left: list[str], right: list[str], fits: Callable[[str, str], bool]) -> list[str]:
    """Takes the words that fit out of both lists."""
    found = []
    for word in left[:]:
        for other in right:
            if fits(word, other):
                left.remove(word)
                right.remove(other)
                found.append(other)
                break
    return found


def _joined(parts: list[str], wholes: list[str], *, keep_whole: bool) -> list[str]:
    """Takes out two neighbouring words that the other name writes as one."""
    for at in range(len(parts) - 1):
        if (whole := parts[at] + parts[at + 1]) in wholes and not whole.isdigit():
            found = parts[at : at + 2] if keep_whole else [whole]
            del parts[at : at + 2]
            wholes.remove(whole)
            return found
    return []


def _is_misspelling(one: str, other: str) -> bool:
    if not -2 <= len(one) - len(other) <= 2:
        return False
    longest = max(len(one), len(other))
    most = 2 if longest >= _LONG_WORD and one[0] == other[0] else 1
    return (
        longest >= _SHORTEST_MISSPELT
        and OSA.distance(one, other, score_cutoff=most) <= most
        and not (one[0].isdigit() or other[0].isdigit())
    )


def _is_abbreviation(one: str, other: str) -> bool:
    short, long = (one, other) if len(one) < len(other) else (other, one)
    return len(short) != 2 and long.startswith(short) and not short[0].isdigit()
