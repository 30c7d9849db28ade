"""Compares JSON with the release's, with no word of the Python classes, which are free to move and be renamed."""

from msgspec import inspect


def shape_of(kind):
    """Returns a path for each value that the type can store, such as `attacks[].name`.

    `[]` is any item of a list, `{}` is any value of a mapping, and `[1:team_id]` is the second place of a named tuple.
    A value that is one of a few words has them listed after `=`.
    """
    return sorted({path.removeprefix(".") for path in _paths(inspect.type_info(kind), "")})


def _paths(kind, path):
    if isinstance(kind, inspect.NamedTupleType):
        for place, field in enumerate(kind.fields):
            yield from _paths(field.type, f"{path}[{place}:{field.name}]")
    elif isinstance(kind, inspect.DataclassType | inspect.StructType | inspect.TypedDictType):
        for field in kind.fields:
            yield from _paths(field.type, f"{path}.{field.encode_name}")
    elif isinstance(kind, inspect.TupleType):
        for place, item in enumerate(kind.item_types):
            yield from _paths(item, f"{path}[{place}]")
    elif isinstance(kind, inspect.CollectionType):
        yield from _paths(kind.item_type, f"{path}[]")
    elif isinstance(kind, inspect.DictType):
        yield from _paths(kind.value_type, f"{path}{{}}")
    elif isinstance(kind, inspect.UnionType):
        for member in kind.types:
            if not isinstance(member, inspect.NoneType):
                yield from _paths(member, path)
    elif isinstance(kind, inspect.Metadata):
        yield from _paths(kind.type, path)
    elif isinstance(kind, inspect.LiteralType):
        yield from (f"{path}={word}" for word in kind.values)
    elif isinstance(kind, inspect.EnumType):
        yield from (f"{path}={member.value}" for member in kind.cls)
    else:
        yield path


def assert_holds(now, released, where="the value"):
    """Asserts that JSON has all that it had in the release.

    An object may have gained keys, and a named tuple empty places at its end.
    """
    if isinstance(released, dict):
        for key in released:
            assert key in now, f"{where} has lost {key}"
            assert_holds(now[key], released[key], f"{where}.{key}")
    elif isinstance(released, list):
        assert len(now) >= len(released), where
        assert all(gained is None for gained in now[len(released) :]), where
        for place, item in enumerate(released):
            assert_holds(now[place], item, f"{where}[{place}]")
    else:
        assert now == released, where
