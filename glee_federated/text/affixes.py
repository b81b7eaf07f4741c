"""What is written round a name: footnote marks, life years, titles, letters, legal forms and authors."""

import re
from functools import cache

from glee_federated.text.characters import plain, squeezed
from glee_federated.text.folding import is_english
from glee_federated.text.lexicon import known, listed

FOOTNOTE = re.compile(
    r"(?<=[^\s\[])\s?\[(?:\d{1,3}|[a-z]|(?:note|nb|n) ?\d{1,3}|[a-z]+ needed)\](?![\w-])"
    r"|(?<=\w{3})\s?[*†‡§]+$|(?<=\w{3}[.)])\s?[*†‡§]+$|(?<=[^\W\d]{4})[¹²³⁴⁵⁶⁷⁸⁹⁰]+$"
)
_YEAR = r"(?:(?:c|ca|circa|approximately)\.? ?)?(\d{3,4})\??"
# A library heading may go on to say what the person did: "Eliot, T. S., 1888-1965, author."
_LIFE_YEARS = re.compile(
    rf"(?:, ?| ?[(\[]| (?=\d{{4}} ?[-–—] ?\d{{4}}$))"
    rf"(?:\*?{_YEAR} ?[-–—] ?(?:†?{_YEAR}|\.{{3,4}}|\?)?|(?:b\.|born|\*) ?{_YEAR}|(?:d\.|died|†|-) ?{_YEAR})"
    r"[)\]]?(?:, [a-z ]+)?[.,]?$"
)
_DIGITS = re.compile(r"\d\d\d")
_LONGEST_LIFE = 115
_FIRST_WORD = re.compile(r"\(?([^\W\d_]+(?:\.ssa)?)(?:\.?\) ?|\.-? ?| )")
_DEGREE = re.compile(r"(?:[A-Z][A-Za-z]{0,3}\. ?){1,2}[A-Za-z]{2,4}\.?")
_SHORT = re.compile(r"(?:[A-Za-z]{1,4}\.? ?){1,3}")
GENERATION = re.compile(r",? (Jn?r|Sn?r|Junior|Senior|II|III|IV)\b\.?(?=,|$)", re.IGNORECASE)
_TAXON = re.compile(
    r"([A-Z][a-z]+ (?:× ?)?([a-z]{3,}(?:-[a-z]+)?)(?: (?:(?:subsp|ssp|var|f)\. )?[a-z]{4,})?) "
    r"(\(?(?:(?:de|van|von) )?[A-ZÀ-Þ].*)"
)
_AUTHORSHIP = re.compile(r"\.|\b(?:1[789]|20)\d\d\)?$|\) ")
_LATIN_ENDING = re.compile(r"(?:us|um|is|ae|ii|ens|[^aeiou]a)$")
_MOST_LEGAL_WORDS = 4
_AFTER_ARTICLE = re.compile(r" |(?<=^[Ll])['’]")


def without_footnotes(text: str) -> str:
    return FOOTNOTE.sub("", text) if "[" in text or not text[-1:].isalpha() else text


def split_life_years(text: str) -> tuple[str, int | None, int | None]:
    """The name and the years of birth and death: "Brandt, Ida, 1868-1944" or "Ida Brandt (b. 1868)"."""
    match = _DIGITS.search(text) and _LIFE_YEARS.search(text)
    if not match or not match.start():
        return text, None, None
    born, died = (int(year) if year else None for year in (match[1] or match[3], match[2] or match[4]))
    if born and died and not 0 < died - born <= _LONGEST_LIFE:
        return text, None, None
    return text[: match.start()].rstrip(", "), born, died


def split_birth_name(text: str) -> tuple[str, str]:
    """The name, and any surname at birth: "Ida Brandt (née Lund)" or "Ida Brandt, geb. Lund"."""
    match = _birth_name().fullmatch(text)
    return (match[1], match[2]) if match and match[2][0].isupper() else (text, "")


@cache
def _birth_name() -> re.Pattern[str]:
    marks = "|".join(map(re.escape, listed("birth_name_marks")))
    return re.compile(rf"(.+?)(?:, | \(| )(?:{marks}) ([^\d(),]+)\)?")


