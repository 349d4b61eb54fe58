"""Write the browser's types from the server's messages. With --check, fail if they are out of date."""

import inspect
import json
import pkgutil
import sys
import textwrap
from importlib import import_module
from pathlib import Path
from typing import is_typeddict

from msgspec import inspect as shapes

import chipgame

TARGET = Path(__file__).parents[1] / "static" / "shared" / "messages.d.ts"
HEADING = "// What the server sends. `make types` writes this file from its TypedDicts, so do not edit it.\n"

_PLAIN: dict[type, str] = {
    shapes.StrType: "string",
    shapes.IntType: "number",
    shapes.FloatType: "number",
    shapes.BoolType: "boolean",
    shapes.NoneType: "null",
    shapes.AnyType: "unknown",
}


def messages() -> list[type]:
    names = (found.name for found in pkgutil.walk_packages(chipgame.__path__, "chipgame."))
    modules = [import_module(name) for name in names if not name.endswith("__main__")]
    found = {each for module in modules for each in vars(module).values() if is_typeddict(each)}
    return sorted((each for each in found if each.__name__.endswith("Json")), key=browser_name)


def browser_name(message: type) -> str:
    return message.__name__.removesuffix("Json")


def spelled(shape: shapes.Type) -> str:
    match shape:
        case shapes.TypedDictType(cls=message):
            return browser_name(message)
        case shapes.LiteralType(values=values):
            return " | ".join(map(json.dumps, values))
        case shapes.UnionType(types=options):
            return " | ".join(dict.fromkeys(map(spelled, options)))
        case shapes.ListType(item_type=item) | shapes.VarTupleType(item_type=item):
            return f"({spelled(item)})[]" if "|" in spelled(item) else f"{spelled(item)}[]"
        case shapes.TupleType(item_types=items):
            return f"[{', '.join(map(spelled, items))}]"
        case shapes.DictType(key_type=key, value_type=value):
            return f"Record<{spelled(key)}, {spelled(value)}>"
    return _PLAIN[type(shape)]


def declared(message: type) -> str:
    shape = shapes.type_info(message)
    assert isinstance(shape, shapes.TypedDictType)
    about = textwrap.wrap(" ".join(inspect.cleandoc(message.__doc__ or "").split()), 112)
    comment = ["/** " + "\n * ".join(about) + " */"] if about else []
    fields = [
        f"  {field.name}{'' if field.required else '?'}: {spelled(field.type)};" for field in shape.fields
    ]
    return "\n".join([*comment, f"interface {browser_name(message)} {{", *fields, "}\n"])


def main() -> None:
    found = messages()
    names = list(map(browser_name, found))
    if twice := {name for name in names if names.count(name) > 1}:
        sys.exit(f"Two messages are called {min(twice)}Json.")
    text = "\n".join([HEADING, *map(declared, found)])
    if "--check" not in sys.argv:
        TARGET.write_text(text, encoding="utf-8")
    elif TARGET.read_text(encoding="utf-8") != text:
        sys.exit(f"{TARGET.name} is out of date. Run: make types")


if __name__ == "__main__":
    main()
