"""Files of links: tables, SSSOM, RDF and the OAEI Alignment format."""

import re
from collections.abc import Callable, Iterator, Mapping
from os import PathLike
from xml.etree import ElementTree

from glee_federated.errors import InputError
from glee_federated.model.entity import Link
from glee_federated.model.terms import OWL, RDF
from glee_federated.tables.files import LOG, RDF_SUFFIXES, File, read_file
from glee_federated.tables.grid import Grid, Row, column_of, read_grid
from glee_federated.text.iris import canonical, local_name, read_iri, reads_as_iri

_SOURCES = (
    "subject id",
    "source",
    "source iri",
    "source uri",
    "subject",
    "entity1",
    "entity 1",
    "from",
    "left",
)
_TARGETS = ("object id", "target", "target iri", "target uri", "object", "entity2", "entity 2", "to", "right")
_PREDICATES = ("predicate id", "predicate", "relation")
_IDENTITY = {
    "=",
    "Equivalence",
    f"{OWL}sameAs",
    f"{OWL}equivalentClass",
    f"{OWL}equivalentProperty",
    "http://www.w3.org/2004/02/skos/core#exactMatch",
    "http://schema.org/sameAs",
    "https://schema.org/sameAs",
    "http://www.wikidata.org/prop/direct/P2888",
}
_IDENTITY_NAMES = {"", *(local_name(each).lower() for each in _IDENTITY)}
_NO_TERM = "sssom:NoTermFound"
_XML = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:\?xml|!|rdf:RDF|Alignment)")

# None stands for a row that claims no identity.
_Claims = Iterator[Link | None]


def read_links(
    path: str | PathLike[str],
    prefixes: Mapping[str, str],
    notify: Callable[[str], None] = LOG,
) -> list[Link]:
    """The links in order. `notify` is told how many rows were negated, undecided or no identity."""
    file = read_file(path)
    if _XML.match(file.content) and re.search(rb"<(?:\w+:)?Alignment\b", file.content):
        claims = list(_from_alignment(file, prefixes))
    elif file.is_rdf or file.suffix == ".xml":
        claims = list(_from_rdf(file))
    else:
        claims = list(_from_table(file, prefixes))
    links = [link for link in claims if link]
    if left_out := len(claims) - len(links):
        notify(f"{file.name}: left out {left_out} of {len(claims)} rows, which do not state an identity.")
    return links


def _from_alignment(file: File, prefixes: Mapping[str, str]) -> _Claims:
    try:
        cells = ElementTree.fromstring(file.content.lstrip()).findall(".//{*}Cell")
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise InputError(f"cannot read {file.name} as an Alignment: {error}") from None
    for number, cell in enumerate(cells, 1):
        try:
            source, target = (read_iri(_entity(cell, tag), prefixes) for tag in ("entity1", "entity2"))
        except InputError as error:
            raise InputError(f"{file.name}, cell {number}: {error}") from None
        relation = (cell.findtext("{*}relation") or "=").strip()
        yield Link(source, target) if relation in _IDENTITY else None


def _entity(cell: ElementTree.Element, tag: str) -> str:
    for element in cell.iterfind(f"{{*}}{tag}"):
        for each in element.iter():
            if iri := each.get(f"{{{RDF}}}resource") or each.get(f"{{{RDF}}}about"):
                return iri
    raise InputError(f"its {tag} names no IRI")


def _from_rdf(file: File) -> _Claims:
    from pyoxigraph import NamedNode, RdfFormat, parse

    named = RdfFormat.from_extension(file.suffix[1:]) if file.suffix in RDF_SUFFIXES else None
    syntax = RdfFormat.RDF_XML if _XML.match(file.content) else named or RdfFormat.TURTLE
    try:
        for quad in parse(file.text(), syntax, lenient=True):
            one, other = quad.subject, quad.object
            if (
                quad.predicate.value in _IDENTITY
                and isinstance(one, NamedNode)
                and isinstance(other, NamedNode)
            ):
                yield Link(canonical(one.value), canonical(other.value))
            else:
                yield None
    except SyntaxError as error:
        raise InputError(f"cannot read {file.name} as {syntax.name}: {error}") from None


