from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import NamedNode

from glee_federated.sources.paths import Step, path_iri, steps_of

PREDICATES = st.text(max_size=8).map("http://example.org/#-,%".__add__)


@given(st.lists(st.builds(Step, PREDICATES, st.booleans()), min_size=2, max_size=3))
def test_a_path_is_a_valid_iri_that_gives_its_steps_back(steps):
    assert steps_of(NamedNode(path_iri(steps)).value) == steps
