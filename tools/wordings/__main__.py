import argparse
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from gridgames.alexa.likeness import likeness, without_raw_words
from gridgames.alexa.understanding import understanding
from gridgames.files import FileError
from gridgames.models import RAW_INTENT, locales
from gridgames.wordings.corpus import Wording, read_wordings, unseen_parts
from gridgames.wordings.speech import public_speech, recognised_speech
from gridgames.wordings.trial import Stage, StandIn, Trial, Verdict
from skillkit.speech.locales import language_of

STAND_INS: dict[str, StandIn] = {
    "word for word": understanding,
    "by likeness": likeness,
    "no raw words": without_raw_words,
}
_OPPOSITES = {"yes": "no", "no": "yes"}
_COLUMNS = ("Understood", "Did you mean", "Harmful", "Yes for no, or no for yes", "As raw words")


def row(name: str, stand_in: str, trials: list[Trial], stage: Stage) -> str:
    verdicts, total = Counter(trial.verdict for trial in trials), len(trials)
    counts = (
        *(verdicts[each] for each in (Verdict.UNDERSTOOD, Verdict.ASKED, Verdict.HARMFUL)),
        sum(_is_opposite(trial, stage) for trial in trials),
        sum(trial.outcome.intent == RAW_INTENT for trial in trials),
    )
    shares = " | ".join(f"{count / max(total, 1):.1%} ({count})" for count in counts)
    return f"| {name} | {stand_in} | {total} | {shares} |"


def _is_opposite(trial: Trial, stage: Stage) -> bool:
    opposite = _OPPOSITES.get(trial.wording.meaning)
    if not opposite or trial.verdict is Verdict.UNDERSTOOD:
        return False
    return (
        stage.judge(trial.wording._replace(meaning=opposite), trial.outcome) is Verdict.UNDERSTOOD
    )


def failure(trial: Trial) -> str:
    (situation, meaning, said, _), verdict, outcome = trial
    reply = outcome.speech[:60] or "(closed)"
    return f"{verdict.name}: {situation} | {meaning} | {said} > {outcome.intent}: {reply}"


def _parts(options: argparse.Namespace) -> dict[str, list[Wording]]:
    if options.speech:
        kinds = public_speech(options.speech)
        answers = {"yes and no": kinds.pop("yes") + kinds.pop("no")}
        return answers | kinds | {"recognised": recognised_speech(options.speech)}
    if options.files:
        return {str(path): read_wordings(path) for path in options.files}
    return {
        language: [wording for path in unseen_parts(language) for wording in read_wordings(path)]
        for language in ([options.language] if options.language else _languages())
    }


def _languages() -> list[str]:
    return list(dict.fromkeys(map(language_of, locales())))


def main() -> None:
    parser = argparse.ArgumentParser("tools.wordings", description="Measure what is understood.")
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="default: the unseen parts"
    )
    parser.add_argument("--language", choices=_languages(), help="default: all")
    parser.add_argument("--stand-in", choices=STAND_INS, help="default: all")
    parser.add_argument(
        "--speech", type=Path, metavar="FOLDER", help="play its public.tsv and recognised.tsv"
    )
    parser.add_argument("--failures", action="store_true", help="list what was not understood")
    options = parser.parse_args()
    if options.failures and not (options.files or options.speech):
        parser.error("name the files: a part whose failures have been read is no longer unseen")
    try:
        parts = _parts(options)
    except FileError as problem:
        sys.exit(str(problem))
    print(f"| Part | Stand-in | Tried | {' | '.join(_COLUMNS)} |")
    print("|---" * (len(_COLUMNS) + 3) + "|")
    failures: list[Trial] = []
    with TemporaryDirectory() as folder:
        stage = Stage(Path(folder))
        for name in [options.stand_in] if options.stand_in else STAND_INS:
            for part, wordings in parts.items():
                trials = [stage.play(wording, STAND_INS[name]) for wording in wordings]
                print(row(part, name, trials, stage), flush=True)
                failures += [trial for trial in trials if trial.verdict is not Verdict.UNDERSTOOD]
    if options.failures:
        print("", *map(failure, failures), sep="\n")


if __name__ == "__main__":
    main()
