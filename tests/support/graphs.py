"""The sample graphs and their links."""

from glee_federated.settings.paths import shipped

DBR = "http://dbpedia.org/resource/"
WD = "http://www.wikidata.org/entity/"
SAMPLE = {name: shipped("sample") / f"{name}.ttl" for name in ("dbpedia", "wikidata")}
LINKS_FILE = shipped("sample") / "links.tsv"
LINKS = {
    source: target or None
    for source, target in (line.split("\t") for line in LINKS_FILE.read_text("utf-8").splitlines()[1:])
}
# Without a calibration, files and endpoints give the same bytes.
UNCALIBRATED = ("--set", "alignment.calibrate=false")

PREFIXES = (
    "".join(
        line
        for line in dict.fromkeys(
            line for path in SAMPLE.values() for line in path.read_text("utf-8").splitlines(True)
        )
        if line.startswith("@prefix")
    )
    + "@prefix ex: <http://example.org/> .\n@prefix other: <http://other.example/> .\n"
)


def write_graph(path, turtle):
    path.write_text(PREFIXES + turtle, encoding="utf-8")
    return path


def with_sample(folder, name, turtle):
    """A sample graph with more triples."""
    return write_graph(folder / f"{name}.ttl", SAMPLE[name].read_text("utf-8") + turtle)


def graph_options(urls):
    return "--source", f"dbpedia={urls['dbpedia']}", "--target", f"wikidata={urls['wikidata']}"
