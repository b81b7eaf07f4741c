"""A short cut for the many names that have one reading and need no rule but folding.

It must give what `parse_name` gives, so a word that any rule for names looks for is not plain.
"""

import re
from functools import cache

from glee_federated.text.affixes import legal_form_endings, without_taxon_author
from glee_federated.text.characters import plain, squeezed
from glee_federated.text.folding import DOUBTFUL_NUMERAL, fold, respelled_words
from glee_federated.text.lexicon import known, listed, paired
from glee_federated.text.readings import respelt

# Latin letters, in parts of two or more; or a number.
_WORD = re.compile(r"[A-Za-zÀ-ÖØ-öø-ž]{2,}(?:-[A-Za-zÀ-ÖØ-öø-ž]{2,})*|[1-9][0-9]*")
_QUALIFIER = re.compile(r"[A-Za-z0-9 ]+\)")
_LONGEST_NAME = 200
_MOST_WORDS_KEPT = 500_000
_NOT_PLAIN = "\n"


class _Keys(dict[str, str]):
    """The key of each word that has been met."""

    def __missing__(self, word: str) -> str:
        if len(self) > _MOST_WORDS_KEPT:
            self.clear()
        key = self[word] = _key_of(word)
        return key


_KEYS = _Keys()


def plain_key(text: str) -> str:
    """The key of a name with one reading in any language, such as "Ada Lovelace"; empty for any other."""
    words = text.split(" ")
    key = " ".join(map(_KEYS.__getitem__, words))
    if _NOT_PLAIN in key or len(text) > _LONGEST_NAME:
        return ""
    if len(words) > 1:
        first, last = words[0], words[-1]
        if first.removeprefix("Mc").isupper() or first.rstrip(".") in _leading_forms():
            return ""
        if key.partition(" ")[0] in _starts() or _KEYS[last].replace(" ", "") in _ends():
            return ""
        if len(words) > 2 and words[1].islower() and without_taxon_author(text) != text:
            return ""
    return key


def plain_base_key(text: str) -> str:
    """The same, for a name that may end in a qualifier, such as "Ada Lovelace (film)"."""
    base, bracket, qualifier = text.partition(" (")
    if not bracket:
        return plain_key(text)
    is_simple = _QUALIFIER.fullmatch(qualifier) and _second_names().isdisjoint(qualifier.split())
    return plain_key(base) if is_simple and without_taxon_author(text) == text else ""


def _key_of(word: str) -> str:
    if word.isascii() and word.isalpha() and len(word) > 1 and word.lower() not in _ruled():
        return word.lower()
    if not _WORD.fullmatch(word) or word in _second_names() or respelt(word) != word:
        return _NOT_PLAIN
    key = plain(word)
    parts = key.split()
    if key != fold(word) or any(DOUBTFUL_NUMERAL.match(f" {part}", 1) for part in parts):
        return _NOT_PLAIN
    return key if paired("generations").keys().isdisjoint(parts) else _NOT_PLAIN


@cache
def _ruled() -> frozenset[str]:
    return respelled_words().union(map(str.lower, _second_names()), paired("generations"))


@cache
def _second_names() -> frozenset[str]:
    return frozenset(["aka", "alias", "dba", *listed("birth_name_marks")])


@cache
def _leading_forms() -> frozenset[str]:
    return frozenset(listed("leading_legal_forms"))


@cache
def _starts() -> frozenset[str]:
    return known("titles", squeezed) | known("articles")


@cache
def _ends() -> frozenset[str]:
    """Letters after a name, and whatever the last word of a legal form may be."""
    return known("letters", squeezed) | legal_form_endings()
