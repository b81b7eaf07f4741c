"""Evidence from names. Every pair gets one level, which a calibration can weigh, and then any details."""

import math
from collections.abc import Iterator

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from glee_federated.evidence.observation import Kind, Level, Observation, by_sign
from glee_federated.evidence.pair import Context, Feature, Frequencies, Pair
from glee_federated.evidence.prepared import PreparedEntity
from glee_federated.evidence.word_alignment import WordAlignment, align_words
from glee_federated.text.words import Name, numbers_in, parse_name

# The levels, from most alike to least.
SAME_LEVELS = ("same", "qualified", "alias")
ALIKE_LEVELS = (*SAME_LEVELS, "within", "misspelt", "initials", "loosely within")
WEAK_LEVELS = ("part", "most", "some", "unlike", "nameless")
RELATED_LEVELS = (*ALIKE_LEVELS, "part", "most", "some")
# Names that merely differ may be translations, so these never contradict a link.
UNLIKE_NAMES = ("similar_name", "name_meaning", "other_word", "translated_name", "no_name")

_SLIGHT_WORDS = frozenset(["the", "a", "an", "of", "and", "de", "la", "le"])
_LENGTHS = (4, 12, 25)
_SAME = "The same name: “{0}” and “{1}”"
_OTHER = by_sign("Similar names: “{0}” and “{1}”", "Other names: “{0}” and “{1}”")
_OUR_NAMES_TRIED = 4
_LIKE_LETTERS = 0.88
# Of the bearers of a qualified name, how likely one is to hold the plain title.
_HOLDS_PLAIN_TITLE = 0.3
# A title was given to tell a thing from its namesakes, so each of those is less of a threat.
_FITS_ANOTHERS_TITLE = 0.25
# Words are not independent, but most of their combinations never occur.
_BY_WORDS = 0.5

# fmt: off
KINDS = {
    "same_title": Kind("names", "the same label, which is one's unique title; by its length", "The same name: “{0}”", (7, 8, 9), _LENGTHS),
    "same_label": Kind("names", "the same label; by its length", "The same name: “{0}”", (6, 7, 8), _LENGTHS),
    # The links that the weights are fitted on join encyclopaedias, which seldom write a name in another way.
    "same_words": Kind("names", "the same name in another order, or without its titles; by its length", _SAME, (7, 9, 10), _LENGTHS, is_fitted=False),
    "reworded_title": Kind("names", "the same, where both are titles; by its length", _SAME, (3, 4, 5), _LENGTHS),
    "same_base": Kind("names", "the same name, but for a qualifier; by its length", _SAME, (5, 6, 7), _LENGTHS),
    "same_head": Kind("names", "the same name before a comma", _SAME, (5,)),
    "same_alias": Kind("names", "an alias is the other's name or alias; by its length", "“{0}” and “{1}” share the name “{2}”", (4, 5, 6), _LENGTHS),
    "common_name": Kind("names", "a name that others bear too; by log2 of its bearers", "“{0}” is the name of {1} entities", (0, -2, -6.5), (0, 3, 9), "falls"),
    "similar_name": Kind("names", "other names; by the likeness of their letters", _OTHER, (-1, 0, 2, 4), (0.3, 0.6, 0.8, 0.95)),
    "name_meaning": Kind("names", "other names; by the cosine of their embeddings", _OTHER, (-1, 0, 1, 3), (0.3, 0.6, 0.8, 0.95)),
    "translated_name": Kind("names", "names in two languages; by the cosine of their embeddings", "Names in two languages: “{0}” and “{1}”", (-1, 2, 5, 7), (0.4, 0.65, 0.8, 0.92)),
    "name_within": Kind("names", "one name holds all the words of the other; by their share", _OTHER, (0.2, 1), (0.2, 0.7)),
    "initials": Kind("names", "one name has initials or short forms for the other's words", _OTHER, (2.5,)),
    "other_word": Kind("names", "each name has a word that the other lacks", _OTHER, (-1,)),
    "no_name": Kind("names", "one has no name", "There is no name to compare", (0,), is_fitted=False),
    "extra_words": Kind("names", "the words that one name adds; by the share that describe the other", by_sign("One name adds “{0}”, which describes the other", "One name adds “{0}”", "One name adds “{0}”"), (-0.5, 2), (0, 1)),
    "other_title": Kind("names", "one has the plain title, and the other goes by a qualified one", "One goes by “{0}”, not by the plain title “{1}”", (-2,)),
    "other_spelling": Kind("names", "a title in other capitals, accents or punctuation", "The titles are written differently: “{0}” and “{1}”", (-0.5,)),
    "different_number": Kind("names", "different numbers in the names", "Different numbers in the names: {0} and {1}", (-6,)),
    "extra_number": Kind("names", "a number in one name only", "A number in one name only: {0} and {1}", (-3,)),
    "different_qualifier": Kind("names", "different qualifiers", "Different qualifiers: ({0}) and ({1})", (-2,)),
    "different_page_kind": Kind("names", "only one is a list, category or disambiguation page", "Only one of them is a {0} page", (-15,)),
}
# fmt: on
# Together these say what the level says, so a measured weight replaces them all.
LEVEL_KINDS = frozenset(KINDS) - {
    "extra_words",
    "other_title",
    "other_spelling",
    "different_number",
    "extra_number",
    "different_qualifier",
    "different_page_kind",
}


