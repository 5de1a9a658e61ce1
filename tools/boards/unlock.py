"""`python -m tools.boards.unlock DIR`: opens every level to the player of `play --data-dir DIR`."""

from pathlib import Path

import typer
from msgspec.structs import replace

from gridgames.alexa.device import Device
from gridgames.alexa.envelopes import Setting
from gridgames.inspecting import Stored
from gridgames.options import local_skill, local_storage
from prehistoric_escape.courses import EXPEDITION_LENGTH
from prehistoric_escape.progress import Progress
from skillkit import Result
from skillkit.model.household import Household

SKILL = "prehistoric-escape"


def unlock(data_dir: Path) -> None:
    """Give the first player a star for each level but the last."""
    storage = local_storage(SKILL, data_dir, None)
    device = Device(SKILL, local_skill(SKILL, storage, None), Setting("player"))
    device.open()

    def with_stars(household: Household) -> Household:
        player, stars = household.players[0], Progress((1,) * (EXPEDITION_LENGTH - 1))
        profile = player.profile.after(Result(is_sequel=True, gain=stars))
        return household.with_player(replace(player, profile=profile))

    Stored(SKILL, storage).change_household(device, with_stars)
    typer.echo(f"Levels 1 to {EXPEDITION_LENGTH} are open in {data_dir}.")


if __name__ == "__main__":
    typer.run(unlock)
