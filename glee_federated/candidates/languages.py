"""Whether the names of two sources are in different languages."""

import unicodedata
from collections import Counter
from typing import cast

from glee_federated.sources.memory.source import MemorySource
from glee_federated.sources.protocol import EntitySource

_SAMPLED_NAMES = 500
# Japanese mixes these with Chinese characters, in proportions that vary with the subject.
_KANA = {"HIRAGANA": "CJK", "KATAKANA": "CJK"}


def in_different_languages(source: EntitySource, target: EntitySource) -> bool:
    """By the names' language tags, or by their scripts if a side has no tags."""
    if source.host or target.host:
        # A survey lists the tags of an unknown graph's names, the commonest first.
        tags = [each.profile.extra_languages[:1] if each.profile.survey else () for each in (source, target)]
        return all(tags) and len({tag.partition("-")[0] for (tag,) in tags}) == 2
    one, other = cast(MemorySource, source), cast(MemorySource, target)
    if one.language and other.language:
        return one.language != other.language
    ours, theirs = _scripts(one), _scripts(other)
    in_common = sum(min(share, theirs.get(script, 0)) for script, share in ours.items())
    return bool(ours and theirs) and in_common < 0.5


def _scripts(source: MemorySource) -> dict[str, float]:
    """The share of the names that is in each script, from a sample."""
    positions = range(0, len(source.iris), len(source.iris) // _SAMPLED_NAMES + 1)
    counts = Counter(filter(None, (_script(source.entity(each).label) for each in positions)))
    return {script: count / counts.total() for script, count in counts.items()}


def _script(name: str) -> str:
    """That of the first letter that is not Latin, since Latin words turn up in every script."""
    letters = filter(str.isalpha, unicodedata.normalize("NFKC", name[:40]))
    scripts = [unicodedata.name(letter, "").partition(" ")[0] for letter in letters]
    script = next((each for each in scripts if each not in ("LATIN", "MODIFIER")), "LATIN" if scripts else "")
    return _KANA.get(script, script)
