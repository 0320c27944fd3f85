"""Markdown tables, for the generated parts of the docs."""

from collections.abc import Iterable, Sequence

from scoring.schema.values import Json


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def code(names: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def meaning(setting: Json) -> str:
    """Of a setting as a catalogue describes it."""
    choices = ", ".join(f"`{each['id']}` ({each['label']})" for each in setting.get("choices", ()))
    listed = {"choice": f" One of {choices}.", "choices": f" Any of {choices}."}
    return str(
        setting["description"]
        + listed.get(setting["type"], "")
        + " Required." * setting["required"]
    )
