"""Each region's page in Chinese, made whole from its document."""

from scoring import describe_region
from scoring.regions.lookup import find_region
from scoring.rules.house_rules import FAN_VALUES
from scoring.rules.requirements import NOT_MET
from scoring.schema.values import Json

from .markdown import table
from .money_in_words import WHOSE, MoneyInWords
from .region_pages import default_of, fans_by_tally, own_rules

_NOTE = "<!-- 本页由 `make generate` 按玩法文件生成，请勿手改。 -->"


def page(region_id: str) -> str:
    loaded, region = find_region(region_id), describe_region(region_id, "zh")
    needs = [each.piece.about.zh for each in loaded.requires]
    reasons = [each.reason for each in loaded.own_requirements]
    reasons += [each.reason for each in loaded.late_requirements]
    lead_in = NOT_MET.format(about="").zh
    needs += [reason.to_dict("zh")["detail"].removeprefix(lead_in) for reason in reasons]
    sections = {
        "胡牌的条件": _listed(needs),
        "番种": _fans(region),
        "怎么算钱": MoneyInWords(loaded).markdown(),
        "谁坐庄": f"{loaded.next_dealer.piece.about.zh}\n",
        "各桌不同之处": _listed(region["rulings"]),
        "房规": _rules(region),
    }
    parts = [
        f"# {region['name']} `{region_id}`\n\n{_NOTE}\n\n{region['summary']}\n",
        f"规则的出处、核对到什么程度和算例，见[英文页](../../regions/{region_id}.md)。\n",
        *(f"## {title}\n\n{text}" for title, text in sections.items() if text),
    ]
    return "\n".join(parts)


def _listed(lines: list[str]) -> str:
    return "".join(f"- {line}\n" for line in lines)


def _fans(region: Json) -> str:
    names = {fan["id"]: fan["name"] for fan in region["fans"]}

    def value(fan: Json) -> object:
        return "不定" if fan["value"] is None else fan["value"] or "不计"

    def about(fan: Json) -> str:
        words = str(fan["description"])
        if fan["whose"] != "winner":
            words += f"每笔钱各算各的，看{WHOSE[fan['whose']].removesuffix('都')}。"
        if fan["hides"]:
            words += f"不再计{'、'.join(names[hidden] for hidden in fan['hides'])}。"
        return words

    return "\n".join(
        table(
            ("名称", tally["name"] if tally else region["unit"], "条件"),
            [(fan["name"], value(fan), about(fan)) for fan in fans],
        )
        for tally, fans in fans_by_tally(region)
    )


def _rules(region: Json) -> str:
    rows = [
        (f"{rule['label']} `{rule['id']}`", default_of(rule), rule["description"])
        for rule in own_rules(region)
    ]
    others = f"其余房规[各地通用](../../house-rules.md)。番数可用 `{FAN_VALUES.id}` 修改。\n"
    return f"{table(('房规', '默认', '含义'), rows)}\n{others}"
