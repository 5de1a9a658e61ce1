"""Storage for a handler run off Lambda with no tables: it plays, and says it is not saving."""

from typing import NoReturn

from ask_sdk_core.attributes_manager import AbstractPersistenceAdapter

from skillkit.storage.shelf import Unavailable


class Nowhere(AbstractPersistenceAdapter):
    @property
    def adapter(self) -> AbstractPersistenceAdapter:
        return self

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise Unavailable("SAVES_TABLE and RECORDS_TABLE are not set")

    read = swap = delete = add_count = read_counts = _refuse
    get_attributes = save_attributes = delete_attributes = _refuse