def observe(pair: Pair, context: Context) -> Iterator[Observation]:
    ours, theirs = pair.source, pair.candidate
    one, other = ours.name, theirs.name
    if not one.key or not other.key:
        yield Observation("no_name", (), level=Level(None, "nameless", math.inf))
        return
    if same := _same_name(ours, theirs):
        yield from _with_bearers(*same, theirs, context.frequencies)
        # A record may hold a relative's name among its own. The other does not go by its label, then.
        if same[0].kind == "same_alias" and one.key not in theirs.name_keys:
            words = align_words(_telling_words(one.key), _telling_words(other.key))
            if words.equal and words.ours_alone and words.theirs_alone:
                yield Observation("other_word", same[0].about)
    else:
        yield from _likeness(ours, theirs, context)
    if ours.page_kind != theirs.page_kind:
        yield Observation("different_page_kind", (ours.page_kind or theirs.page_kind,))
    if one.full_key == other.full_key or one.key == other.key:
        yield from _title_details(ours, theirs)
    elif not same or same[0].kind not in ("same_words", "reworded_title"):
        yield from _extra_words(ours, theirs)
        shared = same[0].about[2] if same and same[0].kind == "same_alias" else ""
        # Only English number words are known, so across languages a missing number proves nothing.
        if not context.in_two_languages or (ours.numbers and theirs.numbers):
            yield from _numbers(ours, theirs, shared)


def _same_name(ours: PreparedEntity, theirs: PreparedEntity) -> tuple[Observation, str] | None:
    one, other = ours.name, theirs.name
    both = (one.text, other.text)
    if one.full_key == other.full_key or _has_title(ours, theirs) or _has_title(theirs, ours):
        kind = "same_title" if are_titles(ours, theirs) or one.qualifier or other.qualifier else "same_label"
        return Observation(kind, both, len(one.key)), "same"
    if one.key == other.key:
        return Observation("same_base", both, len(one.key)), "qualified"
    if _is_head(one, other) or _is_head(other, one):
        return Observation("same_head", both), "qualified"
    if not ours.readings.isdisjoint(theirs.readings):
        level = "qualified" if bool(one.qualifier) != bool(other.qualifier) else "same"
        # "The Conversation" is not the title "conversation".
        kind = "reworded_title" if are_titles(ours, theirs) else "same_words"
        return Observation(
            kind, both, min(len(one.key), len(other.key))
        ), "alias" if kind == "reworded_title" else level
    if theirs.entity.foreign_names and one.key in (
        parse_name(each).key for each in theirs.entity.foreign_names
    ):
        # A letter of most other scripts says as much as two or three Latin ones.
        return Observation("same_words", (*both, one.key), len(one.key.encode())), "alias"
    shared = ours.name_keys & theirs.name_keys or ours.all_readings & theirs.all_readings
    if shared:
        longest = max(shared, key=lambda key: (len(key), key))
        return Observation("same_alias", (*both, longest), len(longest)), "alias"
    return None


