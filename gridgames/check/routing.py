"""A sample of the wordings through Amazon's own choice of intent.

The utterance profiler never calls the skill. Its choice is played through the real handlers here,
in the wording's situation and on scratch storage, so nothing reaches the deployed tables.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice, zip_longest
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from gridgames.alexa.understanding import FALLBACK, understanding
from gridgames.check.subject import Finding, Result, Subject
from gridgames.deploy.smapi import Json, SignedOut
from gridgames.deploy.target import DeployError
from gridgames.wordings.corpus import Wording, read_wordings, tuned_parts
from gridgames.wordings.trial import Stage, Verdict
from skillkit.alexa.envelope import ENDED, INTENT, dig

# A model that understands nothing does no harm either.
_LEAST_UNDERSTOOD = 0.5
_MOST_UNANSWERED_IN_A_ROW = 3


def check_wordings(subject: Subject, count: int) -> Finding:
    verdicts: Counter[Verdict] = Counter()
    unanswered = 0
    with TemporaryDirectory(prefix="gridgames-") as folder:
        stage = Stage(Path(folder))
        chosen = list(islice(sample(subject.skill, stage, subject.language), count))
        for number, wording in enumerate(chosen, 1):
            try:
                verdicts[_try(subject, stage, wording)] += 1
                unanswered = 0
            except SignedOut:
                raise
            except DeployError as problem:
                subject.note(f'Not checked: "{wording.said}". {problem}')
                if (unanswered := unanswered + 1) == _MOST_UNANSWERED_IN_A_ROW:
                    break
            if number % 5 == 0:
                subject.note(f"{number}/{len(chosen)}")
    return _finding(verdicts, len(chosen))


def sample(skill: str, stage: Stage, language: str) -> Iterator[Wording]:
    """One from each situation in turn, always in the same order.

    Only those that are understood locally, so that a difference is down to Amazon's choice.
    """
    alexa = understanding(skill, language)
    by_situation: defaultdict[str, dict[str, Wording]] = defaultdict(dict)
    for wording in (each for part in tuned_parts(language) for each in read_wordings(part)):
        if wording.skill == skill and not wording.is_opening:
            by_situation[wording.situation][wording.said] = wording
    shuffled = [Random(0).sample([*each.values()], len(each)) for each in by_situation.values()]
    for wording in (each for turn in zip_longest(*shuffled) for each in turn if each):
        # The profiler takes speech as it is recognised: no punctuation, and numbers in words.
        spoken = wording._replace(said=" ".join(alexa.spoken(wording.said)))
        is_speech = spoken.said and not any(map(str.isdigit, spoken.said))
        if is_speech and stage.play(spoken, understanding).verdict is Verdict.UNDERSTOOD:
            yield spoken


def _try(subject: Subject, stage: Stage, wording: Wording) -> Verdict:
    profile = subject.smapi.read(
        "profile-nlu", skill_id=subject.skill_id, locale=subject.locale, utterance=wording.said
    )
    request = _request(profile, subject)
    _, verdict, outcome = stage.play_request(wording, request)
    # These wordings need no "did you mean" locally, so here it counts as a miss.
    verdict = Verdict.MISSED if verdict is Verdict.ASKED else verdict
    if verdict is not Verdict.UNDERSTOOD:
        slots = dig(request, "intent", "slots", kind=dict)
        filled = "".join(f' {name}="{v}"' for name in slots if (v := dig(slots, name, "value")))
        subject.note(
            f'{verdict.name.capitalize()}: "{wording.said}" ({wording.situation}, meaning '
            f"{wording.meaning}) > {outcome.intent or 'exit'}{filled} > "
            f"{outcome.speech[:60] or '(closed)'}"
        )
    return verdict


def _request(profile: Json, subject: Subject) -> Json:
    """What Alexa would send the skill, given what her profiler made of a wording."""
    if not profile:
        raise DeployError("Amazon's answer was empty.")
    if profile.get("sessionEnded"):
        return {"type": ENDED, "reason": "USER_INITIATED"}
    name = dig(profile, "selectedIntent", "name") or FALLBACK
    if name not in understanding(subject.skill, subject.language).slots:
        raise DeployError(f"Amazon chose {name}, which this copy's model lacks. Deploy it again.")
    slots = dig(profile, "selectedIntent", "slots", kind=dict)
    for slot in slots.values():
        for authority in dig(slot, "resolutions", "resolutionsPerAuthority", kind=list):
            # The profiler lists bare values, where a request wraps each.
            values = dig(authority, "values", kind=list)
            authority["values"] = [{"value": dig(v, "value", kind=dict) or v} for v in values]
    return {"type": INTENT, "intent": {"name": name, "slots": slots}}


def _finding(verdicts: Counter[Verdict], wanted: int) -> Finding:
    tried = verdicts.total()
    kinds = Verdict.UNDERSTOOD, Verdict.MISSED, Verdict.HARMFUL
    counts = ", ".join(f"{verdicts[verdict]} {verdict.name.lower()}" for verdict in kinds)
    summary = f"{counts}, of {wanted}"
    if verdicts[Verdict.HARMFUL]:
        return Finding(Result.FAILED, summary)
    if tried < wanted or not tried:
        return Finding(Result.NOT_CHECKED, summary)
    if verdicts[Verdict.UNDERSTOOD] < _LEAST_UNDERSTOOD * tried:
        return Finding(Result.FAILED, f"{summary}: fewer than half were understood")
    return Finding(Result.PASSED, summary)
