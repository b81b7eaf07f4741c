import asyncio

import pytest

from glee_federated.aligner import Aligner
from glee_federated.candidates.label_languages import label_languages
from glee_federated.model.entity import Entity
from tests.support.servers import oxigraph

LABELS = [
    '"Imam Santoso"@id',
    '"Dewi Lestari Putri"@id',
    '"Ada Lund"@en, "Ada Lund"@sv',
    '"Eva Berg"@en, "Eva Berg"@sv',
    '"Jean Morel"@fr',
]


@pytest.fixture(scope="module")
def endpoint(tmp_path_factory):
    path = tmp_path_factory.mktemp("labels") / "people.ttl"
    path.write_text(
        "".join(
            f"<http://www.wikidata.org/entity/Q{900 + at}> <http://www.w3.org/2000/01/rdf-schema#label> {labels} .\n"
            for at, labels in enumerate(LABELS)
        )
    )
    with oxigraph([path]) as server:
        yield server.url


@pytest.mark.parametrize(
    ("names", "languages"),
    [
        (["Drs. H. IMAM SANTOSO, SH", "DEWI LESTARI PUTRI", "Ada Lund", "Eva Berg", "Jean Morel"], ("id",)),
        (["Ada Lund", "Eva Berg", "Nobody Known"], ()),
    ],
)
def test_a_language_is_learned_where_several_rows_are_found_in_it_alone(endpoint, tmp_path, names, languages):
    async def learned():
        async with Aligner(target=f"wikidata={endpoint}", home=tmp_path) as aligner:
            return await label_languages(await aligner.target_graph(), [Entity("", name) for name in names])

    assert asyncio.run(learned()) == languages
