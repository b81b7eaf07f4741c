"""What real Virtuoso and Oxigraph servers answered about the sample. `make cassettes` records it again."""

import re
from pathlib import Path

import vcr

from glee_federated import align, load_settings
from tests.support.graphs import DBR, LINKS

CASSETTES = Path(__file__).parent.parent / "cassettes"
SOURCES = [f"{DBR}Ramses_II_tank", f"{DBR}Józef_Haller", f"{DBR}Leopard_1"]
REPLAYED = {
    "virtuoso": "http://127.0.0.1:9/sparql?default-graph-uri=urn:{name}",
    "oxigraph": "http://127.0.0.1:{port}/query",
}
# A listed host is asked nothing until its engine is known, and this one a query at a time. So the queries do not
# depend on which reply comes first.
PUBLIC = {"network": {"hosts": {"127.0.0.1": {"connections": 1, "window": 1}}}}


def without_port(request):
    request.uri, request.headers = re.sub(r":\d+/", "/", request.uri), {}
    return request


def essentials(response):
    kept = ("content-type", "server")
    response["headers"] = {name: value for name, value in response["headers"].items() if name.lower() in kept}
    return response


def replayed(engine, request):
    path, recording = CASSETTES / f"{engine}.yaml", request.config.getoption("record")
    urls = {
        name: REPLAYED[engine].format(name=name, port=port)
        for name, port in (("dbpedia", 9), ("wikidata", 10))
    }
    if recording:
        urls = request.getfixturevalue(f"sample_on_{engine}")
        path.unlink(missing_ok=True)
    with vcr.use_cassette(
        str(path),
        record_mode="all" if recording else "none",
        # Without the body, concurrent POSTs would swap their answers.
        match_on=("method", "uri", "raw_body"),
        before_record_request=without_port,
        before_record_response=essentials,
        decode_compressed_response=True,
    ) as cassette:
        graphs = [f"{name}={url}" for name, url in urls.items()]
        rows = [align(source, *graphs, config=load_settings(overrides=PUBLIC)) for source in SOURCES]
    assert recording or cassette.play_count > 10
    return rows


def test_both_engines_replies_give_the_same_rows_and_the_answers_of_the_files(request):
    # This also loads the model, whose download must stay out of the cassette.
    expected = [align(source, sample=True) for source in SOURCES]
    virtuoso, oxigraph = (replayed(engine, request) for engine in REPLAYED)
    assert virtuoso == oxigraph
    assert [row.target for row in virtuoso] == [LINKS[source] for source in SOURCES]
    assert [row.status for row in virtuoso] == [row.status for row in expected]
