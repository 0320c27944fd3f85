"""A request's `region`: a name, a document, or a region that was loaded before."""

import marshal
from collections.abc import Mapping

from ..effort import spend
from ..recent import RECENT
from ..regions.files import check_nesting
from ..regions.folder import Folder
from ..regions.format import MAX_FANS
from ..regions.loader import load
from ..regions.lookup import find_region, own_folder
from ..rules.region import Region
from ..schema.objects import Setting
from ..schema.values import Kind
from ..text import Text

# Later versions write a value differently according to how many references it has.
_MARSHAL_VERSION = 2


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
            # Unlike a tuple of its items, this keeps 1 and true apart.
            content = marshal.dumps(value, _MARSHAL_VERSION)  # type: ignore[arg-type]
        except ValueError:  # it holds something that no file could, or is nested too deeply
            return _load(value, pointer)
        # Paid even if it is still loaded, so that no answer depends on what was asked before.
        spend(_steps_to_load(value.get("fans"), len(content)))
        return RECENT.get(_inline, content, pointer, own_folder())


def _steps_to_load(fans: object, size: int) -> int:
    count = min(len(fans), MAX_FANS) if isinstance(fans, list) else 0
    return 2500 + 4 * size // 3 + count**2 // 2  # each fan is compared with those before it


def _load(document: object, pointer: str) -> Region:
    check_nesting(document, pointer)
    return load(document, pointer, find_region)


def _inline(content: bytes, pointer: str, _could_be_extended: Folder | None) -> tuple[Region, int]:
    # The densest documents found take 50 bytes for each of theirs.
    return _load(marshal.loads(content), pointer), 30_000 + 55 * len(content)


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
