"""A smoke replay through Amazon's simulator, to the deployed function and its tables.

It is said a sentence at a time. `ask dialog` would neither wait out throttling nor begin a new
conversation, and nothing more should be said once a turn has gone wrong.

The simulator often fails to resolve a sentence for a sound skill. That is no verdict on the skill.
"""

from functools import partial

from gridgames.alexa.understanding import understanding
from gridgames.check.subject import Finding, Result, Subject
from gridgames.deploy.smapi import Json, is_finished
from gridgames.deploy.target import ENGLISH, DeployError
from gridgames.project import shipped
from gridgames.replay import Replay, fault_in, read_replay, speech_in, was_missed
from skillkit.alexa.envelope import dig

_POLLS = 20
_TRIES = 3
_UNRESOLVED = "did not resolve to any intent"


def check_smoke(subject: Subject) -> Finding:
    replay = read_replay(shipped("replays") / f"{subject.skill}-smoke.json")
    if replay.seed is not None:
        raise DeployError("Its replay has a seed, so it is a game, which could post a score.")
    if subject.language != ENGLISH:
        subject.note(f"The replay is English, so it is said in {replay.locale}.")
        subject = subject._replace(locale=replay.locale)
    usual = understanding(subject.skill, subject.language).invocation
    name = subject.target.invocation_name(usual)
    replay = replay.renamed(usual, name)
    # Each try begins again, since an unresolved sentence may have ended the conversation.
    for _ in range(_TRIES - 1):
        if (finding := _said(subject, replay, name)).result is not Result.NOT_CHECKED:
            return finding
        subject.note("Amazon's simulator did not resolve that; starting again")
    return _said(subject, replay, name)


def _said(subject: Subject, replay: Replay, name: str) -> Finding:
    sentences = replay.sentences
    for number, sentence in enumerate(sentences, 1):
        turn = _simulated(subject, sentence, opens=name in sentence)
        subject.note(f'{number}/{len(sentences)} "{sentence}" > {speech_in(turn)[:60]}')
        if _UNRESOLVED in dig(turn, "result", "error", "message"):
            return Finding(
                Result.NOT_CHECKED,
                f'Amazon\'s simulator did not resolve "{sentence}", as it often fails to for a '
                "sound skill. Say it on an Echo, or on the console's Test tab.",
            )
        if fault := fault_in(subject.skill, turn):
            return Finding(Result.FAILED, f'"{sentence}" failed: {fault}')
        if was_missed(turn):
            return Finding(Result.FAILED, f'"{sentence}" was not understood')
        if fault := replay.unmet(subject.skill, number - 1, speech_in(turn)):
            return Finding(Result.FAILED, f'"{sentence}" failed: {fault}')
    return Finding(Result.PASSED, f"{len(sentences)} turns answered")


def _simulated(subject: Subject, sentence: str, opens: bool) -> Json:
    smapi, skill_id = subject.smapi, subject.skill_id
    command = smapi.command(
        "simulate-skill",
        skill_id=skill_id,
        device_locale=subject.locale,
        input_content=sentence,
        session_mode="FORCE_NEW_SESSION" if opens else "DEFAULT",
    )
    if is_finished(turn := smapi.start(command)):
        return turn
    if not (started := dig(turn, "id")):
        raise DeployError(f'Amazon gave the turn "{sentence}" no id.')
    read = partial(smapi.read, "get-skill-simulation", skill_id=skill_id, simulation_id=started)
    return smapi.wait_for(f'the turn "{sentence}"', read, _POLLS)
