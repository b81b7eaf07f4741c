"""Identifiers: the scheme that each belongs to, its canonical key, and the forms in which graphs store it."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module
from itertools import accumulate, pairwise
from urllib.parse import unquote

import msgspec

from glee_federated.model.values import Identifier
from glee_federated.text.characters import plain_words, squeezed
from glee_federated.text.lexicon import DATA, known

_SEPARATORS = re.compile(r"[\s./‐-―−-]+")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_POINT_ZERO = re.compile(r"(?<=\d)\.0+$")
_ADDRESS = re.compile(r"(?:https?://)?(?:www\.)?(([a-z\d.-]+\.[a-z]+)/.+)")
_END_OF_ID = re.compile(r"[/?#]|\.(?:html|rdf|json)$")
_PREFIXED = re.compile(r"(?:urn:|info:)?\(?([a-z]+(?:-?(?:1[03]|588))?)(?: id)?(?:[:)/] ?| )(.+)")
_LCCN = re.compile(r"([a-z]+) ?(\d\d|\d{4})-(\d{1,6})")
# Of an ISBN in a catalogue: "0306406152 (pbk.)".
_REMARK = re.compile(r" \([^()]*\)$")


class Scheme(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """data/README.md says what each field holds."""

    properties: tuple[str, ...]
    names: tuple[str, ...]
    pattern: str
    addresses: tuple[str, ...] = ()
    punctuated: bool = False
    width: int = 0
    recognised: str = ""
    check: str = ""
    groups: tuple[int, ...] = ()
    stored: tuple[str, ...] = ("{upper}",)


@cache
def _schemes() -> dict[str, Scheme]:
    return msgspec.toml.decode((DATA / "schemes.toml").read_bytes(), type=dict[str, Scheme])


@cache
def _by_name() -> dict[str, list[str]]:
    """By squeezed name, and by Wikidata's property in lower case."""
    found: dict[str, list[str]] = {}
    for name, scheme in _schemes().items():
        for each in {*map(squeezed, (*scheme.names, *scheme.properties))}:
            found.setdefault(each, []).append(name)
    return found


@cache
def _by_host() -> dict[str, list[tuple[str, str]]]:
    found: dict[str, list[tuple[str, str]]] = {}
    for name, scheme in _schemes().items():
        for address in scheme.addresses:
            found.setdefault(address.partition("/")[0], []).append((address, name))
    return found


@cache
def _recognised() -> re.Pattern[str]:
    shapes = (f"(?P<{name}>{each.recognised})" for name, each in _schemes().items() if each.recognised)
    return re.compile("|".join(shapes), re.ASCII)


def is_public(scheme: str) -> bool:
    """Whether identifiers of this scheme are published, so that looking one up discloses nothing."""
    return scheme in _schemes()


def schemes_named(names: Iterable[str]) -> tuple[str, ...]:
    """The schemes that a property's names or its P-id stand for: "VIAF ID", "viafid" and "P214" alike."""
    for name in names:
        words = plain_words(name)
        bare = "".join(word for word in words if word not in known("code"))
        for each in ("".join(words), bare, bare.removesuffix("id")):
            if each in _by_name():
                return tuple(_by_name()[each])
    return ()


def code_key(text: str) -> str:
    """What the spellings of a code of no known scheme share. A number loses its leading zeros and ".0"."""
    key = (text if text.isalnum() else _NOT_ALPHANUMERIC.sub("", _POINT_ZERO.sub("", text))).casefold()
    return key.lstrip("0") or "0" if key.isdigit() else key


def identified(text: str, schemes: Sequence[str] = ()) -> Identifier | None:
    """The identifier in the scheme that its address or prefix names, in one of `schemes`, or by its shape."""
    lower = text.strip().lower()
    if "/" in lower and (address := _ADDRESS.fullmatch(lower)):
        for start, name in _by_host().get(address[2], ()):
            if address[1].startswith(start):
                rest = unquote(address[1].removeprefix(start))
                code = rest if _schemes()[name].punctuated else _END_OF_ID.split(rest)[0]
                if found := _in_scheme(text, code, [name]):
                    return found
        return None
    if (prefixed := _PREFIXED.fullmatch(lower)) and (named := _by_name().get(squeezed(prefixed[1]))):
        # "Mesh 100" and "Siren 3" are words, unless the property says otherwise.
        if ":" in lower or len(prefixed[2]) > 6 or named[0] in schemes:
            return _in_scheme(text, prefixed[2], named)
    if found := _in_scheme(text, lower, schemes):
        return found
    if (shape := _recognised().fullmatch(lower)) and (name := shape.lastgroup or ""):
        check = _schemes()[name].check
        if not check or import_module(f"stdnum.{check}").is_valid(lower.upper()):
            return _in_scheme(text, lower, [name])
    return None


def _in_scheme(text: str, code: str, names: Sequence[str]) -> Identifier | None:
    for name in names:
        scheme = _schemes()[name]
        if name == "lccn" and (parts := _LCCN.fullmatch(code)):
            code = f"{parts[1]}{parts[2]}{parts[3]:0>6}"
        bare = code if scheme.punctuated else _SEPARATORS.sub("", _POINT_ZERO.sub("", _REMARK.sub("", code)))
        if match := re.fullmatch(scheme.pattern, bare, re.ASCII):
            key = match[match.lastindex or 0]
            if name == "isbn":
                key = _isbn13(key.zfill(scheme.width))
            return Identifier(text, key if scheme.punctuated else code_key(_padded(key, scheme)), name)
    return None


def _padded(key: str, scheme: Scheme) -> str:
    return key.zfill(scheme.width) if key[0].isdigit() else key


def _isbn13(number: str) -> str:
    from stdnum import isbn

    return str(isbn.to_isbn13(number.upper())) if isbn.is_valid(number) else number


def stored_forms(identifier: Identifier) -> list[str]:
    """The few literals under which a graph may store it, Wikidata's first."""
    text, scheme = identifier.text, _schemes().get(identifier.scheme)
    if scheme is None:
        if identifier.key.startswith("//"):
            return [text]
        bare = _POINT_ZERO.sub("", text)
        return list(dict.fromkeys([bare, bare.upper(), _SEPARATORS.sub("", bare).upper()]))
    key = _padded(identifier.key, scheme).upper()
    forms = _isbn_forms(key) if identifier.scheme == "isbn" else _filled(scheme, key)
    return list(dict.fromkeys([*forms, text]))


def _filled(scheme: Scheme, key: str) -> list[str]:
    groups = [key[start:end] for start, end in pairwise(accumulate(scheme.groups, initial=0))]
    shapes = {
        "upper": key,
        "lower": key.lower(),
        "hyphenated": "-".join(groups),
        "hyphenated_lower": "-".join(groups).lower(),
        "spaced": " ".join(groups),
        "checked": f"{key[:-1]}-{key[-1]}",
    }
    return [form.format_map(shapes) for form in scheme.stored]


def _isbn_forms(number: str) -> list[str]:
    from stdnum import isbn

    if not isbn.is_valid(number):
        return [number]
    numbers = [number, isbn.to_isbn10(number)] if number.startswith("978") else [number]
    return [*map(isbn.format, numbers), *numbers]
