"""Writes docs/reference.md from the registries, as list-registries prints them, and the comments of the sources.
With --check it only says whether the page is current."""

import argparse
import difflib
import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from source_comments import Entry, Member, Sources, Type

Json = dict[str, Any]

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "docs/reference.md"
SECTIONS = ("components", "parts of fields", "events", "prefabs", "commands", "systems")
TABLE_HEADS = {"events": ("Event", "In scripts", "Fields", "Meaning"), "prefabs": ("Prefab", "What it is"),
               "commands": ("Command", "What it does"), "systems": ("System", "Passes", "What it does")}
INTRODUCTION = """\
# Reference

Every component, event, prefab, command and system of the engine and its modules. Search this page for a name.
`./dev reference` writes it from the registries and from the comments in the sources, so change those and not this page.

- A **component** is headed by its name in files, scripts and the inspector. A default is written as in a JSON file,
  or for a type that no registry has, as in C++.
  Unless a field says otherwise, times are in seconds, angles in radians, and lengths in pixels in 2D and metres in 3D.
- An **event** is heard with `scene.on<Event>` in C++, and by its other name in scripts.
- A **prefab** is a class in a map, or a name for `spawn_prefab`. Its arguments are the properties of the map's object,
  and their defaults follow in brackets. Any field of a component is an argument too: `Health.max`.
- A **command** is a function in [Lisp](lisp.md), and `run_command` calls it from C++. `[THIS]` may be left out, and
  `THIS...` repeated. A command that waits can be used only where a script may wait.
"""


def row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def table(head: tuple[str, ...], rows: list[str]) -> list[str]:
    return [row(*head), "|" + "---|" * len(head), *rows, ""] if rows else []


def code(text: str) -> str:
    return f"`{text}`" if text else ""


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def anchor(heading: str) -> str:
    return "#" + re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def rounded(text: str) -> str:
    """A default that differs in 3D is marked by its last bit, which a reader need not see."""
    return re.sub(r"(?<![\w#\"])\d+\.\d+(?!\w)", lambda number: f"{float(number[0]):g}", text)


def last_type_in(member: Member) -> str:
    """That of a container's elements, or the member's own."""
    return str(re.findall(r"[A-Za-z][\w:]*", member.type.replace("std::less", ""))[-1])


def range_of(field: Json) -> str:
    low, high = field.get("min"), field.get("max")
    if low is not None and high is not None:
        return f", {low:g} to {high:g}"
    return f", at least {low:g}" if low is not None else f", at most {high:g}" if high is not None else ""


