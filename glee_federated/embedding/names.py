"""How alike names in two languages are: by their spelling in Latin letters, and by a multilingual model."""

import re
from collections.abc import Sequence

import numpy as np
from anyascii import anyascii
from rapidfuzz import process
from rapidfuzz.distance import Indel
from scipy import sparse

from glee_federated.embedding.arrays import (
    FloatArray,
    IntArray,
    distinct,
    matrix_of,
    row_dots,
    top_products,
    unit_rows,
)
from glee_federated.embedding.nearest import nearest, quantised
from glee_federated.embedding.vectors import Vector, unit

CANDIDATES_PER_NAME = 5
NAMESAKES = 30
# A trigram or name with more bearers proposes no candidates, or the work would grow with the square.
MOST_BEARERS = 300
# As much variance in every direction as some thousands of names have.
_WHITENING_PRIOR = 5
_LONGEST_NAME = 200
_PAIRS_IN_CACHE = 256
_NOT_ALPHANUMERIC = re.compile(r"[^a-z0-9]+")
_NUMBER = re.compile(r"\d+")
_REPEATED = re.compile(r"(.)\1+")
# Consonants that scripts and languages write for one another.
_CONSONANTS = str.maketrans("lcqgjzxdpvw", "rkkkssstbff", "aeiouyh0123456789 ")

Measures = dict[str, FloatArray]


class Spellings:
    """The names of both graphs in Latin letters."""

    def __init__(self, left: Sequence[Sequence[str]], right: Sequence[Sequence[str]]) -> None:
        """Takes each entity's names, its label first. The others count only where they are equal."""
        entities = [*left, *right]
        spaced = [_in_latin(names[0]) if names else "" for names in entities]
        latin = [name.replace(" ", "") for name in spaced]
        self._first_right, self._right_size = len(left), len(right)
        self._latin = np.array(latin, object)
        self._consonants = np.array(
            [_REPEATED.sub(r"\1", name.translate(_CONSONANTS)) for name in latin], object
        )
        others = [(row, name) for row, names in enumerate(entities) for name in names[1:]]
        owners = np.array([*range(len(entities)), *(row for row, _ in others)], np.int64)
        codes = _codes([*latin, *(_in_latin(name).replace(" ", "") for _, name in others)])
        self._named = codes[: len(entities)] > 0
        self._whole = matrix_of(np.where(codes, 1.0, 0.0), owners, codes, (len(entities), len(codes) + 1))
        self._whole.eliminate_zeros()
        self._numbers = _codes([" ".join(sorted(_NUMBER.findall(name))) for name in spaced])
        self._trigrams = _weighted_trigrams(latin)

    def proposals(self, lefts: IntArray, rights: IntArray) -> IntArray:
        """Keys of the pairs of these entities that are spelt most alike."""
        found = []
        for table, most in ((self._trigrams, CANDIDATES_PER_NAME), (self._whole, NAMESAKES)):
            ours, theirs = table[lefts], table[self._first_right + rights]
            bearers = np.sqrt((ours > 0).sum(axis=0) * (theirs > 0).sum(axis=0))
            rare = sparse.diags_array((bearers <= MOST_BEARERS).astype(float))
            forward = top_products(ours @ rare, theirs.T.tocsr(), most)
            backward = top_products(theirs @ rare, ours.T.tocsr(), most)
            rows, columns = np.r_[forward.row, backward.col], np.r_[forward.col, backward.row]
            found.append(lefts[rows] * self._right_size + rights[columns])
        return distinct(np.concatenate(found))

    def measures(self, lefts: IntArray, rights: IntArray) -> Measures:
        rights = self._first_right + rights
        named = self._named[lefts] & self._named[rights]
        ours, theirs = self._numbers[lefts], self._numbers[rights]
        trigrams = row_dots(self._trigrams, self._trigrams, lefts, rights)

        def likeness(texts: np.ndarray) -> FloatArray:
            distance = process.cpdist(texts[lefts], texts[rights], scorer=Indel.distance)
            lengths = np.fromiter(map(len, texts), np.int64)
            both = lengths[lefts] + lengths[rights]
            # Two short names are alike by chance.
            return np.asarray((both - distance) / (both + 2))

        return {
            "unnamed": 1.0 - named,
            "equal": 1.0 * (row_dots(self._whole, self._whole, lefts, rights) > 0),
            "trigrams": trigrams,
            "trigrams_high": np.maximum(trigrams - 0.4, 0),
            "letters": np.maximum(likeness(self._latin) - 0.3, 0),
            "consonants": np.maximum(likeness(self._consonants) - 0.3, 0),
            "same_numbers": 1.0 * ((ours == theirs) & (ours > 0)),
            "other_numbers": 1.0 * ((ours != theirs) & (ours > 0) & (theirs > 0)),
            "numbers_on_one_side": 1.0 * (named & ((ours > 0) != (theirs > 0))),
        }


