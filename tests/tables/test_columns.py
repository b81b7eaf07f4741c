"""Which column holds what."""

import asyncio
import csv
import io

import pytest

from glee_federated.errors import InputError
from glee_federated.model.values import Date, Point, Quantity, Text
from glee_federated.settings.loading import load_settings
from glee_federated.tables.options import Reading
from glee_federated.tables.reading import read_table, table_of

SETTINGS = load_settings()


def table(text, notices=None, **reading):
    header, *rows = csv.reader(io.StringIO(text))
    return table_of(
        header, rows, SETTINGS, Reading(**reading), [].append if notices is None else notices.append
    )


def facts(record):
    return [
        (fact.property.rpartition(":")[2].replace("%20", " "), fact.value) for fact in record.entity.facts
    ]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Battle,Commander name\nBattle of Zama,Scipio", "Battle of Zama"),
        ("Title,Label,Year\nBlue Train,Blue Note,1957", "Blue Train"),
        ("Album,Label,Year\nBlue Train,Blue Note,1957", "Blue Train"),
        ("Label,Song\nBlue Note,Locomotion", "Locomotion"),
        ("city,label\nOslo,Nidaros Hall", "Nidaros Hall"),
        ("last,first\nLund,Ada", "Ada Lund"),
        ("ship,first,last\nFram,1893,1912", "Fram"),
        ("Title,Name\nDr,Ada Lund", "Ada Lund"),
        ("code,airport name\nhpn,white plains\nanc,anchorage", "white plains"),
        ("Inv,Wer\nA-12,Ada Lund", "Ada Lund"),
        ("email,Wer\nada@example.org,Ada Lund", "Ada Lund"),
        ("Team,Spieler\nLyn,Ada Lund\nLyn,Eva Berg", "Ada Lund"),
        ("Ort,Naam\nOslo,Ada Lund", "Ada Lund"),
        ("город,Название\nОсло,Лунд", "Лунд"),
        ("Title(s)[1][2],Maker\nBlue Train[3],Lund", "Blue Train"),
        ("name_fr,name_en\nNorvège,Norway", "Norway"),
        ("Surname,Middle name,First name\nLund,Marie,Ada", "Ada Marie Lund"),
        ("Name,Vorname\nLund,Ada", "Ada Lund"),
        ("Nombre,Apellidos\nAda,Lund Berg", "Ada Lund Berg"),
        ("Achternaam,Tussenvoegsel,Voornaam\nDam,van,Ada", "Ada van Dam"),
        ("name,surname\nAda Lund,Lund", "Ada Lund"),
        ("name,given name\nAda Lund,Ada", "Ada Lund"),
        ("name\nAda&nbsp;Fern&#225;ndez", "Ada Fernández"),
        ("name\n{Lund !|Ada Lund}", "Ada Lund"),
        ("name\n<i>Blue Train</i>", "Blue Train"),
    ],
)
def test_the_name_column_is_found_and_told(text, name):
    notices = []
    assert table(text, notices).records()[0].entity.label == name
    assert "taking the names from" in notices[0]


def chosen(text, entities, **options):
    asked = []

    async def found(names):
        asked.extend(names)
        return len(set(names) & set(entities))

    read = table(text)
    asyncio.run(read.choose_name_column(found, **options))
    return [column.header for column in read.columns if column.role == "name"], asked


def test_the_column_whose_cells_find_entities_is_the_name():
    text = "a,b\nupper hall,Ada Lund\nlower hall,Eva Berg\nattic,Ida Holm"
    assert chosen(text, ["Ada Lund", "Eva Berg"])[0] == ["b"]
    assert chosen(text, ["upper hall", "attic", "Ada Lund", "Eva Berg"]) == (
        ["a"],
        ["upper hall", "lower hall", "attic"],
    )


def test_a_few_finds_do_not_overrule_a_header():
    text = "Battle,Commander name\nBattle of Aa,Ada Lund\nBattle of Bee,Eva Berg"
    assert chosen(text, ["Ada Lund", "Eva Berg"])[0] == ["Battle"]
    assert chosen("name,boss\nAda Lund,Eva Berg", ["Eva Berg"]) == (["name"], [])


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("b", ["ada@example.org", "eva@example.org"]),
        ("b", ["+47 555 01 234", "+47 555 01 235"]),
        ("b", ["gout", "shingles"]),
        ("b", ["Multiple Sclerosis", "Sleep Apnea"]),
        ("Diagnosis", ["Sleep Apnea", "Tennis Elbow"]),
        ("b,phone", ["Sleep Apnea,555", "Tennis Elbow,556"]),
    ],
)
def test_what_may_be_private_is_never_tried_as_names(header, cells):
    text = f"a,{header}\nAda Lund,{cells[0]}\nEva Berg,{cells[1]}"
    assert set(chosen(text, [])[1]) <= {"Ada Lund", "Eva Berg"}


def test_what_may_be_private_is_not_taken_for_the_name_for_standing_first(tmp_path):
    assert table("a,b\nLyme disease,Ada Lund\nasthma,Eva Berg").records()[0].entity.label == "Ada Lund"
    (tmp_path / "list.txt").write_text("ada@example.org\n+47 555 01 234\n")
    assert all(isinstance(each, str) for each in read_table(tmp_path / "list.txt", SETTINGS).sources())


def test_any_words_are_tried_against_a_local_target():
    assert chosen("a,b\nfirst one,gout\nsecond one,shingles", ["gout", "shingles"], local=True)[0] == ["b"]


