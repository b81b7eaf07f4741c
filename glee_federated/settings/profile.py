"""A profile: the vocabulary of one graph, and where it is served."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationInfo

from glee_federated.model.terms import is_iri
from glee_federated.settings.paths import shipped


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


def _expanded(text: str, info: ValidationInfo) -> str:
    prefix, _, rest = text.partition(":")
    prefixes = (info.context or {}).get("prefixes", {})
    full = f"{prefixes[prefix]}{rest}" if prefix in prefixes else text
    if not is_iri(full) or not (rest.startswith("//") or prefix in prefixes or prefix in ("urn", "tag")):
        raise ValueError(f"{text!r} is neither an IRI nor a name with a prefix from [prefixes]")
    return full


def _template_name(name: str) -> str:
    if not (shipped("queries") / f"{name}.rq").is_file():
        raise ValueError(f"there is no template {name}.rq")
    return name


def _pattern(text: str) -> str:
    try:
        return re.compile(text).pattern
    except re.error as error:
        raise ValueError(f"bad pattern: {error}") from error


Iri = Annotated[str, AfterValidator(_expanded)]
Iris = tuple[Iri, ...]
Templates = tuple[Annotated[str, AfterValidator(_template_name)], ...]


class SearchApi(Section):
    api: Literal["wikibase", "lookup"]
    url: str


class Unit(Section):
    symbol: str
    dimension: str
    factor: float
    offset: float = 0


class Profile(Section):
    """`docs/graphs.md` says what each key means."""

    title: str = ""
    endpoints: tuple[str, ...] = ()
    scholarly_endpoints: tuple[str, ...] = ()
    public: bool = False
    default_graph: Iri | None = None
    search: SearchApi | None = None
    namespace: Iri | None = None
    not_things: Iris = ()
    titled: bool = False
    title_words: dict[str, str] = {}
    landmarks: Iris = ()
    survey: bool
    extra_languages: tuple[str, ...] = ()
    year_zero: bool = True
    untagged_names: bool = True
    labels: Iris
    aliases: Iris
    descriptions: Iris
    types: Iris
    superclasses: Iris
    same_as: Iris
    redirects: Iris = ()
    disambiguates: Iris = ()
    version: Iri | None = None
    kept_properties: Iris = ()
    noise_properties: Iris
    kept_classes: Iris = ()
    noise_classes: Iris
    loose_classes: Iris = ()
    top_classes: Iris
    record: Templates
    name_search: Templates = ("holders",)
    properties: Templates = ("definitions",)
    wikipedia: Iri | None = None
    units: dict[Iri, str] = {}
    bare_units: dict[Annotated[str, AfterValidator(_pattern)], str] = {}

    def owns(self, iri: str) -> bool:
        return self.namespace is not None and iri.startswith(self.namespace)

    def is_thing(self, iri: str) -> bool:
        """Whether the IRI may be a candidate: in the namespace, and no category, template or file."""
        return (self.namespace is None or self.owns(iri)) and not iri.startswith(self.not_things)
