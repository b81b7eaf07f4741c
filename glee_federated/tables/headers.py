"""What a header says that its column holds."""

import re
import unicodedata
from collections.abc import Sequence

from glee_federated.tables.markup import cleaned
from glee_federated.tables.options import Role
from glee_federated.text.lexicon import known, listed
from glee_federated.text.topics import mentions, topic_key

# Marks are part of a word in Indic scripts.
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?:[^\w\u0900-\u0eff]|_)+")
# The "(s)" of "Title(s)".
_PLURAL = re.compile(r"(?<=\w)\((?:e?s|n)\)")
NAME_PARTS = ("given_name", "middle_name", "name_particle", "family_name", "name_suffix")
_BY_LIST: dict[str, Role] = {
    "type": "type",
    "alias": "alias",
    "description": "description",
    "counter": "ignored",
}


def heading(cell: str) -> str:
    """A header in plain lower-case words: `birthDate` and `BIRTH_DATE` both give "birth date"."""
    return " ".join(_WORD_BREAK.split(unicodedata.normalize("NFKC", cell))).strip().lower()


def key_of(header: str) -> str:
    """A header as the lexicon's lists are looked up."""
    return topic_key(_PLURAL.sub("", cleaned(header))).strip("#")


def headed(headers: Sequence[str], key: str) -> int | None:
    """The column under the earliest word of the lexicon's list that the headers have."""
    keys = list(map(key_of, headers))
    return next((keys.index(word) for word in map(topic_key, listed(key)) if word in keys), None)


def is_other_name(header: str) -> bool:
    """Whether it heads a further name of the row: "sort name", "name_fr" or "Official name (German)"."""
    key = key_of(header)
    words = [word for word in key.split() if not word.isdigit()]
    rest = [word for word in words if not _is_language(word) and word not in known("name_qualifiers")]
    if key in known("other_name") or " ".join(word for word in words if not _is_language(word)) in known(
        "other_name"
    ):
        return True
    return len(rest) < len(words) and " ".join(rest) in known("name")


def _is_language(word: str) -> bool:
    return word in known("languages") or (len(word) == 2 and word.isascii() and word not in known("code"))


def roles_of(headers: Sequence[str]) -> list[Role]:
    """By the headers alone, and with no column yet taken for the name."""
    roles: list[Role] = []
    for key in map(key_of, headers):
        roles.append(
            next((role for name, role in _BY_LIST.items() if key in known(name)), "property")
            if key
            else "ignored"
        )
    if (at := headed(headers, "id")) is not None:
        roles[at] = "id"
    north, east = (_axis(headers, key) for key in ("latitude", "longitude"))
    if north is not None and east is not None and north != east:
        roles[north], roles[east] = "latitude", "longitude"
    return roles


def _axis(headers: Sequence[str], key: str) -> int | None:
    exact = headed(headers, key)
    return (
        next((at for at, each in enumerate(headers) if mentions(each, key)), None) if exact is None else exact
    )