class Reference:
    def __init__(self, bundles: dict[str, Json], sources: Sources) -> None:
        self.bundles = bundles
        self.sources = sources
        self.faults: list[str] = []
        self.described: set[str] = set()
        self.parts: dict[str, tuple[Type, Json]] = {}
        self.modules: dict[str, dict[str, dict[str, list[str]]]] = defaultdict(lambda: defaultdict(dict))

    def registered(self, kind: str) -> list[Json]:
        return list({item["name"]: item for bundle in self.bundles.values() for item in bundle[kind]}.values())

    def described_type(self, name: str) -> Type | None:
        found = self.sources.resolve(name, "")
        if not found or not found.text:
            self.faults.append(f"{name} needs a /// comment")
        if found:
            self.described.add(found.name)
        return found

    def kind_of(self, shape: Json, owner: Type, member: Member | None) -> str:
        kind = str(shape["kind"])
        if kind == "choice":
            choices = ", ".join(map(code, filter(None, shape["choices"])))
            return f"`{last_type_in(member)}`: {choices}" if member and choices else choices or "integer"
        if kind == "vector":
            return f"{shape['size']} numbers"
        if "element" in shape:
            element = self.kind_of(shape["element"], owner, member)
            return {"list": f"list of {element}", "map": f"{element} by name", "optional": f"{element}, or none"}[kind]
        if kind == "struct":
            part = self.sources.resolve(last_type_in(member), owner.name) if member else None
            if not part or not part.header:
                return "{" + ", ".join(code(field["name"]) for field in shape["fields"]) + "}"
            self.parts.setdefault(part.name, (part, shape))
            return f"[{part.name}](<{part.name}>)"
        return kind

    def field_rows(self, owner: Type, shape: Json | None, defaults: Any) -> list[str]:
        """From the registry if the type is in one, and else as C++ has them."""
        members = {member.name: member for member in self.sources.members(owner)}
        if shape is None:
            return [row(code(m.name), code(m.type), code(m.initial), m.text) for m in members.values()]
        if shape["kind"] != "struct":  # it is written as its one member
            only = next(iter(members), "value")
            shape, defaults = {"fields": [{**shape, "name": only}]}, {only: defaults}
        rows = []
        for field in shape["fields"]:
            member = members.get(field["name"])
            if isinstance(defaults, dict):
                value = defaults.get(field["name"])
                default = "" if value in (None, "", [], {}) else rounded(json.dumps(value))
            else:
                default = member.initial if member else ""
            meaning = member.text if member and member.text else sentence(field.get("tooltip", ""))
            rows.append(row(code(field["name"]), self.kind_of(field, owner, member) + range_of(field), code(default),
                            meaning))
        return rows

    def add_type(self, section: str, heading: str, of: Type, rows: list[str], remark: str = "") -> None:
        place = f"`{of.name}` in `<{of.header}>`. " if of.header else ""
        self.modules[of.module][section][heading] = [f"#### {heading}", "", f"{place}{of.text}{remark}", "",
                                                     *table(("Field", "Type", "Default", "Meaning"), rows)]

    def add_components(self) -> dict[str, str]:
        """Gives the heading of each type."""
        headings = {}
        for item in self.registered("components"):
            if found := self.described_type(item["type"]):
                headings[found.name] = item["name"]
                self.add_type("components", item["name"], found,
                              self.field_rows(found, item.get("shape"), item.get("defaults")),
                              "" if "shape" in item else " It is not saved.")
        for found in self.public_types(r"(Scene component|Session data)\b"):
            headings[found.name] = found.name
            self.add_type("components", found.name, found, self.field_rows(found, None, None), " Only C++ can name it.")
        return headings

    def public_types(self, comment: str) -> list[Type]:
        """Those whose comment begins so, and that no registry has."""
        return [found for found in self.sources.types.values() if found.header and "detail" not in found.name
                and found.name not in self.described and re.match(comment, found.text)]

    def add_event(self, of: Type, name: str, shape: Json | None) -> None:
        members = {member.name: member for member in self.sources.members(of)}
        fields = []
        for field in shape["fields"] if shape else [{"name": name, "kind": "any"} for name in members]:
            member = members.get(field["name"])
            kind = self.kind_of(field, of, member)
            notes = [kind if field["kind"] in ("struct", "choice") else "", member.text.rstrip(".") if member else ""]
            fields.append(code(field["name"]) + (f" ({'. '.join(filter(None, notes))})" if any(notes) else ""))
        meaning = sentence(re.sub(r"^Event[:,.] ", "", of.text))
        self.modules[of.module]["events"][f"{of.name} {name}"] = [
            row(code(of.name), code(name), ", ".join(fields), meaning)]

    def add_events(self) -> None:
        for item in self.registered("events"):
            if found := self.described_type(item["type"]):
                self.add_event(found, item["name"], item["shape"])
        for found in self.public_types(r"Event\b"):
            self.add_event(found, "", None)

    def entries(self, kind: str, comments: dict[str, Entry]) -> list[tuple[Json, Entry]]:
        items = {item["name"]: item for item in self.registered(kind)}
        self.faults += [f"{name}, of the {kind}, needs a /// comment" for name in items if name not in comments]
        self.faults += [f"{name} has a comment, but no bundle adds it" for name in comments if name not in items]
        return [(item, comments[name]) for name, item in items.items() if name in comments]

    def add_commands(self) -> None:
        for item, entry in self.entries("commands", self.sources.commands):
            needed = [argument for argument in entry.arguments if not argument.startswith("[")]
            repeats = any("..." in argument for argument in entry.arguments)
            if not repeats and (len(needed), len(entry.arguments)) != (item["min"], item["max"]):
                self.faults.append(f"{entry.name} takes {item['min']} to {item['max']} arguments, unlike its comment")
            usage = f"({' '.join([entry.name, *entry.arguments])})"
            self.modules[entry.module]["commands"][entry.name] = [
                row(code(usage), sentence(entry.text) + (" It waits." if item["waits"] else ""))]

    def add_prefabs(self) -> None:
        for _, entry in self.entries("prefabs", self.sources.prefabs):
            self.modules[entry.module]["prefabs"][entry.name] = [row(code(entry.name), sentence(entry.text))]

    def add_systems(self) -> None:
        for item in self.registered("systems"):
            for found in self.sources.types.values():
                if found.base == "ISystem" and found.header and f"::{found.name}".endswith(
                        "::" + item["name"].removeprefix("septet::")):
                    passes = ", ".join(map(sentence, item["passes"]))
                    self.modules[found.module]["systems"][found.name] = [row(code(found.name), passes, found.text)]

    def write(self) -> str:
        headings = self.add_components()
        self.add_events()
        self.add_prefabs()
        self.add_commands()
        self.add_systems()
        while waiting := [part for name, part in self.parts.items() if name not in headings]:
            for part, shape in waiting:
                headings[part.name] = part.name
                self.add_type("parts of fields", part.name, part, self.field_rows(part, shape, None))

        names = sorted(self.modules, key=lambda module: (module != "engine", module))
        lines = [INTRODUCTION, "Modules: " + ", ".join(f"[{name}]({anchor(name + ' module')})" for name in names), ""]
        for name in names:
            lines += [f"## {name} module", ""]
            for section in filter(self.modules[name].get, SECTIONS):
                items = self.modules[name][section]
                body = [line for key in sorted(items) for line in items[key]]
                lines += [f"### {name} {section}", "", *(table(TABLE_HEADS[section], body) if section in TABLE_HEADS
                                                         else body)]
        return re.sub(r"\]\(<([\w:]+)>\)", lambda link: f"]({anchor(headings[link[1]])})", "\n".join(lines))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the list-registries that was built from these sources")
    parser.add_argument("--check", action="store_true")
    options = parser.parse_args()

    reference = Reference(json.loads(subprocess.check_output([options.program])), Sources(ROOT))
    page = reference.write()
    if not options.check:
        PAGE.write_text(page, encoding="utf-8")
    elif changes := list(difflib.unified_diff(PAGE.read_text(encoding="utf-8").splitlines(), page.splitlines(), n=0)):
        reference.faults += [*changes[2:22], "docs/reference.md is out of date: run ./dev reference"]
    for fault in reference.faults:
        print(fault, file=sys.stderr)
    return 1 if reference.faults else 0


if __name__ == "__main__":
    sys.exit(main())
