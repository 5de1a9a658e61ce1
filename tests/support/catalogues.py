from gridgames.skills import SKILLS
from skillkit.speech import catalogue


def wordings(skill):
    """Every variant, plural and length of everything that the skill can say."""

    def forms(entry):
        if isinstance(entry, str):
            return [entry]
        return [
            form
            for each in (entry.values() if isinstance(entry, dict) else entry)
            for form in forms(each)
        ]

    return forms(catalogue(SKILLS[skill].package, "en"))