def _is_head(name: Name, longer: Name) -> bool:
    """As "Kent" is of "Kent, Ohio". Letters after a name, as in "Carrow, MD", do not qualify it."""
    tail = longer.key.removeprefix(name.key).split()
    return name.key == longer.head_key and (
        name.key not in longer.forms or max(map(len, tail), default=0) > 4
    )


def are_titles(ours: PreparedEntity, theirs: PreparedEntity) -> bool:
    """Whether both graphs follow Wikipedia, where one thing alone has a title."""
    return (ours.titled or theirs.titled) and ours.encyclopaedic and theirs.encyclopaedic


def _has_title(titled: PreparedEntity, other: PreparedEntity) -> bool:
    name = titled.name
    return (
        bool(name.qualifier)
        and name.key == other.name.key
        and any(each.full_key == name.full_key for each in other.aliases)
    )


def _with_bearers(
    same: Observation, level: str, theirs: PreparedEntity, frequencies: Frequencies
) -> Iterator[Observation]:
    exact, related = frequencies.namesakes(theirs)
    bearers = exact if level == "same" else related
    # A second bearer is often the only other one there is (Good and Turing).
    others = (bearers - 1) ** 2 / bearers
    if same.kind == "same_title":
        others *= _FITS_ANOTHERS_TITLE
    else:
        others += _HOLDS_PLAIN_TITLE * min(1, related - bearers)
        words = tuple((same.about[2] if len(same.about) > 2 else theirs.name.head_key).split())
        if len(words) > 1 and (counted := frequencies.bearers(words)):
            others = max(others, _BY_WORDS * counted[1])
    yield replace(same, level=Level(None, level, others))
    if bearers > 1:
        yield Observation("common_name", (theirs.name.base, bearers), math.log2(bearers))


def _likeness(ours: PreparedEntity, theirs: PreparedEntity, context: Context) -> Iterator[Observation]:
    both = (ours.name.text, theirs.name.text)
    one, other, letters = _nearest_names(ours, theirs)
    words = align_words(_telling_words(one), _telling_words(other))
    level = _level(words, letters, context.frequencies)
    vectors = context.vectors
    if context.in_two_languages:
        cosine = float(vectors[ours.name.base] @ vectors[theirs.name.base])
        yield Observation("translated_name", both, cosine)
        return
    yield Observation("similar_name", both, letters, level=level)
    if ours.name_vector is not None and theirs.name_vector is not None:
        yield Observation("name_meaning", both, float(ours.name_vector @ theirs.name_vector))
    if words.equal or words.misspelt:
        # Daniela may be a misspelt Daniele, or his sister.
        if (words.ours_alone and words.theirs_alone) or words.misspelt:
            yield Observation("other_word", both)
        if not (words.ours_alone and words.theirs_alone):
            yield Observation("name_within", both, words.shares(lambda word: 1.0)[1])
            if words.abbreviated:
                yield Observation("initials", both)


def _nearest_names(ours: PreparedEntity, theirs: PreparedEntity) -> tuple[str, str, float]:
    """Of all their readings and aliases, the two whose letters are most alike, and how alike."""
    one, other = ours.name, theirs.name
    best = one.key, other.key, max(fuzz.ratio(one.key, other.key), fuzz.ratio(one.full_key, other.full_key))
    for key in ours.ordered_keys[:_OUR_NAMES_TRIED]:
        found = process.extractOne(key, theirs.ordered_keys, scorer=fuzz.token_sort_ratio)
        if found and found[1] > best[2]:
            best = key, found[0], found[1]
    return best[0], best[1], best[2] / 100


