"""The page's modules joined into one, since a hundred requests are slow on any phone's network.

The modules stay plain ES modules, which need no Node to be served. Each becomes a block that takes
its imports from the blocks before it. Only the forms that this keeps exact are accepted: any other,
such as `export let` or a circle of imports, is refused by name. Comments and indentation are left
out, which eslint makes safe by allowing no line break inside a string.
"""

import json
import posixpath
import re
from collections.abc import Mapping

# Prettier starts a line with these only at the top level.
_IMPORT = re.compile(r'^import (?:(\{[^}]*\}|\* as \w+) from )?"(\.[^"]+)";', re.MULTILINE)
_DECLARED = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) ([\w$]+))", re.MULTILINE)
_LISTED = re.compile(r"^export \{([\w$,\s]*)\};", re.MULTILINE)
_OTHER_FORM = re.compile(
    r"^(?:import|export)\b.*|^[^/*\n]*\b(?:import\(|import\.meta).*", re.MULTILINE
)
_COMMENT_LINES = re.compile(r"^ *(?://.*|/\*(?:(?!\*/)[\s\S])*\*/)$", re.MULTILINE)
_MODULES = "$modules"


def bundle(sources: Mapping[str, str], entry: str) -> str:
    """One module, to be served from the folder that the sources' names start from."""
    blocks: dict[str, str] = {}

    def add(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise ValueError(f"Imports make a circle: {' → '.join((*importers, name))}")
        if name not in sources:
            raise ValueError(f"{importers[-1]} imports {name}, which is not there")
        if name not in blocks:
            for _, path in _IMPORT.findall(sources[name]):
                add(_resolved(path, name), (*importers, name))
            blocks[name] = _as_block(name, sources[name])

    add(entry, ())
    return "\n".join([f"const {_MODULES} = {{}};", *blocks.values()])


def _resolved(path: str, importer: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def _exports_of(name: str) -> str:
    return f"{_MODULES}[{json.dumps(name)}]"


def _without_layout(code: str) -> str:
    lines = (line.lstrip(" ") for line in _COMMENT_LINES.sub("", code).split("\n"))
    return "\n".join(filter(None, lines))


def _as_block(name: str, source: str) -> str:
    def taken(statement: re.Match[str]) -> str:
        names, path = statement.groups()
        if not names:
            return ""
        pattern = names.removeprefix("* as ").replace(" as ", ": ")
        return f"const {pattern} = {_exports_of(_resolved(path, name))};"

    listed = re.findall(r"[\w$]+", ",".join(_LISTED.findall(source)))
    if "as" in listed:
        raise ValueError(f"{name} renames an export, which cannot be bundled")
    exported = ", ".join([*_DECLARED.findall(source), *listed])
    code = _LISTED.sub("", _DECLARED.sub("", _IMPORT.sub(taken, source)))
    own_url = f"new URL({json.dumps(name)}, import.meta.url).href"
    if other := _OTHER_FORM.search(code.replace("import.meta.url", "")):
        raise ValueError(f"{name} has a form that cannot be bundled: {other[0].strip()}")
    code = code.replace("import.meta.url", own_url)
    return f"{{ // {name}\n{_without_layout(code)}\n{_exports_of(name)} = {{ {exported} }};\n}}"
