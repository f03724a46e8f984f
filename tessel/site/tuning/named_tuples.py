"""Runs inside the tuned library, and makes a named tuple's class quicker to create.

`collections.namedtuple` compiles a constructor for each class with `eval`, and the start creates
about a hundred. Constructors with as many fields differ only in their arguments' names, so here
each length is compiled once and then renamed.

Remove this when `namedtuple` no longer calls `eval`.
"""

import collections
from types import CodeType, FunctionType

_by_length: dict[int, CodeType] = {}


def constructor(source: str, namespace: dict[str, object]) -> FunctionType:
    """What `eval` makes of `lambda _cls, a, b: _tuple_new(_cls, (a, b))`."""
    names = tuple(source.removeprefix("lambda").partition(":")[0].replace(",", " ").split())
    if len(names) not in _by_length:
        _by_length[len(names)] = eval(source, namespace).__code__
    return FunctionType(_by_length[len(names)].replace(co_varnames=names), namespace)


if __name__ == "named_tuples":
    vars(collections)["eval"] = constructor
