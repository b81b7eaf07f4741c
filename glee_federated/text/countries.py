"""Countries by their names and their ISO 3166 codes, from the Unicode CLDR."""

import re
from functools import cache, lru_cache

from glee_federated.text.folding import fold
from glee_federated.text.lexicon import listed, paired

# English first: where two languages give one name to two countries, the earlier counts.
_LANGUAGES = ("en", "fr", "de", "es", "it", "pt", "nl", "sv", "pl", "ru", "zh", "ja", "ar")
# The CLDR's codes for unions, and for the unknown.
_NO_COUNTRIES = ("EU", "EZ", "UN", "QO", "XA", "XB", "ZZ")
_LONGEST_NAME = 60
_INITIALS = re.compile(r"(?:\w ){1,3}\w")


@cache
def _territories(language: str) -> dict[str, str]:
    from babel import Locale

    names = Locale(language).territories
    return {code: name for code, name in names.items() if code.isalpha() and code not in _NO_COUNTRIES}


@cache
def _codes() -> dict[str, str]:
    named = [
        (name, code) for language in reversed(_LANGUAGES) for code, name in _territories(language).items()
    ]
    return {fold(name): code for name, code in (*named, *paired("countries").items())}


@lru_cache(20_000)
def country_of(text: str) -> str | None:
    """The two-letter code of the country that `text` names: "USA", "Vereinigte Staaten" and so on give US."""
    if len(text) > _LONGEST_NAME:
        return None
    key, codes = fold(text), _codes()
    if _INITIALS.fullmatch(key):
        key = key.replace(" ", "")
    # "Korea, Republic of" and "Iran (Islamic Republic of)" are how the standard lists them.
    if key.endswith((" of", " of the", " the")) and len(parts := re.split(r", | \(", text)) == 2:
        key = fold(f"{parts[1]} {parts[0]}")
    key = key.removeprefix("the ")
    if key in codes:
        return codes[key]
    forms = (f"{fold(form)} " for form in listed("state_forms"))
    rests = (key.removeprefix(form).removeprefix("the ") for form in forms if key.startswith(form))
    return next((codes[rest] for rest in rests if rest in codes), None)


@lru_cache(2_000)
def country_name(text: str) -> str | None:
    """The English name for a code of two or three letters, or for a nationality such as "Polish"."""
    code = paired("nationalities").get(text.title()) or paired("countries").get(text.upper())
    if not code and len(text) not in (2, 3):
        return None
    if not code and len(text) == 3:
        from babel.core import get_global

        code = "".join(get_global("territory_aliases").get(text.upper(), ()))
    code = code or text.upper()
    if code not in _territories("en"):
        return None
    return paired("country_labels").get(code) or _territories("en")[code].replace("&", "and").replace(
        "St.", "Saint"
    )
