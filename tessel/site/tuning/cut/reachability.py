"""Decides what stays in the WebAssembly, and checks that it needs nothing that goes.

A function stays if JavaScript uses it, if it has a slot in the table, or if one that stays calls
it. The exception is the slots and the data of the removed parts, which are their own. A part's
edges are not exact, so these stay too if code near them mentions their number, even by chance.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from tessel.site.tuning.cut.layout import Layout
from tessel.site.tuning.cut.wasm import CutError, references


class Reachability:
    def __init__(self, layout: Layout, modules: set[str], entry_points: Iterable[int]) -> None:
        self._layout, self._wasm = layout, layout.wasm
        self._removed = {at for at, part in enumerate(layout.parts) if part.module in modules}
        self.functions: set[int] = set()
        # Each slot and each span of memory that is to go, with the parts that are near it.
        self._slots = dict(self._own_slots())
        self.spans = dict(self._own_spans(layout.variables) + self._own_spans(layout.docstrings))
        self._variables = {
            range(start, end): part
            for (part, start), (_, end) in pairwise(
                [*layout.variables.items(), (0, len(self._wasm.memory))]
            )
        }

        gone = {*self._slots, *(entry.slot for entry in layout.entries if entry.name in modules)}
        self._mentioned: list[int] = []
        for span in self._variables.keys() - self.spans:
            self._read(span)
        self._keep([*entry_points, *(to for at, to in self._wasm.table.items() if at not in gone)])
        self._check()
        while self._mentioned:
            self._keep([self._mentioned.pop()])

    def _own_slots(self) -> Iterator[tuple[int, range]]:
        layout = self._layout
        for slot, function in self._wasm.table.items():
            part = layout.part_of(function)
            if part in self._removed and not layout.is_shared(function):
                before = max((at for at in layout.middle_slots if at < part), default=part)
                after = min((at for at in layout.middle_slots if at > part), default=part)
                if layout.middle_slots[before] < slot < layout.middle_slots[after]:
                    yield slot, range(part, after + 1)

    def _own_spans(self, landmarks: dict[int, int]) -> list[tuple[range, range]]:
        return [
            (range(start, end), range(part, after + 1))
            for (part, start), (after, end) in pairwise(landmarks.items())
            if self._removed.issuperset(range(part, after))
        ]

    def _keep(self, functions: list[int]) -> None:
        """With all that they call."""
        while functions:
            if (function := functions.pop()) not in self.functions:
                self.functions.add(function)
                calls, numbers = references(self._wasm.bodies[function])
                functions += calls
                self._notice(numbers, self._layout.part_of(function))

    def _read(self, span: range) -> None:
        """Only variables hold pointers."""
        if span in self._variables:
            self._notice(set(map(self._wasm.word, span[::4])), self._variables[span])

    def _notice(self, numbers: set[int], part: int) -> None:
        near_slots = (slot for slot in numbers if part in self._slots.get(slot, ()))
        self._mentioned += (self._wasm.table[slot] for slot in near_slots)
        for span in list(self.spans):
            if part in self.spans.get(span, ()) and any(number in span for number in numbers):
                del self.spans[span]
                self._read(span)

    def _check(self) -> None:
        layout = self._layout
        for function in sorted(self.functions & layout.names.keys()):
            if layout.part_of(function) in self._removed and not layout.is_shared(function):
                raise CutError(f"code that is kept calls {layout.names[function][0]}")
