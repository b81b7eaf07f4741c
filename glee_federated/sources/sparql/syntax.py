"""Typed pieces of a query. Text reaches a query only through this module."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from glee_federated.errors import InputError
from glee_federated.model.terms import Term, is_iri

_LANGUAGE = re.compile(r"[A-Za-z]+(-[A-Za-z0-9]+)*")
# A control character cannot be sent to every engine, and no name needs one.
_UNSAFE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"})
# Some engines expand \uXXXX before they parse, even after an escaped backslash.
_CODE_POINT = re.compile(r"\\[uU]")


def can_quote(text: str) -> bool:
    return not _UNSAFE.search(text) and not _CODE_POINT.search(text)


def quoted(text: str) -> str:
    if not can_quote(text):
        raise InputError(f"{text!r} cannot be written in a query")
    return f'"{text.translate(_ESCAPES)}"'


def bracketed(iri: str) -> str:
    if not is_iri(iri):
        raise InputError(f"{iri!r} is not a valid IRI")
    return f"<{iri}>"


def written(term: Term) -> str:
    if term.is_iri:
        return bracketed(term.value)
    if term.language:
        if not _LANGUAGE.fullmatch(term.language):
            raise InputError(f"{term.language!r} is not a language tag")
        return f"{quoted(term.value)}@{term.language}"
    return f"{quoted(term.value)}^^{bracketed(term.datatype)}" if term.datatype else quoted(term.value)


@dataclass(frozen=True)
class Path:
    """Any one of some predicates."""

    iris: Sequence[str]

    def __str__(self) -> str:
        return "|".join(map(bracketed, self.iris)) or "<urn:glee:none>"


@dataclass(frozen=True)
class IriTest:
    """Passes an IRI that `only` lists and `never` does not; `only=None` lists all.

    An entry is a prefix, or a whole IRI if it ends in `$`.
    """

    only: Sequence[str] | None = None
    never: Sequence[str] = ()

    def passes(self, iri: str) -> bool:
        ended = f"{iri}$"
        return (self.only is None or ended.startswith(tuple(self.only))) and not ended.startswith(
            tuple(self.never)
        )

    def expression(self, variable: str) -> str:
        parts = [] if self.only is None else [_listed(variable, self.only)]
        if self.never:
            parts.append(f"!{_listed(variable, self.never)}")
        return f"({' && '.join(parts) or '1 = 1'})"


@dataclass(frozen=True)
class LanguageTest:
    """Passes a literal in one of `tags`, or with no language if `untagged`; `tags=None` passes all."""

    tags: Sequence[str] | None
    untagged: bool = True

    def expression(self, variable: str) -> str:
        if self.tags is None:
            return "(1 = 1)"
        return f"(LANG({variable}) IN ({', '.join(map(quoted, self.passing))}))"

    def passes(self, language: str | None) -> bool:
        return self.tags is None or (language or "") in self.passing

    @property
    def passing(self) -> list[str]:
        """The tags, with the empty one for no language."""
        return [*[""] * self.untagged, *(self.tags or ())]


def exactly(*iris: str | None) -> list[str]:
    """Entries for an `IriTest` that stand for whole IRIs."""
    return [f"{iri}$" for iri in iris if iri]


def _listed(variable: str, entries: Sequence[str]) -> str:
    tests = [f"STRSTARTS(STR({variable}), {quoted(entry)})" for entry in entries if not entry.endswith("$")]
    if whole := [quoted(entry[:-1]) for entry in entries if entry.endswith("$")]:
        tests.append(f"STR({variable}) IN ({', '.join(whole)})")
    return f"({' || '.join(tests) or '1 = 0'})"
