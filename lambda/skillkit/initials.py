"""Initials are heard by strangers, so some triples are refused."""

LENGTH = 3

_OFFENSIVE = frozenset(
    """
    ASS AZZ CNT COC COK COQ CUM DCK DIC DIK DIX DYK FAG FCK FGT FKU FUC FUK FUQ FUX GOK HOE JAP
    JEW JIZ KKK KYK KYS NAZ NGA NGR NIG NZI PIS POO SEX SHT SLT SOB SUK TIT TWT VAG WOG WOP
    WTF XXX
    """.split()  # noqa: SIM905 - a list would take a line for each
)


def is_offensive(initials: str) -> bool:
    return initials in _OFFENSIVE