def test_further_names_are_aliases_and_a_persons_two_names_stay_facts():
    text = 'name,given_name,middle_name,family_name,sort_name,name_ru,party name\nAda M Lund,Ada,Marie,Lund,"Lund, A.",Ада Лунд,Left'
    (record,) = table(text).records()
    assert record.entity.aliases == ("Lund, A.", "Ада Лунд", "Ada Marie Lund", "Ada Lund")
    assert facts(record) == [
        ("family name", Text("Lund")),
        ("given name", Text("Ada")),
        ("party name", Text("Left")),
    ]


def test_another_columns_subject_does_not_take_the_persons_names():
    (record,) = table(
        "first name,last name,nickname,Employer\nAda,Lund,Addie,Nordvik", column="Employer"
    ).records()
    assert (record.entity.label, record.entity.aliases) == ("Nordvik", ())


def test_a_user_gives_any_column_its_role():
    read = table(
        "name,Who,Ref,Secret,Born\nx,Ada Lund,7,y,1901",
        roles={"Who": "name", 2: "id", "secret": "ignored", 0: "ignored"},
    )
    assert [column[1:] for column in read.columns] == [
        ("ignored", ""),
        ("name", ""),
        ("id", ""),
        ("ignored", ""),
        ("property", "date"),
    ]
    (record,) = read.records()
    assert (record.entity.iri, record.entity.label, facts(record)) == (
        "urn:glee:id:7",
        "Ada Lund",
        [("born", Date(1901))],
    )
    for roles in ({"Who": "boss"}, {"Whom": "name"}, {9: "name"}):
        with pytest.raises(InputError):
            table("Who\nAda", roles=roles)


def test_a_common_header_in_another_language_has_its_english_name_too():
    (record,) = table("Name,Geburtsort,dødsdato\nAda,Ulm,1901").records()
    assert [each.names[1] for each in record.definitions] == ["date of death", "place of birth"]
    assert facts(record)[0][1] == Date(1901)


LIFE = [("birth date", Date(1754)), ("death date", Date(1794))]


@pytest.mark.parametrize(
    ("text", "stated"),
    [
        ("name,dates\nAda,1754–1794", LIFE),
        ("name,Lebensdaten\nAda,1754-1794", LIFE),
        ("name,c2\nAda,1754-1794", LIFE),
        ('name\n"Lund, Ada, 1754-1794"', LIFE),
        ("name,life\nAda,d. 1794", LIFE[1:]),
        ("name,dates\nThe War,1754-1763", [("dates", Date(1754)), ("dates", Date(1763))]),
        (
            "name,decimalLatitude,decimalLongitude\nA,52°30′N,13.4 W",
            [("coordinate location", Point(52.5, -13.4))],
        ),
        ('name,Koordinaten\nA,"52,5; 13,4"', [("koordinaten", Point(52.5, 13.4))]),
        ("name,c2,elevation\nA,1901,1850", [("c2", Date(1901)), ("elevation", Quantity(1850, 1850))]),
        ("name,country\nA,NO", [("country", Text("NO"))]),
        ("name,cc\nA,NA\nB,SE", [("cc", Text("NA"))]),
        ("name,country\nA,NA\nB,Sweden", []),
        ("name,alive\nA,no\nB,yes", []),
        ("name,era,format\nA,2000s,3D", [("era", Text("2000s")), ("format", Text("3D"))]),
        (
            'name,by\nA,"Eva Berg, Ida Holm"\nB,"X Y, Z W, and V U"',
            [("by", Text("Eva Berg")), ("by", Text("Ida Holm"))],
        ),
        ('name,by\nA,"Berg, Eva"\nB,"Holm, Ida"', [("by", Text("Berg, Eva"))]),
    ],
)
def test_a_cell_is_read_in_the_light_of_its_column(text, stated):
    assert facts(table(text).records()[0]) == stated


@pytest.mark.parametrize(
    ("text", "scheme"),
    [
        ("id,ISSN\n1,2041-7713\n", "issn"),
        ("ISSN,publisher\n2041-7713,Fen Press\n1476-4680,Fen Press\n", "issn"),
        ("ISSN\n2041-7713\n", "issn"),
        ("P214\n22741399\n50566611\n", "viaf"),
        ("row,P214\n1,22741399\n", "viaf"),
        ("id\n0000-0002-1825-0097\n", "orcid"),
        ("DOI\nhttps://doi.org/10.5555/fen.19\n", "doi"),
        ("10.5555/fen.19\n", "doi"),
        ("https://orcid.org/0000-0002-1825-0097\n", "orcid"),
        ("name,ISBN\n,1-86197-271-7\nAda,\n", "isbn"),
    ],
)
def test_an_identifier_needs_no_name(tmp_path, text, scheme):
    (tmp_path / "table.csv").write_text(text)
    entity = read_table(tmp_path / "table.csv", SETTINGS).sources()[0].entity
    assert (entity.facts[0].value.scheme, entity.label) == (scheme, "")


def test_a_rows_iri_stays_what_the_first_release_minted():
    text = (
        "first name,last name,sort name,type,born,Height (cm),code,site,IMDb,authors,lat,lon,VIAF,country,alias,description\n"
        'Ada,Lovelace,"Lovelace, Ada",person,10 December 1815,165,0012345,https://www.example.org/ada/,nm0123456,'
        '"A B, C D, E F",51.5,-0.12,61632881,dbr:England,Ada King; A. A. L.,a mathematician\n'
        "Mary,Somerville,,,1780"
    )
    assert [each.entity.iri for each in table(text).records()] == [
        "urn:glee:row:Ada_Lovelace:ee063dee3c79",
        "urn:glee:row:Mary_Somerville:de43b72d07e1",
    ]
