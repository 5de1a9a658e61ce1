"""Fixes the local Alexa's request ids, from which players' ids, dailies and club codes follow."""

from contextlib import AbstractContextManager
from functools import partial
from random import Random
from unittest.mock import patch

from gridgames.alexa import envelopes


def seeded_ids(seed: str) -> AbstractContextManager[object]:
    return patch.object(envelopes, "uuid4", partial(Random(seed).getrandbits, 128))
