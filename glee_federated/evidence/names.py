"""Evidence from names."""

from collections.abc import Iterator

from rapidfuzz import fuzz
from rapidfuzz.distance import JaroWinkler

from glee_federated.evidence.prepared import PreparedEntity, in_other_languages
from glee_federated.evidence.signals import Signal
from glee_federated.text.words import numbers_in

_SLIGHT_WORDS = frozenset(["the", "a", "an", "of", "and", "de", "la", "le"])


def name_signals(ours: PreparedEntity, theirs: PreparedEntity) -> Iterator[Signal]:
    one, other = ours.name, theirs.name
    if not one.key or not other.key:
        return
    both = (one.text, other.text)
    if ours.page_kind != theirs.page_kind:
        yield Signal("different_page_kind", (ours.page_kind or theirs.page_kind,))
    if one.qualifier and other.qualifier and one.key == other.key and one.full_key != other.full_key:
        yield Signal("different_qualifier", (one.qualifier, other.qualifier))

    if one.full_key == other.full_key or one.key == other.key:
        whole = one.full_key == other.full_key or _has_title(ours, theirs) or _has_title(theirs, ours)
        unique = ours.titled or theirs.titled or one.qualifier or other.qualifier
        yield Signal(
            "same_base" if not whole else "same_title" if unique else "same_label", both, len(one.key)
        )
        if one.base[1:] != other.base[1:] and one.text != other.text:
            yield Signal("other_spelling", both)
        for titled, rest in ((ours, theirs), (theirs, ours)):
            if title := _other_title(titled, rest):
                yield Signal("other_title", (title, titled.name.text))
        return
    shared = max(ours.name_keys & theirs.name_keys, key=lambda key: (len(key), key), default="")
    if one.key == other.head_key or one.head_key == other.key:
        yield Signal("same_head", both)
    elif shared:
        yield Signal("same_alias", (*both, shared), len(shared))
    elif in_other_languages(ours, theirs) and ours.name_vector is not None and theirs.name_vector is not None:
        yield Signal("translated_name", both, float(ours.name_vector @ theirs.name_vector))
        # Only English number words are known, so one that is missing proves nothing.
        if not (ours.numbers and theirs.numbers):
            return
    else:
        yield from _likeness(ours, theirs)
    yield from _extra_words(ours, theirs)
    if ours.numbers != theirs.numbers:
        # "Elizabeth II" may be called "Elizabeth" too, but that never makes her "Elizabeth I".
        opposed = ours.numbers - theirs.numbers and theirs.numbers - ours.numbers
        if opposed or not numbers_in(shared) >= ours.numbers | theirs.numbers:
            numbers = [", ".join(sorted(each.numbers)) or "none" for each in (ours, theirs)]
            yield Signal("different_number" if opposed else "extra_number", tuple(numbers))


def _has_title(titled: PreparedEntity, other: PreparedEntity) -> bool:
    return bool(titled.name.qualifier) and any(
        each.full_key == titled.name.full_key for each in other.aliases
    )


def _other_title(titled: PreparedEntity, other: PreparedEntity) -> str | None:
    """The other goes by a qualified title, so the plain title belongs to a better-known namesake."""
    if not titled.titled or titled.name.qualifier or titled.name.head_key != titled.name.key:
        return None
    return next((each.text for each in other.aliases if each.qualifier and each.key == titled.name.key), None)


def _extra_words(ours: PreparedEntity, theirs: PreparedEntity) -> Iterator[Signal]:
    """In "Tamil language" against "Tamil", the added word may be what the other is said to be."""
    shorter, longer = sorted((ours, theirs), key=lambda each: len(each.name.key))
    words, more = (set(each.name.key.split()) - _SLIGHT_WORDS for each in (shorter, longer))
    if words and words < more and (shorter.description or shorter.lineage.keys):
        known = set(" ".join([shorter.description, *shorter.lineage.keys]).split())
        extra = more - words
        yield Signal("extra_words", (" ".join(sorted(extra)),), len(extra & known) / len(extra))


def _likeness(ours: PreparedEntity, theirs: PreparedEntity) -> Iterator[Signal]:
    one, other = ours.name.key, theirs.name.key
    both = (ours.name.text, theirs.name.text)
    pairs = [(one, key) for key in theirs.name_keys] + [(key, other) for key in ours.name_keys]
    pairs.append((ours.name.full_key, theirs.name.full_key))
    yield Signal(
        "similar_name",
        both,
        max(max(fuzz.ratio(*pair), fuzz.token_sort_ratio(*pair)) for pair in pairs) / 100,
    )
    if ours.name_vector is not None and theirs.name_vector is not None:
        yield Signal("name_meaning", both, float(ours.name_vector @ theirs.name_vector))
    our_words, their_words = set(one.split()) - _SLIGHT_WORDS, set(other.split()) - _SLIGHT_WORDS
    ours_alone, theirs_alone = _unlike(our_words, their_words), _unlike(their_words, our_words)
    if our_words and their_words and not (ours_alone and theirs_alone):
        sizes = len(our_words), len(their_words)
        yield Signal("name_within", both, min(sizes) / max(sizes))
    elif len(ours_alone) < len(our_words):
        yield Signal("other_word", both)


def _unlike(words: set[str], others: set[str]) -> list[str]:
    return [
        word for word in words - others if all(JaroWinkler.similarity(word, each) < 0.88 for each in others)
    ]
