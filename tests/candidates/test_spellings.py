"""What an endpoint that has only exact labels is asked for."""

from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from glee_federated.candidates.spellings import first_spellings, further_spellings
from glee_federated.model.entity import Entity
from glee_federated.settings.loading import load_settings
from glee_federated.text.words import parse_name
from tests.support.graphs import DBR

WIKIDATA, DBPEDIA = (load_settings().profiles[name] for name in ("wikidata", "dbpedia"))


def further(entity, profile=WIKIDATA):
    no_classes = SimpleNamespace(keys=(), paths=())
    prepared = SimpleNamespace(
        entity=entity,
        name=parse_name(entity.label),
        lineage=no_classes,
        roles={},
        stated_years=(),
        dated_years=(),
    )
    return further_spellings(prepared, profile)


@pytest.mark.parametrize(
    ("written", "label"),
    [
        ("山田 花子", "山田花子"),
        ("Marta Dessler, née Lund", "Marta Dessler"),
        ("DESSLER Marta", "Marta Dessler"),
        ("DELL'ORO Marta", "Marta Dell'Oro"),
        ("DE LUCA Anna Maria", "Anna Maria De Luca"),
        ("Mendrel, Oskar, 1901-1985", "Oskar Mendrel"),
        ("Dr. UTA QUASTNER, MBA", "Uta Quastner"),
        ("ludwig van beethoven", "Ludwig van Beethoven"),
        ("ian mcewan", "Ian McEwan"),
        ("henry viii of england", "Henry VIII of England"),
        ("the king's speech: a play", "The King's Speech: A Play"),
        ("fc st pauli", "FC St Pauli"),
        ("TARN OIL CO.", "Tarn Oil"),
        ("Bellis perennis L.", "Bellis perennis"),
        ("\u200eEdith\u00a0Carrow[1]", "Edith Carrow"),
    ],
)
def test_the_usual_label_is_among_the_first_few(written, label):
    found = first_spellings(Entity("", written), WIKIDATA)
    assert label in found
    assert len(found) <= 4


@pytest.mark.parametrize(
    ("written", "label"),
    [
        ("Simon J Chadwell", "Simon J. Chadwell"),
        ("Bart C D de Vries", "Bart de Vries"),
        ("R.S. Kahler", "R. S. Kahler"),
        ("Kahler R. S.", "R. S. Kahler"),
        ("Paula Marie Ostrow", "Paula M. Ostrow"),
        ("Paula Marie Ostrow", "Paula Ostrow"),
        ("Ana Ruiz Soler", "Ana Ruiz"),
        ("dessler marta", "Marta Dessler"),
        ("Carl Lund Jr", "Carl Lund, Jr."),
        ("St Maurin", "Saint-Maurin"),
        ("Saint Brannock", "St Brannock"),
        ("Saint Ouen les Vignes", "Saint-Ouen-les-Vignes"),
        ("Juergen Weiss", "Jürgen Weiß"),
        ("Bjorn Saetre", "Bjørn Sætre"),
        ("Jozef Marecki", "Józef Marecki"),
        ("CARRA' Anna", "Anna Carrà"),
        ("Łukasz Wrona", "Lukasz Wrona"),
        ("Bolzano/Bozen", "Bozen"),
        ("Salt Orchard", "The Salt Orchard"),
        ("Иван Бунин", "Ivan Bunin"),
    ],
)
def test_other_labels_are_guessed_next(written, label):
    assert label in further(Entity("", written))


def test_a_wikipedia_title_is_neither_reordered_nor_lowered():
    entity = Entity(f"{DBR}Marta_Dessler", "Marta Dessler")
    assert first_spellings(entity, DBPEDIA) == ["Marta Dessler"]
    assert not {"Dessler Marta", "marta dessler"} & set(further(entity, DBPEDIA))


@given(
    st.text(max_size=30) | st.text("Dr. ,()/-JjSt&'Aé\u200bII", max_size=25),
    st.sampled_from([WIKIDATA, DBPEDIA]),
)
def test_any_label_gives_a_bounded_list(label, profile):
    entity = Entity("", label, aliases=(label[::-1],))
    found = [*first_spellings(entity, profile), *further(entity, profile)]
    assert all(found)
    assert len(found) <= 26
