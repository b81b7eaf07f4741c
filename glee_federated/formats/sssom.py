"""SSSOM TSV: the Simple Standard for Sharing Ontological Mappings."""

import csv
import hashlib
import json
import re
import shutil
import tempfile
import uuid
from collections.abc import Iterable, Mapping

from glee_federated.formats.results import inert, target_label
from glee_federated.formats.writers import PREDICATES, Approval, Output
from glee_federated.model.result import Alignment
from glee_federated.model.terms import OWL
from glee_federated.text.iris import compact
from glee_federated.version import __version__

_COLUMNS = (
    *("subject_id", "subject_label", "predicate_id", "object_id", "object_label"),
    *("mapping_justification", "confidence", "author_id", "author_label", "mapping_date"),
)
_BUILT_IN = {"owl": OWL, "semapv": "https://w3id.org/semapv/vocab/"}
_STANDARD = {"skos": "http://www.w3.org/2004/02/skos/core#", "orcid": "https://orcid.org/"}
_ORCID = re.compile(r"(?:https?://orcid\.org/|orcid:)?((?:\d{4}-){3}\d{3}[\dX])", re.ASCII)
_NO_LICENCE = "https://w3id.org/sssom/license/unspecified"
_NAMESPACE = re.compile(r"urn:glee:\w+:|.*[/#:](?=.)")
_PREFIX_NAME = re.compile(r"[A-Za-z_][\w.-]*", re.ASCII)


class _Curies:
    """SSSOM allows no full IRIs, so a namespace that has no prefix is given one."""

    def __init__(self, prefixes: Mapping[str, str]) -> None:
        self._known = {name: start for name, start in prefixes.items() if _PREFIX_NAME.fullmatch(name)}
        self._known |= _BUILT_IN | _STANDARD
        self._made: dict[str, str] = {}
        self.used = dict(_BUILT_IN)

    def of(self, iri: str) -> str:
        name, _, rest = compact(iri, self._known).partition(":")
        if name in self._known and rest and self._known[name] + rest == iri:
            self.used[name] = self._known[name]
            return f"{name}:{rest}"
        start = namespace[0] if (namespace := _NAMESPACE.match(iri)) else iri
        if start not in self._made:
            name = f"ns{len(self._made) + 1}"
            while name in self._known:
                name += "_"
            self._made[start], self.used[name] = name, start
        return f"{self._made[start]}:{iri.removeprefix(start)}"


def write_sssom(rows: Iterable[Alignment], output: Output) -> None:
    curies, content = _Curies(output.prefixes), hashlib.sha256()
    # The prefixes come first in the file, but are known last.
    with tempfile.SpooledTemporaryFile(2**22, "w+", encoding="utf-8", newline="") as body:
        table = csv.writer(body, delimiter="\t", lineterminator="\n")
        table.writerow(_COLUMNS)
        for row, target in output.matches(rows):
            content.update(f"{row.source} {target}\n".encode())
            approval = output.accepted.get((row.source, target))
            table.writerow(
                [
                    *(curies.of(row.source), inert(row.label)),
                    curies.of(PREDICATES[row.relation][1]),
                    *(curies.of(target), inert(target_label(row))),
                    "semapv:ManualMappingCuration" if approval else "semapv:CompositeMatching",
                    row.confidence,
                    *_authorship(approval, curies),
                ]
            )
        metadata = [
            "curie_map:",
            *(f"  {_scalar(name)}: {_scalar(start)}" for name, start in sorted(curies.used.items())),
            f"mapping_set_id: {uuid.uuid5(uuid.NAMESPACE_URL, content.hexdigest()).urn}",
            f"license: {_NO_LICENCE}",
            "mapping_tool: glee-federated",
            f"mapping_tool_version: {_scalar(__version__)}",
        ]
        output.stream.writelines(f"#{line}\n" for line in metadata)
        body.seek(0)
        shutil.copyfileobj(body, output.stream)


def _authorship(approval: Approval | None, curies: _Curies) -> tuple[str, str, str]:
    """The author's id, the author's name and the date. SSSOM reads a bar as the start of another name."""
    if approval is None:
        return "", "", ""
    date = f"{approval.given:%Y-%m-%d}"
    if orcid := _ORCID.fullmatch(approval.reviewer):
        return curies.of(_STANDARD["orcid"] + orcid[1]), "", date
    return "", inert(approval.reviewer.replace("|", " ")), date


def _scalar(text: str) -> str:
    """YAML reads a JSON string, and would read a bare `no` or `1.0` as something else."""
    return json.dumps(text, ensure_ascii=False)
