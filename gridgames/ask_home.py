"""An environment in which ask-cli talks to a local server, and to nothing else."""

import json
import os
from pathlib import Path

NO_CALLING_HOME = {"ASK_SHARE_USAGE": "false", "ASK_SKIP_NEW_VERSION_REMINDER": "1"}


def without_accounts() -> dict[str, str]:
    """This process's environment, less the user's keys, profiles and proxies."""
    return {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("AWS_", "ASK_", "SAM_")) and not name.lower().endswith("_proxy")
    }


def ask_environment(home: Path, url: str) -> dict[str, str]:
    """Writes a dummy profile into the scratch folder `home`. `url` takes Amazon's place."""
    token = {
        "access_token": "local",
        "refresh_token": "local",
        "token_type": "bearer",
        "expires_in": 3600,
        "expires_at": "2100-01-01T00:00:00.000Z",
    }
    # Not ASK_ACCESS_TOKEN and ASK_VENDOR_ID: beside AWS keys, they force telemetry on.
    config = {"share_usage": False, "profiles": {"default": {"vendor_id": "LOCAL", "token": token}}}
    (home / ".ask").mkdir(parents=True, exist_ok=True)
    (home / ".ask" / "cli_config").write_text(json.dumps(config), "utf-8")
    return {
        **without_accounts(),
        **NO_CALLING_HOME,
        "HOME": str(home),
        "USERPROFILE": str(home),
        "AWS_EC2_METADATA_DISABLED": "true",
        "ASK_SMAPI_SERVER_BASE_URL": url,
        "ASK_LWA_TOKEN_HOST": url,
    }
