"""Write what is made from the declarations: `openapi.yaml`, the docs' tables and the regions'
Chinese pages.

A doc marks a place with `<!-- generated: PART -->`, or `PART REGION`, and `<!-- end -->`.
"""

import re
from pathlib import Path

from app.api.openapi import document_as_yaml
from scoring import describe_region
from scoring.regions.lookup import BUILT_IN_IDS

from . import chinese_pages, format_pages, region_pages
from .processes import ROOT

_PLACE = re.compile(r"(<!-- generated: (\w+) ?(\w*) -->\n).*?(<!-- end -->)", re.DOTALL)


def _filled(place: re.Match[str]) -> str:
    start, part, region, end = place.groups()
    text = (
        region_pages.PARTS[part](describe_region(region)) if region else format_pages.PARTS[part]()
    )
    return start + text + end


def generated() -> dict[Path, str]:
    """What each file should hold."""
    docs = {doc: doc.read_text(encoding="utf-8") for doc in sorted(ROOT.glob("docs/**/*.md"))}
    filled = {doc: _PLACE.sub(_filled, text) for doc, text in docs.items() if _PLACE.search(text)}
    chinese = {ROOT / f"docs/zh/regions/{key}.md": chinese_pages.page(key) for key in BUILT_IN_IDS}
    return {ROOT / "openapi.yaml": document_as_yaml(), **chinese, **filled}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
