import gzip

import pytest

from glee_federated.errors import InputError
from glee_federated.formats.links import read_links
from glee_federated.settings.loading import load_settings
from tests.support.graphs import DBR, WD

PREFIXES = load_settings().prefixes
LINKS = [(f"{DBR}Paris,_Texas", f"{WD}Q1"), (f"{DBR}Gödel", None), (f"{DBR}Paris,_Texas", f"{WD}Q1")]
PARIS = f"<{DBR}Paris,_Texas>"
SAME = "<http://www.w3.org/2002/07/owl#sameAs>"


def read(tmp_path, name, text):
    notices = []
    (tmp_path / name).write_bytes((gzip.compress if name.endswith(".gz") else bytes)(text.encode()))
    return read_links(tmp_path / name, PREFIXES, notices.append), notices


@pytest.mark.parametrize(
    "text",
    [
        "source\ttarget\tfull\n{0}\tQ1\t0\n{1}\t\t1\n{0}\tQ1\t0\n",
        "{0}\tQ1\n{1}\n{0}\tQ1",
        "{0} Q1\n{1}\n{0} Q1\n",
        "{0},Q1\n{1},\n{0},Q1\n",
        '\ufeffTARGET,SOURCE\r\nQ1,"{0}"\r\n,\r\n,{1}\r\nQ1,"{0}"\r\n',
        "Our links;;\n\nNo.;DBpedia;Wikidata\n1;{0};Q1\n2;{1};\n3;{0};Q1\n",
    ],
)
def test_a_table_of_links_reads_the_same_however_it_was_saved(tmp_path, text):
    assert read(tmp_path, "links.txt", text.format("dbr:Paris,_Texas", f"{DBR}G%C3%B6del")) == (LINKS, [])


def test_sssom_has_its_own_prefixes_negations_and_relations(tmp_path):
    links, notices = read(
        tmp_path,
        "links.tsv",
        f"# comment: ours\n# curie_map:\n#   DB: {DBR}\n# license: none\n"
        "subject_id\tpredicate_id\tpredicate_modifier\tobject_id\n"
        "DB:Paris,_Texas\tskos:exactMatch\t\twd:Q1\n"
        "DB:Gödel\tskos:exactMatch\t\tsssom:NoTermFound\n"
        "DB:Gödel\tskos:exactMatch\tNot\twd:Q2\n"
        "DB:Gödel\tskos:broadMatch\t\twd:Q3\n",
    )
    assert links == LINKS[:2]
    assert "left out 2 of 4 rows" in notices[0]


@pytest.mark.parametrize("name", ["links.nt", "links.nt.gz", "links.txt"])
def test_only_identities_are_taken_from_triples(tmp_path, name):
    text = f'\ufeff{PARIS} {SAME} <{WD}Q1> .\r\n{PARIS} <http://example.org/name> "Paris" .\r\n'
    links, notices = read(tmp_path, name, text)
    assert links == LINKS[:1]
    assert "left out 1 of 2 rows" in notices[0]


def test_only_equivalences_are_taken_from_an_alignment(tmp_path):
    cells = "".join(
        f'<map><Cell><entity1 rdf:resource="{DBR}Paris,_Texas"/><entity2 rdf:resource="{WD}Q1"/>'
        f"<relation>{relation}</relation></Cell></map>"
        for relation in ("=", "&lt;")
    )
    links, notices = read(
        tmp_path,
        "reference.xml",
        '<rdf:RDF xmlns="http://knowledgeweb.semanticweb.org/heterogeneity/alignment" '
        f'xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><Alignment>{cells}</Alignment></rdf:RDF>',
    )
    assert links == LINKS[:1]
    assert "left out 1 of 2 rows" in notices[0]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("links.tsv", "source\ttarget\nQ1\tdbr:A\nQ2\tBerlin\n", "line 3: 'Berlin' is not an IRI"),
        ("links.tsv", "Q1\nQ2\n", "1 of its columns hold IRIs"),
        ("links.csv", "source,target\ndbr:10,000_Maniacs,Q1\n", "line 2: 'Q1' is under no header"),
        ("links.nt", f"{PARIS} {SAME}\n", "as N-Triples"),
        ("links.rdf", "<Alignment><map>", "as an Alignment"),
    ],
)
def test_a_row_that_cannot_be_read_is_named(tmp_path, name, text, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, name, text)
