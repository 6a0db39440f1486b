"""Results that took long, kept in memory for all threads."""

from collections.abc import Callable, Hashable
from threading import Condition
from typing import Generic, TypeVar

from cachetools import LRUCache, cached

from kockice.home import number_in

Result = TypeVar("Result")


def within_room(size: int) -> int:
    """So many bytes, or the megabytes that KOCKICE_ROOM allows for one table or one `Memory`."""
    return min(size, int(number_in("KOCKICE_ROOM", 0) * 2**20) or size)


class Memory(Generic[Result]):
    """The longest unused make room. Unlike `lru_cache`, it can be asked without working."""

    def __init__(self, most: int, size_of: Callable[[Result], int] = lambda _: 1) -> None:
        """The newest two stay, whatever their size."""
        most, self._changed = within_room(most), Condition()
        self._results = LRUCache[Hashable, Result](most, lambda it: min(size_of(it), most / 2))
        self._made = cached(self._results, lambda key, _: key, condition=self._changed)(_call)

    def made(self, key: Hashable, make: Callable[[], Result]) -> Result:
        """Threads that want the same result share the work."""
        result: Result = self._made(key, make)
        return result

    def known(
        self, key: Hashable, load: Callable[[], Result | None] | None = None
    ) -> Result | None:
        """The result if it is here or can be loaded, without waiting for one that is being made."""
        with self._changed:
            result = self._results.get(key)
        if result is None and load and (result := load()) is not None:
            self.keep(key, result)
        return result

    def keep(self, key: Hashable, result: Result) -> None:
        with self._changed:
            self._results[key] = result

    def all(self) -> dict[Hashable, Result]:
        with self._changed:
            return dict(self._results)


def _call(_: Hashable, make: Callable[[], Result]) -> Result:
    return make()
