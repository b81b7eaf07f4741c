"""Text without its case, accents, punctuation and invisible characters."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from anyascii import anyascii

_APOSTROPHES = "'’‘`´ʻʼʹʺʾʿ"
_SIGNS = {"&": " and ", "+": "+", "#": "#", "♯": "#", "♭": "♭"}
# Letters that their own writers often leave unmarked.
_PLAINER = {"ё": "е", "أ": "ا", "إ": "ا", "آ": "ا", "ـ": "", "ə": "e", "ǝ": "e"}
# Accents, Hebrew and Arabic vowel points, and variation selectors. The marks of other scripts are letters.
_OPTIONAL_MARK = re.compile(
    "[\u0300-\u036f\u0483-\u0489\u0591-\u05c7\u064b-\u065f\u0670\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff"
    "\ufe00-\ufe0f\ufe20-\ufe2f\U000e0100-\U000e01ef]"
)
# Normalising would make a space or letters of these.
_BEFORE_NORMALISING = re.compile("[´™℠]")
# The signs of C++, C# and Canal+ belong to their word; those of "A+B" and "#1" do not.
_LOOSE_SIGNS = re.compile(r"(?<![^ ])[+#]+|(?<![+#])[+#](?=[^ +#])")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
# Joiners are part of the spelling of Persian and of Indic scripts.
_INVISIBLE = re.compile("[\u00ad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_LOOSE_JOINERS = re.compile("(?<![\u0600-\u0dff])[\u200c\u200d]+")
# Chinese characters, kana and Hangul.
_UNSPACED = "[\u3005\u3041-\u30fa\u30fc-\u30ff\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff\U00020000-\U000323af]"
_OPTIONAL_SPACE = re.compile(f"(?<={_UNSPACED}) (?={_UNSPACED})")


class _Translation(dict[int, str]):
    """A table for `str.translate` that works out each character when it is first met."""

    def __init__(self, translate: Callable[[str], str]) -> None:
        self._translate = translate

    def __missing__(self, code: int) -> str:
        self[code] = self._translate(chr(code))
        return self[code]


def script_of(character: str) -> str:
    """The first word of its Unicode name, such as LATIN, CYRILLIC or CJK."""
    return unicodedata.name(character, "").partition(" ")[0]


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if character in _APOSTROPHES or category == "Cf":
        return ""
    if category == "Nd":
        return str(unicodedata.digit(character))
    if category[0] == "M":
        return "" if _OPTIONAL_MARK.match(character) else character
    if category[0] not in "LN":
        return _SIGNS.get(character, " ")
    if (lower := character.casefold()) in _PLAINER:
        return _PLAINER[lower]
    script = script_of(character)
    if script == "LATIN":
        return "".join(filter(str.isalnum, anyascii(lower))).lower() or lower
    return _OPTIONAL_MARK.sub("", unicodedata.normalize("NFD", lower)) if script == "GREEK" else lower


_PLAIN = _Translation(_plain)
_UNACCENTED = _Translation(lambda each: anyascii(each) if script_of(each) == "LATIN" else each)
_ASCII = bytes(ord(_plain(chr(code))[:1] or " ") for code in range(128)).ljust(256)


def plain_words(text: str) -> list[str]:
    """The words in lower case: "Łódź, O'Hare & C#" gives lodz, ohare, and, c#."""
    if "," in text:
        text = _THOUSANDS.sub("", text)
    if text.isascii():
        plain = text.replace("&", " and ").encode().translate(_ASCII, b"'`").decode()
    else:
        plain = unicodedata.normalize("NFKC", _BEFORE_NORMALISING.sub("", text)).translate(_PLAIN)
    if "+" in plain or "#" in plain:
        plain = _LOOSE_SIGNS.sub(" ", plain)
    return plain.split()


def plain(text: str) -> str:
    return " ".join(plain_words(text))


@lru_cache(50_000)
def squeezed(text: str) -> str:
    """Without spaces either, so that "Ph. D." and "PhD" are the same."""
    return "".join(plain_words(text))


def tidy(text: str) -> str:
    """As it looks: composed, with single ordinary spaces, and without invisible characters."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _LOOSE_JOINERS.sub("", _INVISIBLE.sub("", text)))
    return " ".join(text.split())


def unspaced(text: str) -> str:
    """Without the spaces that Chinese, Japanese and Korean may leave out: "山田 花子" gives "山田花子"."""
    return text if text.isascii() else _OPTIONAL_SPACE.sub("", text)


def unaccented(text: str) -> str:
    """With Latin letters as ASCII, in their own case: "Wałęsa" gives "Walesa"."""
    return text if text.isascii() else text.translate(_UNACCENTED)
