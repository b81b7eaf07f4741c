"""Matches as statements: N-Triples, the OAEI Alignment format, and QuickStatements."""

import re
from collections.abc import Iterable
from xml.sax.saxutils import quoteattr

from glee_federated.formats.writers import PREDICATES, Output
from glee_federated.model.result import Alignment
from glee_federated.model.terms import RDF, XSD
from glee_federated.tables.minting import id_of
from glee_federated.text.iris import item_id

_ALIGNMENT_START = f"""\
<?xml version="1.0" encoding="utf-8"?>
<rdf:RDF xmlns="http://knowledgeweb.semanticweb.org/heterogeneity/alignment#" xmlns:rdf="{RDF}">
<Alignment>
  <xml>yes</xml>
  <level>0</level>
  <type>**</type>
"""
_CELL = f"""\
  <map>
    <Cell>
      <entity1 rdf:resource={{}}/>
      <entity2 rdf:resource={{}}/>
      <relation>=</relation>
      <measure rdf:datatype="{XSD}float">{{}}</measure>
    </Cell>
  </map>
"""
_EXACT_MATCH = "P2888"
# QuickStatements has no escapes: these would end the value or the command, or open a comment.
_UNQUOTABLE = re.compile(r'["|\x00-\x1f]|/\*')


def write_ntriples(rows: Iterable[Alignment], output: Output) -> None:
    for row, target in output.matches(rows):
        output.stream.write(f"<{row.source}> <{PREDICATES[row.relation][1]}> <{target}> .\n")


def write_alignment(rows: Iterable[Alignment], output: Output) -> None:
    output.stream.write(_ALIGNMENT_START)
    for row, target in output.matches(rows):
        measure = 1.0 if row.confidence is None else row.confidence
        output.stream.write(_CELL.format(quoteattr(row.source), quoteattr(target), measure))
    output.stream.write("</Alignment>\n</rdf:RDF>\n")


def write_quickstatements(rows: Iterable[Alignment], output: Output) -> None:
    """Version 1 commands. The Wikidata item may be on either side of a match."""
    left_out = 0
    for row, target in output.matches(rows):
        item, other = (item_id(target), row.source) if item_id(target) else (item_id(row.source), target)
        if output.id_property:
            statement, value = output.id_property, id_of(other)
        else:
            is_address = other.startswith(("http://", "https://"))
            statement, value = _EXACT_MATCH, other.replace("/*", "/%2A") if is_address else None
        if item and value and not _UNQUOTABLE.search(value):
            output.stream.write(f'{item}\t{statement}\t"{value}"\n')
        else:
            left_out += 1
    if left_out:
        output.notify(
            f"Matches left out: {left_out}. QuickStatements needs a Wikidata item on one side, and on the "
            "other a web address, or --id-property and a table's id without quotes or bars."
        )