def without_honours(name: str) -> str:
    """Without the titles before it and the letters after it. "Dr. No" keeps its title."""
    bare = without_letters(name)
    rest, titles = bare, 0
    while (word := _FIRST_WORD.match(rest)) and _is_title(word[1]) and rest[word.end() :]:
        rest, titles = rest[word.end() :], titles + 1
    return rest if " " in rest or titles > 1 or bare != name else bare


def _is_title(word: str) -> bool:
    return squeezed(word) in known("titles", squeezed)


def without_letters(name: str) -> str:
    head, *tails = map(str.strip, name.split(","))
    for at, tail in enumerate(tails):
        kept = ", ".join([head, *tails[:at]])
        rest = [each for each in tails[at:] if each]
        if tail and _are_letters(tail) and all(_SHORT.fullmatch(each) or _are_letters(each) for each in rest):
            # After a lone surname, "M.A." is initials and "Ed" a given name.
            if len(rest) > 1 or len([w for w in plain(kept).split() if w not in known("particles")]) > 1:
                return kept
    words = name.split(" ")
    while len(words) > 2 and _is_abbreviation(words[-1], name, "letters") and not words[-2].endswith(","):
        words.pop()
    return " ".join(words)


def _are_letters(text: str) -> bool:
    letters = known("letters", squeezed)
    if GENERATION.fullmatch(f" {text}") or (text.istitle() and text.isalpha() and len(text) < 3):
        return False
    return squeezed(text) in letters or all(
        squeezed(word) in letters or _DEGREE.fullmatch(word) for word in text.split()
    )


def _is_abbreviation(word: str, name: str, key: str) -> bool:
    """Two letters must stand out from the name, since "Ma" is a surname and "MA" a degree."""
    letters = squeezed(word)
    if letters not in known(key, squeezed):
        return False
    return len(letters) > 2 or (word.isupper() and not name.isupper() and "." not in word)


def without_legal_form(name: str) -> str:
    """ "Kessler Pumpen GmbH & Co. KG" gives "Kessler Pumpen"."""
    words, forms = name.split(" "), known("legal_forms", squeezed)
    while squeezed(words[-1]) in legal_form_endings():
        sizes = range(min(_MOST_LEGAL_WORDS, len(words) - 1), 0, -1)
        size = next((size for size in sizes if squeezed(" ".join(words[-size:])) in forms), 0)
        # "As" and "Sa" are words.
        if not size or (size == 1 and len(words[-1]) == 2 and words[-1].istitle() and words[-1] != "Co"):
            break
        del words[-size:]
    if len(words) > 1 and words[0].rstrip(".") in listed("leading_legal_forms"):
        words = " ".join(words[1:]).strip('"«»“”').split(" ")
    bare = " ".join(words).rstrip(",")
    if not bare.isascii():
        for form in listed("legal_endings"):
            bare = bare.removesuffix(form).removeprefix(form).strip() or bare
    return name if bare != name and plain(bare) in known("articles", plain, "en") else bare


@cache
def legal_form_endings() -> frozenset[str]:
    """Whatever the last word of a legal form may be."""
    return frozenset(
        form[start:] for form in known("legal_forms", squeezed) for start in range(len(form) + 1)
    )


def without_taxon_author(name: str) -> str:
    """ "Bellis perennis L." gives "Bellis perennis"."""
    match = _TAXON.fullmatch(name)
    if not match or not (known("particles") | known("linking_words")).isdisjoint(match[1].split()):
        return name
    is_latin = _LATIN_ENDING.search(match[2]) is not None
    return match[1] if _AUTHORSHIP.search(match[3]) or (is_latin and match[3].isalpha()) else name


def without_article(name: str, language: str = "") -> str:
    """Only its own language's article goes, since "Die Hard" and "Los Angeles" start with none in English."""
    first, *rest = _AFTER_ARTICLE.split(name, maxsplit=1)
    articles = known("articles", plain, "en" if is_english(language) else language.partition("-")[0])
    # The A of "A J Cronin" is an initial.
    return rest[0] if rest and first.lower() in articles and rest[0][1:2] not in " ." else name
