"""Tells whether any of some objects has changed, in one comparison."""

from collections import deque
from copy import copy
from types import CellType, MappingProxyType
from typing import cast

from .snapshot import fields_of, is_own_instance

CONTAINERS = (list, dict, set, deque, bytearray)


class _Slots:
    """The fields of an instance that has no `__dict__`, as they stand when it is compared."""

    def __init__(self, instance: object) -> None:
        self._instance = instance

    def __eq__(self, fields: object) -> bool:
        return fields_of(self._instance) == fields


class Watch:
    def __init__(self) -> None:
        # A copy is shallow, so its items are the very same objects, and compare at once.
        self._objects: list[object] = []
        self._copies: list[object] = []
        self._names: list[str] = []

    @staticmethod
    def of(objects: list[object]) -> Watch:
        watch = Watch()
        for each in objects:
            watch.add(each)
        return watch

    def add(self, value: object, name: str = '') -> None:
        if isinstance(value, CONTAINERS):
            container = cast('object', value)
            self._keep(container, copy(container), name)
        elif isinstance(value, CellType):
            self._keep(value, CellType(value.cell_contents), name)
        elif isinstance(value, type):
            fields: MappingProxyType[str, object] = vars(value)
            self._keep(fields, dict(fields), name)
        instance = cast('object', value)
        if is_own_instance(instance):
            self._keep(_Slots(instance), fields_of(instance), name)

    def is_unchanged(self) -> bool:
        return self._objects == self._copies

    def changed_names(self) -> list[str]:
        watched = zip(self._objects, self._copies, self._names, strict=True)
        return [name for value, before, name in watched if value != before]

    def _keep(self, value: object, before: object, name: str) -> None:
        self._objects.append(value)
        self._copies.append(before)
        self._names.append(name)
