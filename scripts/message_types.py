"""Write the browser's types from the server's messages. With --check, fail if they are out of date."""

import inspect
import json
import pkgutil
import sys
import textwrap
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import chipgame

TARGET = Path(__file__).parents[1] / "static" / "shared" / "messages.d.ts"
HEADING = "// What the server sends. `make types` writes this file from its TypedDicts, so do not edit it.\n"

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", Any: "unknown"}


def messages() -> list[type]:
    names = (found.name for found in pkgutil.walk_packages(chipgame.__path__, "chipgame."))
    modules = [import_module(name) for name in names if not name.endswith("__main__")]
    found = {each for module in modules for each in vars(module).values() if is_typeddict(each)}
    return sorted((each for each in found if each.__name__.endswith("Json")), key=browser_name)


def browser_name(message: type) -> str:
    return message.__name__.removesuffix("Json")


def spelled(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        return browser_name(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, sorted(parts)))
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(spelled, parts)))
    if origin is list or (origin is tuple and parts[-1] is ...):
        item = spelled(parts[0])
        return f"({item})[]" if "|" in item else f"{item}[]"
    if origin is tuple:
        return f"[{', '.join(map(spelled, parts))}]"
    if origin is dict:
        return f"Record<{spelled(parts[0])}, {spelled(parts[1])}>"
    return _PLAIN[hint]


def declared(message: Any) -> str:
    about = textwrap.wrap(" ".join(inspect.cleandoc(message.__doc__ or "").split()), 112)
    comment = ["/** " + "\n * ".join(about) + " */"] if about else []
    fields = [
        f"  {name}{'' if name in message.__required_keys__ else '?'}: {spelled(hint)};"
        for name, hint in sorted(get_type_hints(message).items())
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