def _telling_words(key: str) -> list[str]:
    words = key.split()
    return [word for word in words if word not in _SLIGHT_WORDS or len(word) == 1] or words


def _level(words: WordAlignment, letters: float, frequencies: Frequencies) -> Level:
    shorter, longer = words.shares(frequencies.word_weight)
    if words.ours_alone and words.theirs_alone:
        few_words = len(words.equal) < 2
        name = "misspelt" if letters >= _LIKE_LETTERS and few_words else "most" if shorter >= 0.6 else "some"
        name = name if shorter or name == "misspelt" else "unlike"
    elif not words.ours_alone and not words.theirs_alone:
        name = "initials" if words.abbreviated else "misspelt"
    elif longer < 0.4 or (len(words.equal + words.misspelt + words.abbreviated) < 2 and _adds_a_word(words)):
        name = "part"
    else:
        name = "loosely within" if words.misspelt or words.abbreviated else "within"
    shared = words.equal + words.misspelt
    if name == "unlike":
        return Level(None, name, math.inf)
    if not shared or not (counted := frequencies.bearers(shared)):
        return Level(None, name, math.inf if name in WEAK_LEVELS else 0.0)
    # An initial fits about one word in ten.
    return Level(
        None, name, max(counted[0] - 1, _BY_WORDS * counted[1]) / 10 ** min(1, len(words.abbreviated))
    )


def _adds_a_word(words: WordAlignment) -> bool:
    """Initials and letters such as "H." or "MHS" leave a name of one word what it is."""
    return any(len(word) > 3 for word in words.ours_alone + words.theirs_alone)


def _title_details(ours: PreparedEntity, theirs: PreparedEntity) -> Iterator[Observation]:
    one, other = ours.name, theirs.name
    if one.qualifier and other.qualifier and one.full_key != other.full_key:
        yield Observation("different_qualifier", (one.qualifier, other.qualifier))
    if not are_titles(ours, theirs):
        return
    if one.base[1:] != other.base[1:] and one.text != other.text:
        yield Observation("other_spelling", (one.text, other.text))
    for titled, rest in ((ours, theirs), (theirs, ours)):
        name = titled.name
        if titled.titled and not name.qualifier and name.head_key == name.key:
            # The other goes by a qualified title, so the plain one belongs to a better-known namesake.
            if title := next(
                (each for each in rest.aliases if each.qualifier and each.key == name.key), None
            ):
                yield Observation("other_title", (title.text, name.text))


def _extra_words(ours: PreparedEntity, theirs: PreparedEntity) -> Iterator[Observation]:
    """In "Tamil language" against "Tamil", the added word may be what the other is said to be."""
    shorter, longer = (ours, theirs) if len(ours.name.key) <= len(theirs.name.key) else (theirs, ours)
    words, more = (set(each.name.key.split()) - _SLIGHT_WORDS for each in (shorter, longer))
    if words and words < more and (shorter.description or shorter.lineage.keys):
        known = set(" ".join([shorter.description, *shorter.lineage.keys]).split())
        extra = more - words
        yield Observation("extra_words", (" ".join(sorted(extra)),), len(extra & known) / len(extra))


def _numbers(ours: PreparedEntity, theirs: PreparedEntity, shared_name: str) -> Iterator[Observation]:
    """Elizabeth II may be called "Elizabeth" too, but that never makes her Elizabeth I."""
    if ours.numbers != theirs.numbers:
        opposed = ours.numbers - theirs.numbers and theirs.numbers - ours.numbers
        if opposed or not numbers_in(shared_name) >= ours.numbers | theirs.numbers:
            numbers = [", ".join(sorted(each.numbers)) or "none" for each in (ours, theirs)]
            yield Observation("different_number" if opposed else "extra_number", tuple(numbers))


FEATURE = Feature(KINDS, observe)
