"""Reads the `///` comments of the sources, which clang-format has laid out: types and their members, commands and
prefabs. A command is described by `/// (name ARGUMENT [OPTIONAL] REST...): Text.` and a prefab by
`/// Prefab full/name: Text.`, beside the code that adds it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

TYPE_HEAD = re.compile(r"(?P<indent> *)(?P<keyword>struct|class) (?:alignas\(\d+\) |\[\[\w+\]\] )?(?P<name>\w+)"
                       r"(?: final)?(?: : (?:public )?(?P<base>[\w:]+).*?)? \{(?P<empty>\};)?")
MEMBER = re.compile(r" +(?!static |using |friend |return |enum )(?P<type>[\w:]+(?:<.*>)?\*?) (?P<name>\w+)"
                    r"(?:(?P<braces>\{.*\})| = (?P<value>.*))?;")
COMMAND = re.compile(r"\((?P<name>[^ ()]+)(?P<arguments>(?: [^()]*)?)\): (?P<text>.*)")
PREFAB = re.compile(r"Prefab (?P<name>[\w/-]+): (?P<text>.*)")


@dataclass
class Member:
    name: str
    type: str
    initial: str
    text: str


@dataclass
class Type:
    name: str  # with its namespaces, but for septet
    module: str
    header: str  # as it is included; empty for a private one
    text: str
    base: str
    members: list[Member] = field(default_factory=list)


@dataclass
class Entry:
    """A command or a prefab."""
    name: str
    module: str
    text: str
    arguments: list[str] = field(default_factory=list)


def module_of(path: Path) -> str:
    return path.parts[1] if path.parts[0] == "modules" else "engine"


def commented_lines(lines: list[str]) -> Iterator[tuple[str, str]]:
    """Each line of code, with the text of the comment above it or after it."""
    above: list[str] = []
    for index, line in enumerate(lines):
        if line.lstrip().startswith("///<"):
            continue
        if line.lstrip().startswith("///"):
            above.append(line.lstrip()[3:])
            continue
        code, _, after = line.partition("///<")
        for later in lines[index + 1:] if after else []:
            if not later.lstrip().startswith("///<"):
                break
            after += later.lstrip()[4:]
        prose = [part for part in above if not part.startswith("     ")]  # without examples
        yield code.rstrip(), " ".join(" ".join([*prose, after]).split())
        above = []


def types_in(path: Path, lines: list[str]) -> Iterator[Type]:
    header = "/".join(path.parts[path.parts.index("include") + 1:]) if "include" in path.parts else ""
    spaces: list[str] = []
    inside: list[tuple[str, Type, bool]] = []  # with its indent, and whether it is declared among public members
    public = True
    for (before, _), (code, text) in pairwise([("", ""), *commented_lines(lines)]):
        if opened := re.fullmatch(r"namespace ?([\w:]*) \{", code):
            spaces.append(opened[1])
        # clang-format puts no remark at the end of a namespace of one line.
        elif code.startswith("} // namespace") or code == "}" and re.match(r"\w.*;", before):
            spaces.pop()
        elif head := TYPE_HEAD.fullmatch(code):
            outer = inside[-1][1].name if inside else "::".join(filter(None, spaces)).removeprefix("septet")
            found = Type(f"{outer}::{head['name']}".removeprefix("::"), module_of(path), header, text,
                         head["base"] or "")
            if public:
                yield found
            if not head["empty"]:
                inside.append((head["indent"], found, public))
                public = head["keyword"] == "struct"
        elif inside and (end := re.fullmatch(inside[-1][0] + r"\}(?: (?P<member>\w+)(?:\{\})?)?;", code)):
            _, ended, public = inside.pop()
            if end["member"] and inside and public:
                inside[-1][1].members.append(Member(end["member"], ended.name, "", text or ended.text))
        elif code.strip() in ("public:", "private:", "protected:"):
            public = code.strip() == "public:"
        elif inside and public and (member := MEMBER.fullmatch(code)):
            if len(code) - len(code.lstrip()) == len(inside[-1][0]) + 4:
                initial = member["value"] or (member["braces"] if member["braces"] not in (None, "{}") else "")
                inside[-1][1].members.append(Member(member["name"], member["type"], initial, text))


def tagged(lines: list[str], tag: re.Pattern[str]) -> Iterator[re.Match[str]]:
    """The comments that begin with the tag. One ends where the next tag, or the code, begins."""
    comments: list[str] = []
    goes_on = False
    for line in (line.strip() for line in lines):
        text = line[3:].strip() if line.startswith("///") else None
        if text is not None and goes_on and not COMMAND.match(text) and not PREFAB.match(text):
            comments[-1] += " " + text
        elif text is not None:
            comments.append(text)
        goes_on = text is not None
    return filter(None, map(tag.fullmatch, comments))


class Sources:
    def __init__(self, root: Path) -> None:
        self.types: dict[str, Type] = {}
        self.commands: dict[str, Entry] = {}
        self.prefabs: dict[str, Entry] = {}
        for file in sorted([*root.glob("engine/**/*.[ch]pp"), *root.glob("modules/**/*.[ch]pp")]):
            path = file.relative_to(root)
            if "kits" in path.parts:
                continue
            lines = file.read_text(encoding="utf-8").splitlines()
            for found in types_in(path, lines):
                if found.header or found.name not in self.types:
                    self.types[found.name] = found
            for match in tagged(lines, COMMAND):
                self.commands[match["name"]] = Entry(match["name"], module_of(path), match["text"],
                                                     match["arguments"].split())
            for match in tagged(lines, PREFAB):
                self.prefabs[match["name"]] = Entry(match["name"], module_of(path), match["text"])

    def resolve(self, name: str, seen_from: str) -> Type | None:
        """The type that `name` means inside the type `seen_from`."""
        scope = seen_from.split("::")
        name = name.replace("septet::", "").replace("(anonymous namespace)::", "").replace("{anonymous}::", "")
        found = (self.types.get("::".join([*scope[:depth], name])) for depth in range(len(scope), -1, -1))
        return next(filter(None, found), None)

    def members(self, of: Type) -> list[Member]:
        base = self.resolve(of.base, of.name) if of.base else None
        return [*(self.members(base) if base and base is not of else []), *of.members]
