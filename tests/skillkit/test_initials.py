import shutil

import pytest

from skillkit.speech import offensive
from skillkit.speech.offensive import _triples, is_offensive


@pytest.mark.parametrize("triple", ["ASS", "AZS", "FCK", "FKC", "FVK", "KNT", "NGR", "SHT", "TYT"])
def test_a_disguise_is_refused(triple):
    assert is_offensive(triple)


@pytest.mark.parametrize("triple", ["ABC", "SAM", "JAY", "KAY", "DEE", "TEN", "SIX", "OFF", "CCC"])
def test_ordinary_initials_pass(triple):
    assert not is_offensive(triple)


def test_one_languages_refusals_apply_to_all(tmp_path, monkeypatch):
    shutil.copytree(offensive.SHARED / "languages", tmp_path / "languages")
    (tmp_path / "languages/zz").mkdir()
    listed = 'vowels = "O"\nalike = ["BP"]\nwords = "BLOB"\ntriples = ""'
    (tmp_path / "languages/zz/refused.toml").write_text(listed)
    monkeypatch.setattr(offensive, "SHARED", tmp_path)
    monkeypatch.setattr(offensive, "_refused", offensive._refused.__wrapped__)
    assert is_offensive("PLB") and is_offensive("ASS") and not is_offensive("BLO")


def test_the_owner_may_list_them_in_lower_case_and_with_commas():
    listed = {"vowels": "AEIOU", "alike": [], "words": "gloom", "triples": "abc, Xyz"}
    assert set(_triples(listed)) == {"GLM", "GML", "ABC", "XYZ"}
