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
