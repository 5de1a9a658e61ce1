import argparse
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from gridgames.alexa.likeness import likeness
from gridgames.alexa.understanding import understanding
from gridgames.files import FileError
from gridgames.models import RAW_INTENT, locales
from gridgames.wordings.corpus import read_wordings, unseen_parts
from gridgames.wordings.trial import Stage, StandIn, Trial, Verdict
from skillkit.speech.locales import language_of

STAND_INS: dict[str, StandIn] = {"word for word": understanding, "by likeness": likeness}


def row(name: str, stand_in: str, trials: list[Trial]) -> str:
    verdicts, total = Counter(trial.verdict for trial in trials), len(trials)
    raw = sum(trial.outcome.intent == RAW_INTENT for trial in trials)
    counts = (verdicts[Verdict.UNDERSTOOD], verdicts[Verdict.HARMFUL], raw)
    shares = " | ".join(f"{count / max(total, 1):.1%} ({count})" for count in counts)
    return f"| {name} | {stand_in} | {total} | {shares} |"


def failure(trial: Trial) -> str:
    (situation, meaning, said, _), verdict, outcome = trial
    reply = outcome.speech[:60] or "(closed)"
    return f"{verdict.name}: {situation} | {meaning} | {said} > {outcome.intent}: {reply}"


def main() -> None:
    parser = argparse.ArgumentParser("tools.wordings", description="Measure what is understood.")
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="default: the unseen parts"
    )
    parser.add_argument("--language", default="en", choices=sorted({*map(language_of, locales())}))
    parser.add_argument("--failures", action="store_true", help="list what was not understood")
    parser.add_argument("--stand-in", choices=STAND_INS, help="default: both")
    options = parser.parse_args()
    if options.failures and not options.files:
        parser.error("name the files: a part whose failures have been read is no longer unseen")
    try:
        paths = options.files or unseen_parts(options.language)
        files = [(path.stem, read_wordings(path)) for path in paths]
    except FileError as problem:
        sys.exit(str(problem))
    print("| Part | Stand-in | Wordings | Understood | Harmful | Sent as raw words |")
    print("|---|---|---|---|---|---|")
    failures: list[Trial] = []
    with TemporaryDirectory() as folder:
        stage = Stage(Path(folder))
        for name in [options.stand_in] if options.stand_in else STAND_INS:
            everything: list[Trial] = []
            for part, wordings in files:
                trials = [stage.play(wording, STAND_INS[name]) for wording in wordings]
                print(row(part, name, trials), flush=True)
                everything += trials
            if len(files) > 1:
                print(row("all", name, everything))
            failures += [trial for trial in everything if trial.verdict is not Verdict.UNDERSTOOD]
    if options.failures:
        print("", *map(failure, failures), sep="\n")


if __name__ == "__main__":
    main()
