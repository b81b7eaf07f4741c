"""The search APIs of the public graphs."""

from typing import Any

from glee_federated.model.terms import is_iri
from glee_federated.settings.profile import SearchApi
from glee_federated.sources.http.client import HttpClient
from glee_federated.text.iris import canonical
from glee_federated.text.scripts import languages_of

_HITS = 7


async def search(client: HttpClient, api: SearchApi, text: str, language: str) -> tuple[str, ...]:
    """A name in another script is looked for in that script's language, not in `language`."""
    language = next(iter(languages_of(text)), language)
    params: dict[str, str | int]
    if api.api == "wikibase":
        params = {"action": "wbsearchentities", "format": "json", "search": text, "language": language}
        params["limit"], read = _HITS, _wikibase_hits
    else:
        params, read = {"format": "JSON_RAW", "query": text, "maxResults": _HITS}, _lookup_hits
    hits = read(await client.get_json(api.url, params, validate=lambda document: read(document) is not None))
    return tuple(iri for iri in map(canonical, hits[:_HITS]) if is_iri(iri))


def _wikibase_hits(document: Any) -> list[str]:
    return [str(hit["id"]) for hit in document["search"]]


def _lookup_hits(document: Any) -> list[str]:
    resources = [hit["resource"] for hit in document["docs"]]
    return [str(resource[0] if isinstance(resource, list) else resource) for resource in resources]
