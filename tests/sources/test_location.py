import urllib.request

import pytest

from glee_federated.errors import EndpointError, InputError
from tests.support.graphs import SAMPLE, write_graph
from tests.support.servers import oxigraph


def test_an_endpoint_that_is_still_loading_fails_and_is_not_remembered(tmp_path, open_source):
    with oxigraph([write_graph(tmp_path / "empty.ttl", "")], writable=True) as server:
        with pytest.raises(EndpointError, match="no usable entities"):
            open_source(server.url)
        store = server.url.rpartition("/")[0] + "/store?default"
        turtle = {"Content-Type": "text/turtle"}
        urllib.request.urlopen(urllib.request.Request(store, SAMPLE["wikidata"].read_bytes(), turtle)).close()
        assert open_source(server.url).name == "wikidata"


@pytest.mark.parametrize("spec", [42, ["a.ttl"], {"name": "Ann"}])
def test_other_objects_are_no_graphs(spec, open_source):
    with pytest.raises(InputError, match="a graph is a profile"):
        open_source(spec)
