"""A class list as it is pasted, and whom a name in a hand-in stands for."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from getsmart_core.classroom.classes import LONGEST_NAME, NOBODY, Member, SchoolClass
from getsmart_core.classroom.term.pasted_names import read_names
from getsmart_core.classroom.term.roll import Roll, answered, with_listed
from getsmart_core.faults import BadInput

THREE = ["Ida Berg", "Ola Martin Ås", "Linh Tran"]
PASTES = {
    "plain": "Ida Berg\nOla Martin Ås\nLinh Tran",
    "untidy": "\ufeff  Ida   Berg \r\n\r\n\u00a0\r\nOla\u00a0Martin A\u030as\r\nLinh Tran\u200b\r\n",
    "last name first": "Berg, Ida\nÅs, Ola Martin\nTran,Linh",
    "bullets": "• Ida Berg\n- Ola Martin Ås\n* Linh Tran",
    "a heading": "Navn\nIda Berg\nOla Martin Ås\nLinh Tran",
    "a title and a total": "Klasseliste 9B 2026/27\n9B\nIda Berg\nOla Martin Ås\nLinh Tran\nAntall elever: 3",
    "a heading with a comma": "Etternavn, fornavn\nBerg, Ida\nÅs, Ola Martin\nTran, Linh",
    "two columns": "Ida\tBerg\nOla Martin\tÅs\n\t\nLinh\tTran",
    "headed columns": "9B\t\t\nEtternavn\tFornavn\tKlasse\nBerg\tIda\t9B\nÅs\tOla Martin\t9B\nTran\tLinh\t9B",
    "more columns": "9B\tBerg, Ida\t01.02.2012\ti@s.no\n9B\tÅs, Ola Martin\t03.04.2012\t\n9B\tTran, Linh",
    "semicolons": "Fornavn;Etternavn;E-post\nIda;Berg;i@s.no\nOla Martin;Ås;o@s.no\n;;\nLinh;Tran;l@s.no",
    "commas": "Last name,First name,Phone\nBerg,Ida,99887766\nÅs,Ola Martin,\nTran,Linh,",
    "quoted": '"Berg, Ida"\n"Ås, Ola Martin"\n"Tran, Linh"',
    "one line": "Ida Berg, Ola Martin Ås, Linh Tran",
    "a sentence": "Ida Berg, Ola Martin Ås og Linh Tran",
    "a mail's": "Ida Berg <ida@skole.no>; Ås, Ola Martin <ola@skole.no>; Linh Tran <linh@skole.no>",
    "with the class": "Ida Berg (9B)\nOla Martin Ås, 9B\nLinh Tran 9B",
    "last name first, with the class": "Berg, Ida, 9B\nÅs, Ola Martin, 9B\nTran, Linh, 9B",
    "commas over two lines": "Ida Berg, Ola Martin Ås,\nLinh Tran",
    "a mail's, with commas": "Berg, Ida <ida@skole.no>, Ås, Ola Martin <ola@skole.no>, Tran, Linh <l@s.no>",
    "a subject and a teacher": "Matematikk 9B\nLærer: Kari Nes\nIda Berg\nOla Martin Ås\nLinh Tran\nTotalt 3",
    "the class first": "9.B\n9b matte\nIda Berg\nOla Martin Ås\nLinh Tran",
    "one from another class": "Ida Berg\nOla Martin Ås\nLinh Tran 9A",
    "groups": "Jenter:\nIda Berg\nGutter\nOla Martin Ås\nGruppe 3\nLinh Tran",
    "dates and phones": "Ida Berg 12.03.2012\nOla Martin Ås 998 87 766\nLinh Tran, 2012-01-02",
    "a platform's members": "IB\nIda Berg\nMedlem\nOÅ\nOla Martin Ås\nMedlem\nLT\nLinh Tran\nMedlem",
    "user names": "Ida Berg\tidaber\nOla Martin Ås\tolaas\nLinh Tran\tlintra",
    "parents, headed": "Elev\tForesatt\nIda Berg\tKari Berg\nOla Martin Ås\tPer Ås\nLinh Tran\tMai Tran",
}
NUMBERED = {
    "points": "1. Ida Berg\n2) Ås, Ola Martin\n14 Linh Tran",
    "tight": "1.Ida Berg\n2 - Ola Martin Ås\nNr. 14: Linh Tran",
    "a column": "1\tIda\tBerg\n2\tOla Martin\tÅs\n14\tLinh\tTran\n15\t\t",
    "headed": "Elev\tNr.\nIda Berg\t01\nOla Martin Ås\t02\nLinh Tran\t14",
    "commas": "1,Ida Berg\n2,Ola Martin Ås\n14,Linh Tran",
    "one line": "1. Ida Berg 2. Ola Martin Ås, 14. Linh Tran",
    "side by side": "1. Ida Berg\t2. Ola Martin Ås\n14. Linh Tran",
}


@pytest.mark.parametrize("how", PASTES)
def test_a_list_is_read_however_it_is_pasted(how):
    assert read_names(PASTES[how]) == [(0, name) for name in THREE]


@pytest.mark.parametrize("how", NUMBERED)
def test_a_numbered_list_keeps_its_numbers(how):
    assert read_names(NUMBERED[how]) == [*zip((1, 2, 14), THREE, strict=True)]


@pytest.mark.parametrize("text", ["3", " 1-3\n", "1 til 3", "1\n2\n3", "Nr\n1\n2\n3", "1, 2, 3"])
def test_numbers_alone(text):
    assert read_names(text) == [(1, ""), (2, ""), (3, "")]


@pytest.mark.parametrize("name", ["Page", "Side Ali", "Emma 2", "Elev 3", "Ida B."])
def test_a_name_is_not_taken_for_a_title(name):
    assert [each.name for each in read_names(f"Ola\n{name}")] == ["Ola", name]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[(" \n;;\n", "no-names"), ("Navn", "no-names"), ("201", "too-many"), ("x" * 100_001, "too-many")],
        *[("Ida Berg\tEmma Lie\nPer Moe\tKari Nes", "columns"), ("Ida\tEli\tOla\nPer\tKim\tLiv", "columns")],
        ("Ida Ola Emma Per Kari Nils", "run-together"),
    ],
    ids=range(7),
)
def test_what_is_no_list_is_refused(text, cause):
    with pytest.raises(BadInput) as refused:
        read_names(text)
    assert refused.value.faults[0].cause == f"class.{cause}"


@given(
    st.lists(
        st.sampled_from([*'\n\n\t;,"@<. 1\r\0', "Navn", "Nr", "Fornavn", "Ida", "9B"]) | st.text(max_size=2)
    )
)
def test_any_text_gives_names_or_a_refusal(pieces):
    try:
        found = read_names("".join(pieces))
    except BadInput:
        return
    assert all(
        (number or name) and name.isprintable() and len(name) <= LONGEST_NAME for number, name in found
    )


def listed(text, school_class=SchoolClass("c", "9B")):  # noqa: B008 - it is frozen.
    ids = (f"p{number}" for number in range(len(school_class.pupils) + 1, 999))
    return with_listed(school_class, read_names(text), ids)


CLASS = listed("Ida Marie Berg\nAnne-Lise Ås\nEmma Holm\nEmma Lie\nOla Dal\nOla Dal\nAndré Sæther\nAnne As")


@pytest.mark.parametrize(
    ("label", "number"),
    [
        *[
            (label, 1)
            for label in ("1", "01", "nr. 1", "IDA", " ida  marie berg", "Ida Berg", "ida b", "IdaMarie")
        ],
        *[("anne lise ås", 2), ("Annelise", 2), ("Anne As", 8), ("Emma H.", 3), ("Lie, Emma", 4)],
        *[("6", 6), ("andre", 7), ("ANDRÉSÆTHER", 7)],
        *[(label, None) for label in ("Emma", "Ola Dal", "Anne", "Idaa", "Id", "Berg", "9", "Emma K", "🙂")],
    ],
)
def test_a_pupil_is_found_only_where_there_is_no_doubt(label, number):
    assert Roll(CLASS).find(label) == (number and f"p{number}")


def test_the_likeliest_are_offered():
    roll = Roll(CLASS)
    assert [roll.likeliest(each) for each in ("Emma", "Andree", "Iida", "Zzz")] == [
        ["p3", "p4"],
        ["p7"],
        ["p1"],
        [],
    ]


def test_two_with_one_name_are_told_apart_by_number():
    assert [CLASS.called()[id] for id in ("p1", "p5", "p6")] == [
        "Ida Marie Berg",
        "Ola Dal (5)",
        "Ola Dal (6)",
    ]


def test_a_longer_list_is_pasted_over_a_shorter():
    longer = listed("Dal, Ola\nNy Elev\nola dal\nOla Dal\nEmma Lie", CLASS)
    assert longer.pupils == (*CLASS.pupils, Member("p9", 9, "Ny Elev"), Member("p10", 10, "Ola Dal"))


def test_one_row_of_a_spreadsheet_is_one_pupil():
    assert [*map(read_names, ("Ida\tBerg", "7\tIda\tBerg"))] == [[(0, "Ida Berg")], [(7, "Ida Berg")]]


@pytest.mark.parametrize("before", ["Ida\nOla\nLinh T", "3"])
def test_a_whole_list_spells_out_those_who_are_there(before):
    assert listed("\n".join(THREE), listed(before)).pupils == listed("\n".join(THREE)).pupils


def test_a_newcomer_does_not_take_over_a_first_name():
    assert [each.name for each in listed("Ida Dahl", listed("Ida\nOla")).pupils] == ["Ida", "Ola", "Ida Dahl"]


def test_numbers_can_be_given_names_later():
    assert listed("2. Ida\n3. Ola", listed("2")).pupils == (("p1", 1, ""), ("p2", 2, "Ida"), ("p3", 3, "Ola"))


def test_a_new_pupil_takes_no_number_that_meant_someone_else_and_is_nobody_no_longer():
    later = listed("Kim", answered(answered(CLASS, "9", "p1"), "kim", NOBODY))
    assert (later.pupils[-1].number, Roll(later).find("9"), Roll(later).find("Kim")) == (10, "p1", "p9")