def _from_table(file: File, prefixes: Mapping[str, str]) -> _Claims:
    grid = read_grid(file, lambda cell: reads_as_iri(cell, prefixes))
    prefixes = {**prefixes, **_curie_map(file, grid)}
    rows = [row for row in grid.rows if not row.is_comment]
    if not grid.delimiter and any(len(row.cells[0].split()) == 2 for row in rows):
        rows = [Row(row.line, " ".join(row.cells).split()) for row in rows]
    if not rows:
        return
    header, rows = _header(grid._replace(rows=rows), prefixes)
    source, target = _ends(grid, header, rows, prefixes)
    predicate, modifier, status = (
        column_of(header, names) for names in (_PREDICATES, ["predicate modifier"], ["status"])
    )
    for row in rows:
        try:
            given = row.cell(target)
            if (
                not _is_identity(row.cell(predicate), prefixes)
                or row.cell(modifier).lower() == "not"
                or row.cell(status).lower() in ("review", "rejected", "error", "not_found")
                or row.cell(source) == _NO_TERM
            ):
                yield None
            else:
                counterpart = None if given in ("", _NO_TERM) else read_iri(given, prefixes)
                yield Link(read_iri(row.cell(source), prefixes), counterpart)
        except InputError as error:
            raise grid.fault(row, error) from None


def _is_identity(relation: str, prefixes: Mapping[str, str]) -> bool:
    if reads_as_iri(relation, prefixes):
        return read_iri(relation, prefixes) in _IDENTITY
    return relation.lower() in _IDENTITY_NAMES


def _header(grid: Grid, prefixes: Mapping[str, str]) -> tuple[Row, list[Row]]:
    """The header, which is empty where the file has none, and the rows below it."""
    start = grid.header_among(lambda row: any(reads_as_iri(cell, prefixes) for cell in row.cells))
    above = grid._replace(rows=grid.rows[:start])
    at = above.header_among(lambda row: None not in (column_of(row, _SOURCES), column_of(row, _TARGETS)))
    if at is None and start and grid.rows[start - 1].filled > 1:
        at = start - 1
    if at is None:
        return Row(0, []), grid.rows
    header, *rows = grid.rows[at:]
    grid.check_widths(header, rows)
    return header, [row for row in rows if row.cells != header.cells]


def _ends(grid: Grid, header: Row, rows: list[Row], prefixes: Mapping[str, str]) -> tuple[int, int]:
    """The columns of the source and the target: by their headers, or else the two that hold IRIs."""
    source, target = column_of(header, _SOURCES), column_of(header, _TARGETS)
    if source is not None and target is not None:
        return source, target
    columns = sorted(
        {at for row in rows[:200] for at, cell in enumerate(row.cells) if reads_as_iri(cell, prefixes)}
    )
    if len(columns) != 2:
        raise InputError(
            f"cannot tell the links in {grid.name}: {len(columns)} of its columns hold IRIs; "
            "head two of them source and target"
        )
    return columns[0], columns[1]


def _curie_map(file: File, grid: Grid) -> dict[str, str]:
    """The prefixes that an SSSOM file declares in the YAML of its opening comments."""
    if grid.delimiter is None or b"curie_map" not in file.content[:100_000]:
        return {}
    import yaml

    comments = [line[1:].rstrip("\t,; ") for line in file.text().splitlines() if line.startswith("#")]
    block = re.search(r"^( *)curie_map:.*(?:\n\1 .*)*", "\n".join(comments), re.MULTILINE)
    try:
        declared = yaml.load(block[0], yaml.BaseLoader)["curie_map"] if block else {}
        return {str(name): str(start) for name, start in declared.items()}
    except (yaml.YAMLError, LookupError, TypeError, AttributeError):
        raise InputError(f"the curie_map of {file.name} is not a YAML table of prefixes") from None