class Meanings:
    """The model's vectors of the names of some entities: zero for one with no name."""

    def __init__(
        self, entities: tuple[IntArray, IntArray], vectors: tuple[Vector, Vector], right_size: int
    ) -> None:
        self._vectors = vectors = _whitened(*vectors)
        self._rows = [np.searchsorted(each, np.arange(each[-1] + 1)) for each in entities]
        ours, theirs = map(quantised, vectors)
        forward, left_cosines = nearest(ours, theirs, CANDIDATES_PER_NAME)
        backward, right_cosines = nearest(theirs, ours, CANDIDATES_PER_NAME)
        lefts, rights = entities
        self.proposals = distinct(
            np.r_[
                (lefts[:, None] * right_size + rights[forward]).ravel(),
                (lefts[backward] * right_size + rights[:, None]).ravel(),
            ]
        )
        # A name that the model does not know lies near many others.
        self._crowding = left_cosines.mean(axis=1), right_cosines.mean(axis=1)

    def cosines(self, lefts: IntArray, rights: IntArray) -> FloatArray:
        (ours, theirs), (rows, columns) = self._vectors, self._places(lefts, rights)
        cosine = np.zeros(len(rows))
        for start in range(0, len(rows), _PAIRS_IN_CACHE):
            block = slice(start, start + _PAIRS_IN_CACHE)
            cosine[block] = np.einsum("ij,ij->i", ours[rows[block]], theirs[columns[block]])
        return cosine

    def measures(self, lefts: IntArray, rights: IntArray) -> Measures:
        cosine, (rows, columns) = self.cosines(lefts, rights), self._places(lefts, rights)
        margin = cosine - (self._crowding[0][rows] + self._crowding[1][columns]) / 2
        named = cosine != 0
        return {
            "cosine": named * (cosine - 0.5),
            "cosine_high": np.maximum(cosine - 0.8, 0),
            "margin": named * margin,
            "margin_high": np.maximum(margin, 0),
        }

    def _places(self, lefts: IntArray, rights: IntArray) -> tuple[IntArray, IntArray]:
        return self._rows[0][lefts], self._rows[1][rights]


def _whitened(ours: Vector, theirs: Vector) -> tuple[Vector, Vector]:
    """Without each side's mean, which marks its language, and with the directions of most variance damped.

    Those directions hold a name's topic, which its rivals share. With few names, little is changed.
    """
    width, centred = ours.shape[1], []
    for side in (ours, theirs):
        named = side.any(axis=1, keepdims=True)
        centred.append(named * (side - side.sum(axis=0) / np.float32(named.sum() + width)))
    variances, directions = np.linalg.eigh(sum(each.T @ each for each in centred))
    damping = (variances + variances.mean() + _WHITENING_PRIOR) ** -0.5
    return unit(centred[0] @ (directions * damping)), unit(centred[1] @ (directions * damping))


def _in_latin(name: str) -> str:
    return _NOT_ALPHANUMERIC.sub(" ", anyascii(name[:_LONGEST_NAME]).lower())


def _codes(texts: Sequence[str]) -> IntArray:
    """Equal numbers for equal texts, and 0 for an empty one."""
    codes = {"": 0}
    return np.array([codes.setdefault(text, len(codes)) for text in texts], np.int64)


def _weighted_trigrams(names: Sequence[str]) -> sparse.csr_array:
    """Unit rows of TF-IDF. The names are in ASCII."""
    padded = [f"^{name}$" for name in names]
    letters = np.frombuffer("".join(padded).encode(), np.uint8).astype(np.int64)
    owner = np.repeat(np.arange(len(names)), [len(name) for name in padded])
    inside = owner[:-2] == owner[2:]
    kinds, trigram = np.unique(
        (letters[:-2] << 16 | letters[1:-1] << 8 | letters[2:])[inside], return_inverse=True
    )
    rarity = np.log1p(len(names) / np.bincount(trigram))
    return unit_rows(matrix_of(rarity[trigram], owner[2:][inside], trigram, (len(names), len(kinds))))
