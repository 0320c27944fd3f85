"""What a program written against a release would see changed in an answer."""

import re

from .corrections import correction, reordered

_DISPLAY_TEXT = re.compile(
    r".*/(detail|description|label|labels/melds|labels/meld_types|summary|examples/\w+/title)"
)
_WIDER_LIMITS = (("/rules/player_count/minimum", 2), ("/rules/points/maximum", 1_000_000))
_HAN = re.compile("[一-鿿]")
_WORD = re.compile("[A-Za-z]{2}")


def _is_in(language, text):
    prose = re.sub("`.*?`", "", text) if isinstance(text, str) else ""
    if language == "zh":
        return _HAN.search(prose) and not prose.endswith(".")
    return _WORD.search(prose) and not prose.endswith("。")


def _by_id(entries):
    return {entry["id"]: entry for entry in entries}


def _changes(old, new, place, call):
    in_catalogue = call["path"].startswith(("/v1/regions", "/v1/patterns"))
    if old == new and not isinstance(old, dict | list) and type(old) is type(new):
        return
    if isinstance(old, str) and _DISPLAY_TEXT.fullmatch(place):
        if not _is_in(call["language"], new):
            yield f"{place}: {new!r} is not in {call['language']}"
    elif isinstance(old, dict) and isinstance(new, dict):
        grows = not re.search("/(totals|totals_by_kind|ready)$", place)
        yield from (f"{place}/{key}: is new" for key in new if key not in old and not grows)
        for key, value in old.items():
            if key in new:
                yield from _changes(value, new[key], f"{place}/{key}", call)
            else:
                yield f"{place}/{key}: is gone"
    elif isinstance(old, list) and isinstance(new, list):
        yield from (_catalogue_list if in_catalogue else _list)(old, new, place, call)
    elif (place, new) not in _WIDER_LIMITS:
        yield f"{place}: {old!r} became {new!r}"


def _list(old, new, place, call):
    if len(old) != len(new):
        yield f"{place}: {old!r} became {new!r}"
        return
    for index, pair in enumerate(zip(old, new, strict=True)):
        yield from _changes(*pair, f"{place}/{index}", call)


def _catalogue_list(old, new, place, call):
    if place == "/rulings":
        yield from ["/rulings: some are gone"] * (len(new) < len(old))
        for ruling in new:
            yield from _changes("", ruling, f"{place}/description", call)
    elif place.endswith(("/hides", "/names", "/forms")):
        yield from (f"{place}: {fan} is gone" for fan in old if fan not in new)
    elif all(isinstance(entry, dict) and "id" in entry for entry in old + new):
        yield from _changes(_by_id(old), _by_id(new), place, call)
    else:
        yield from _list(old, new, place, call)


def differences(release, call, old, new):
    """A line for each released part of an answer that changed. What is new is no change."""
    if correction(release, call, old["status"], old["body"]):
        return [f"status {new['status']}"] * (new["status"] >= 500)
    if (old["status"], old["type"]) != (new["status"], new["type"]):
        return [f"{old['status']} {old['body']} became {new['status']} {new['body']}"]
    old, new = old["body"], new["body"]
    if "results" not in old:
        return list(_changes(reordered(release, old), reordered(release, new), "", call))
    return [
        f"/results/{index}{line}"
        for index, (request, before, now) in enumerate(
            zip(call["body"]["requests"], old["results"], new["results"], strict=True)
        )
        if not correction(
            release, {"path": "/v1/score", "body": request}, 200, before.get("error", before)
        )
        for line in _changes(before, now, "", call)
    ]
