"""A request's `region`: a name, a document, or a region that was loaded before."""

import marshal
from collections.abc import Mapping
from functools import lru_cache

from ..effort import spend
from ..regions.loader import load
from ..regions.shelf import find_region, own_regions
from ..rules.region import Region
from ..schema.objects import Setting
from ..schema.values import Kind
from ..text import Text


class _RegionField(Kind[Region]):
    expected = Text("a region's name, or its document", "玩法的名称，或玩法文件的内容")
    json_types = (str, dict, Region)
    component = "RegionOrDocument"

    def read(self, value: object, pointer: str) -> Region:
        if isinstance(value, str):
            return find_region(value, pointer)
        if isinstance(value, Region):
            return value
        if not isinstance(value, Mapping):
            raise self.wrong_type(value, pointer)
        try:
            # By content, with 1 and true kept apart. Equal values that differ here just load twice.
            content = marshal.dumps(value)  # type: ignore[arg-type]
        except ValueError:  # it holds something that no file could, or is nested too deeply
            return load(value, pointer, find_region)
        return _inline(content, pointer, *own_regions())


@lru_cache(32)
def _inline(content: bytes, pointer: str, *_could_be_extended: Region) -> Region:
    spend(2500 + 3 * len(content) // 2)
    return load(marshal.loads(content), pointer, find_region)


REGION = Setting(
    "region",
    _RegionField(),
    Text("Region", "玩法"),
    Text(
        "Whose rules to score by: a name, or a whole document.",
        "按哪里的规则算番：写名称，或整份玩法文件。",
    ),
    required=True,
)
