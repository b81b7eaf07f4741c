"""Names in scripts other than Latin."""

import tomllib
from collections import Counter
from functools import cache
from typing import Any

from anyascii import anyascii

from glee_federated.text.characters import plain, script_of
from glee_federated.text.lexicon import DATA


@cache
def _scripts() -> dict[str, dict[str, Any]]:
    return tomllib.loads((DATA / "scripts.toml").read_text(encoding="utf-8"))


def languages_of(name: str) -> tuple[str, ...]:
    """The language tags that a name's script suggests, likeliest first. Latin letters suggest none."""
    if name.isascii():
        return ()
    counts = Counter(script_of(character) for character in name if character.isalpha())
    del counts["LATIN"]
    # Japanese and Korean are written with Chinese characters among their own.
    ranked = sorted(counts.keys() & _scripts(), key=lambda script: (script == "CJK", -counts[script], script))
    if not ranked:
        return ()
    script, letters = _scripts()[ranked[0]], set(name.lower())
    shown = [tag for tag, own in script.get("letters", {}).items() if not letters.isdisjoint(own)]
    return tuple(shown or script["languages"])


def latin_languages() -> tuple[str, ...]:
    """The languages in Latin letters that have most labels."""
    return tuple(_scripts()["LATIN"]["common"])


def transliterated(key: str) -> str:
    """A folded name in Latin letters: "федор" gives "fedor". Each Chinese character gives one word."""
    if key.isascii():
        return key
    spaced = "".join(f" {each} " if script_of(each) == "CJK" else each for each in key)
    return plain(anyascii(spaced)) or key
