import pytest

from glee_federated.model.terms import iri, literal
from glee_federated.model.values import Date
from glee_federated.sources.wikibase import read_value_node


@pytest.mark.parametrize(
    ("precision", "date"),
    [(11, Date(1800, 2, 3)), (9, Date(1800)), (8, Date(1805, slack=5)), (7, Date(1750, slack=50)), (6, None)],
)
def test_a_date_is_as_precise_as_its_node_says(precision, date):
    predicate = iri("http://www.wikidata.org/prop/statement/value/P569")
    row = {"p": predicate, "o": literal("1800-02-03T00:00:00Z"), "detail": literal(str(precision))}
    fact = read_value_node(row, {})
    assert (fact and fact.value) == date
