"""IRIs in the forms that people paste, and the names that IRIs hold."""

import re
import unicodedata
from collections.abc import Mapping
from urllib.parse import unquote

from glee_federated.errors import InputError
from glee_federated.model.terms import is_iri

_DBPEDIA = "http://dbpedia.org/resource/"
_WIKIDATA = "http://www.wikidata.org/entity/"
_CLAIMS = "http://www.wikidata.org/prop/direct/"
_LONGEST = 2000

_ITEM = re.compile(
    r"(?:(?:https?://)?(?:www\.|m\.)?wikidata\.org/(?:entity|wiki)/(?:Property:|Special:EntityData/)?)?"
    r"([QP][1-9]\d*)(?:(?<=\d)(?:\.[a-z]+)?/?(?:[?#].*)?)",
    re.IGNORECASE | re.ASCII,
)
_RESOURCE = re.compile(
    r"(?:https?://)?(?:www\.)?dbpedia\.org/"
    r"(?:resource/(.+?)(?:\?\w+=.*)?|page/([^#]+?)/?(?:\?\w+=[^#]*)?(?:#.*)?)",
    re.IGNORECASE,
)
# A question mark that starts no query is part of the title.
_ARTICLE = re.compile(
    r"(?:https?://)?en\.(?:m\.)?wikipedia\.org/"
    r"(?:wiki/([^#]+?)/?(?:\?\w+=[^#]*)?|w/index\.php\?(?:[^#]*&)?title=([^&#]+)[^#]*)(?:#.*)?",
    re.IGNORECASE,
)
_TITLE_ESCAPES = {ord(character): f"%{ord(character):02X}" for character in '"#%<>?[\\]^`{|}'} | {32: "_"}
_SCHEMES_WITHOUT_HOST = ("urn", "tag", "doi", "mailto", "info", "file")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|[_\-\s]+")


def read_iri(text: str, prefixes: Mapping[str, str]) -> str:
    """The IRI that a CURIE, a Q-id, or the address of a DBpedia, Wikidata or Wikipedia page stands for."""
    given = text.strip()
    if len(given) > _LONGEST:
        raise InputError(f"{given[:40]!r}… is not an IRI: it has over {_LONGEST} characters")
    bracketed = given.startswith("<") and given.endswith(">")
    iri = given[1:-1] if bracketed else given
    prefix, colon, rest = iri.partition(":")
    start = prefixes.get(prefix) or prefixes.get(prefix.lower())
    if colon and rest and start and not rest.startswith("//"):
        iri = start + rest
    iri = canonical(iri)
    if not is_iri(iri):
        raise InputError(f"{given!r} is not an IRI, a prefixed name such as dbr:Berlin, or a Q-id")
    scheme, _, rest = iri.partition(":")
    if not (bracketed or rest.startswith("//") or scheme.lower() in _SCHEMES_WITHOUT_HOST):
        raise InputError(
            f"{given!r} has the unknown prefix {scheme}:; add it to [prefixes] or give the full IRI"
        )
    return iri


def reads_as_iri(text: str, prefixes: Mapping[str, str]) -> bool:
    if ":" not in text and "/" not in text and not _ITEM.fullmatch(text.strip().strip("<>")):
        return False
    try:
        read_iri(text, prefixes)
    except InputError:
        return False
    return True


def canonical(iri: str) -> str:
    if item := _ITEM.fullmatch(iri):
        return _WIKIDATA + item[1].upper()
    if resource := _RESOURCE.fullmatch(iri):
        return resource_iri(_title(resource))
    if article := _ARTICLE.fullmatch(iri):
        title = _title(article)
        return resource_iri(title[0].upper() + title[1:] if title[0].isascii() else title)
    return iri


def _title(address: re.Match[str]) -> str:
    """Wikipedia keeps its titles composed; text copied on a Mac may not be."""
    return unicodedata.normalize("NFC", unquote(address[1] or address[2]))


def resource_iri(title: str) -> str:
    """DBpedia's IRI for the English Wikipedia article with this title."""
    return _DBPEDIA + title.translate(_TITLE_ESCAPES)


def title_of(iri: str) -> str:
    """The Wikipedia title in a DBpedia IRI; empty for any other IRI."""
    return unquote(iri[len(_DBPEDIA) :]).replace("_", " ") if iri.startswith(_DBPEDIA) else ""


def item_id(iri: str) -> str:
    """The Q-id or P-id in a Wikidata IRI; empty for any other IRI."""
    return iri.removeprefix(_WIKIDATA) if iri.startswith(_WIKIDATA) and _ITEM.fullmatch(iri) else ""


def claim_property(iri: str) -> str:
    """The predicate that states a Wikidata property: wdt:P569 for wd:P569. Any other IRI is its own."""
    return _CLAIMS + item_id(iri) if item_id(iri).startswith("P") else iri


def local_name(iri: str) -> str:
    return re.split(r"[/#:]", iri.rstrip("/#"))[-1]


def words_of(iri: str) -> str:
    """A name for a class or a property that has none: `…#birthDate` gives "birth date"."""
    return title_of(iri) or " ".join(_WORD_BREAK.split(unquote(local_name(iri)))).strip().lower() or iri


def compact(iri: str, prefixes: Mapping[str, str]) -> str:
    """The IRI with the longest prefix that fits, for people to read."""
    fitting = [name for name, start in prefixes.items() if iri.startswith(start)]
    if not fitting:
        return iri
    name = max(fitting, key=lambda name: len(prefixes[name]))
    return f"{name}:{iri[len(prefixes[name]) :]}"
