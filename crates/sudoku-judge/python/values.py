"""Writes a value. It is shortened only in ways that lose nothing, or that say what is left out."""

from __future__ import annotations

import types
from collections import Counter, deque
from collections.abc import Iterator
from typing import Any

from picking import MODULE

MOST_VALUES = 3000
DEEPEST = 5
# So many equal entries are written once.
FEWEST_TO_GROUP = 4
LISTS = (list, deque, bytearray)
CHANGEABLE = (*LISTS, set, dict)


def is_own_object(value: object) -> bool:
    return type(value).__module__ == MODULE and not isinstance(value, (*CHANGEABLE, tuple))


def is_changeable(value: object) -> bool:
    return isinstance(value, CHANGEABLE) or is_own_object(value)


def is_data(value: object) -> bool:
    is_code = isinstance(value, (types.ModuleType, staticmethod, classmethod, property, Iterator))
    return not callable(value) and not is_code


def attributes(value: object) -> dict[str, object]:
    """Those of its class too, where a table may have been kept by mistake."""
    everything = {**vars(type(value)), **getattr(value, "__dict__", {})}
    for name, slot in list(everything.items()):
        if isinstance(slot, types.MemberDescriptorType):
            # One that is not set counts as code, and so is not shown.
            everything[name] = getattr(value, name, attributes)
    return {name: it for name, it in everything.items() if name[:2] != "__" and is_data(it)}


class Writer:
    """Writes one variable. It never calls the `repr` of a learner's own class."""

    def __init__(self, is_mask: bool) -> None:
        self.is_mask = is_mask
        self.values_left = MOST_VALUES

    def value(self, value: Any, depth: int = 0) -> str:
        kind = type(value).__name__
        if type(value) is int:
            return as_bits(value) if self.is_mask and value > 0 else as_number(value)
        if is_own_object(value):
            value = attributes(value)
            if self.has_room_for(len(value), depth):
                fields = (f"{name}={self.value(it, depth + 1)}" for name, it in value.items())
                return f"{kind}({', '.join(fields)})"
        elif isinstance(value, (*CHANGEABLE, tuple, frozenset)):
            if self.has_room_for(len(value), depth):
                text = self.collection(value, depth + 1)
                return text if type(value) in (list, dict, set, tuple) else f"{kind}({text})"
        elif hasattr(value, "tolist"):
            # The `repr` of a numpy array leaves out what is in the middle.
            if getattr(value, "size", 0) <= self.values_left:
                plain = value.tolist()
                text = self.value(plain, depth)
                return f"{kind}({text})" if isinstance(plain, list) else text
        else:
            return repr(value)
        return f"<a {kind}, left out>"

    def has_room_for(self, values: int, depth: int) -> bool:
        has_room = depth < DEEPEST and values <= self.values_left
        self.values_left -= values if has_room else 0
        return has_room

    def key(self, value: Any, depth: int) -> str:
        """A key or a member, which is never a mask."""
        is_mask, self.is_mask = self.is_mask, False
        text = self.value(value, depth)
        self.is_mask = is_mask
        return text

    def collection(self, value: Any, depth: int) -> str:
        if isinstance(value, dict):
            entries = [(self.key(key, depth), it) for key, it in dict.items(value)]
            return self.dictionary(self.texts(entries, depth))
        if isinstance(value, (set, frozenset)):
            members = ", ".join(sorted(self.key(it, depth) for it in value))
            return f"{{{members}}}" if members else "set()"
        if isinstance(value, tuple):
            items = ", ".join(self.value(it, depth) for it in value)
            return f"({items},)" if len(value) == 1 else f"({items})"
        if len(value) > 1 and is_changeable(value[0]) and all(it is value[0] for it in value):
            kind = type(value[0]).__name__
            return f"[{len(value)} times the same {kind}: {self.value(value[0], depth)}]"
        return self.sequence(self.texts([(str(at), it) for at, it in enumerate(value)], depth))

    def texts(self, entries: list[tuple[str, Any]], depth: int) -> list[tuple[str, str]]:
        """Each key with its value as text. One object in two places is pointed out."""
        texts, first_keys = [], dict[int, str]()
        for key, value in entries:
            if is_changeable(value) and id(value) in first_keys:
                texts.append((key, f"the same {type(value).__name__} as [{first_keys[id(value)]}]"))
            else:
                first_keys[id(value)] = key
                texts.append((key, self.value(value, depth)))
        return texts

    def sequence(self, texts: list[tuple[str, str]]) -> str:
        whole = ", ".join(text for _, text in texts)
        usual, others = split_off_the_usual(texts)
        if usual is None:
            return f"[{whole}]"
        rest = f"all {len(texts) - len(others)}{' others' if others else ' are'} {usual}"
        return f"[{min(whole, ', '.join([*others, rest]), key=len)}]"

    def dictionary(self, texts: list[tuple[str, str]]) -> str:
        usual, others = split_off_the_usual(texts)
        if usual is not None:
            others.append(
                f"each of ({', '.join(k for k, text in texts if text == usual)}): {usual}"
            )
        return f"{{{', '.join(others)}}}"


def split_off_the_usual(texts: list[tuple[str, str]]) -> tuple[str | None, list[str]]:
    """The text that many entries have, if any, and the other entries with their keys."""
    # Two values that are left out need not be equal.
    counts = Counter(text for _, text in texts if "left out>" not in text)
    usual = next((text for text, count in counts.most_common(1) if count >= FEWEST_TO_GROUP), None)
    return usual, [f"{key}: {text}" for key, text in texts if text != usual]


def as_number(number: int) -> str:
    bits = number.bit_length()
    return str(number) if bits <= 1000 else f"<a number of {bits} bits, left out>"


def as_bits(mask: int) -> str:
    if mask < 1 << 16:
        return f"{mask:#b}"
    if mask.bit_length() > 1000:
        return as_number(mask)
    return f"bits({', '.join(str(at) for at in range(mask.bit_length()) if mask >> at & 1)})"
