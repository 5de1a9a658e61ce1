"""Times of day, as Amazon's slot gives them and as players say them."""

import pytest

from gridgames.skills import SKILLS
from skillkit.hearing.parsing.lexicon import lexicon
from skillkit.hearing.times import read_time
from tests.support.playing import TREK

SAID = {
    "en": """07:00=7:00|00:05=0:05|12:00=12:00|23:59=23:59|MO=8:00|AF=15:00|EV=19:00|NI=21:00
        |seven=7:00|six=18:00|half past six=18:30|half six in the morning=6:30|730=7:30|7pm=19:00
        |seven thirty five p. m.=19:35|seven oh five=7:05|a quarter to one=12:45|noon=12:00
        |twenty five to eight in the evening=19:35|quarter to twelve in the morning=11:45
        |twelve a.m.=0:00|twelve p.m.=12:00|midnight=0:00|one at night=1:00|ten past noon=12:10
        |nineteen thirty=19:30|six o'clock=18:00|seven no eight=8:00|eight not seven=8:00""",
    "de": """um halb acht=7:30|halb acht abends=19:30|viertel vor sieben abends=18:45|ein Uhr=13:00
        |neunzehn Uhr dreißig=19:30|fünf nach halb acht=7:35|fünf vor halb acht=7:25|mittags=12:00
        |dreiviertel acht=7:45|einundzwanzig Uhr fünfundvierzig=21:45|um sechs Uhr früh=6:00
        |zwanzig Uhr fünf=20:05|um eins mittags=13:00|halb eins=12:30|um Mitternacht=0:00
        |am Nachmittag=15:00|nicht sieben sondern acht=8:00""",
    "es": """a las siete y media de la tarde=19:30|a la una menos cuarto=12:45|a mediodía=12:00
        |a las ocho y veinte=8:20|ocho treinta y cinco=8:35|un cuarto para las ocho=7:45
        |a las nueve de la noche=21:00|a las seis de la mañana=6:00|a las veinte y diez=20:10
        |a las ocho y veinticinco=8:25|a las doce del mediodía=12:00|por la mañana=8:00""",
    "fr": """à sept heures et demie du soir=19:30|dix-neuf heures trente=19:30|19h30=19:30
        |une heure moins le quart=12:45|vingt et une heures=21:00|midi et quart=12:15|minuit=0:00
        |sept heures quarante-cinq=7:45|trois heures de l'après-midi=15:00|vingt heures cinq=20:05
        |dix heures sept=10:07|huit heures moins dix=7:50""",
    "it": """alle sette di sera=19:00|alle sette e mezza=7:30|all'una=13:00|a mezzogiorno=12:00
        |alle otto meno un quarto=7:45|alle venti e cinque=20:05|alle ventuno=21:00
        |alle sei e tre quarti del mattino=6:45|alle otto e venticinque=8:25|di sera=19:00""",
}


def read(said, language="en", asked=None, is_alone=True):
    wish = read_time(said, lexicon(SKILLS[TREK].package, language), is_alone)
    minutes = wish and wish.time(asked)
    return None if minutes is None else f"{minutes // 60}:{minutes % 60:02}"


@pytest.mark.parametrize("language", SAID)
def test_each_time_is_read(language):
    meant = dict(each.strip().split("=") for each in SAID[language].split("|"))
    assert {said: read(said, language) for said in meant} == meant


@pytest.mark.parametrize(
    "said",
    ["", "?", "no", "25:00", "27", "seven seventy", "9" * 40, "left two", "good night"],
)
def test_what_is_no_time_is_not_made_into_one(said):
    assert read(said) is None


@pytest.mark.parametrize(
    ("language", "said", "meant"),
    [
        ("en", "remind me in ten minutes", None),
        ("en", "I am forgetful so remind me at six", "18:00"),
        ("de", "stell eine Erinnerung um halb acht", "7:30"),
        ("es", "pon un recordatorio para las ocho", "8:00"),
        ("fr", "mets un rappel à huit heures", "8:00"),
        ("fr", "je voudrais un rappel", None),
        ("it", "metti un promemoria alle otto", "8:00"),
    ],
)
def test_a_time_inside_a_request(language, said, meant):
    assert read(said, language, is_alone=False) == meant


@pytest.mark.parametrize(
    ("asked", "said", "meant"),
    [
        (7, "no in the evening", "19:00"),
        (7, "p.m.", "19:00"),
        (19, "morning", "7:00"),
        (19, "no eight", "20:00"),
        (7, "no eight", "8:00"),
        (12, "in the morning", "8:00"),
        (19, "08:00", "8:00"),
    ],
)
def test_a_correction_keeps_what_it_does_not_change(asked, said, meant):
    assert read(said, asked=asked * 60) == meant
