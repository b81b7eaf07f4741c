"""The languages in which an endpoint labels a run's entities, where those are not the run's own.

A country's members of parliament may have a label in its language alone. Latin letters do not tell which
that is, and asking for every name in every language would cost forty times as much, so a sample is asked.
"""

from collections.abc import Sequence

from glee_federated.candidates.spellings import first_spellings, likeliest_spellings
from glee_federated.model.entity import Entity
from glee_federated.sources.sparql.graph import Graph
from glee_federated.text.scripts import latin_languages

_SOURCES_TRIED, _NAMES_ASKED = 200, 40
# One find in a language may be a namesake.
_FOUND_AT_LEAST = 2
_MOST_LANGUAGES = 2


async def label_languages(graph: Graph, sources: Sequence[Entity]) -> tuple[str, ...]:
    """The tags under which sources are found that the graph's own tags do not find, commonest first."""
    sources = sources[:_SOURCES_TRIED]
    spellings = [first_spellings(each, graph.profile) for each in sources]
    hits = await graph.named(text for texts in spellings for text in texts)
    unfound = [
        each
        for each, texts in zip(sources, spellings, strict=True)
        if all(hits[text] == () for text in texts)
    ]
    names = [name for each in unfound[:_NAMES_ASKED] for name in likeliest_spellings(each)]
    hits |= await graph.named(names)
    names = [name for name in names if hits[name] == ()]
    tags = [tag for tag in latin_languages() if tag not in graph.vocabulary.languages]
    if len(names) < _FOUND_AT_LEAST:
        return ()
    found = await graph.languages_of(names, tags)
    ranked = sorted(
        (tag for tag in found if found[tag] >= _FOUND_AT_LEAST),
        key=lambda tag: (-found[tag], tags.index(tag)),
    )
    return tuple(ranked[:_MOST_LANGUAGES])
