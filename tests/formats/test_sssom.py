import io

import sssom_pydantic

from glee_federated.formats.writers import write_rows
from glee_federated.model.result import Alignment


def test_the_predicate_follows_the_kind_of_thing(tmp_path):
    relations = ("same", "concept", "class", "property")
    rows = [
        Alignment(f"urn:a:{each}", "matched", target=f"urn:b:{each}", relation=each) for each in relations
    ]
    write_rows(rows, "sssom", stream := io.StringIO(), {})
    (path := tmp_path / "kinds.sssom.tsv").write_text(stream.getvalue())
    assert [each.predicate.curie for each in sssom_pydantic.read(path)[0]] == [
        "owl:sameAs",
        "skos:exactMatch",
        "owl:equivalentClass",
        "owl:equivalentProperty",
    ]
