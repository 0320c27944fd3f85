"""Where an answer may differ from that of a release, and why. Each has its own test elsewhere."""

import re

from scoring import describe_region, load_region, read_tiles

_WAIT_FANS = {"bian_zhang", "kan_zhang", "dan_diao_jiang"}
_KIB = 1024
_WILD = {"7z", "5f", "6f", "7f", "8f"}  # in the regions where four wild tiles can win

# Requests that were refused and now mean something: path, code and pointer of the old refusal.
_NOW_TAKEN = {
    "every region takes these house rules": (
        r"\S+ not_in_region /rules/(player_count|removed_tiles)"
    ),
    "a server keeps one record of a meld": r"/v1/waits \w+ /melds/\d/after_wins",
}


def _refusals(call, old):
    return [f"{call['path']} {e['code']} {e['pointer']}" for e in old.get("errors", ())]


def _sent_at(body, pointer):
    for key in pointer.split("/")[1:]:
        body = body[int(key)] if isinstance(body, list) else body.get(key)
    return body


def _was_refused(call, old, pattern, sent=lambda value: True):
    """Whether the old answer had such a refusal, of a value for which `sent` holds."""
    return any(
        re.fullmatch(pattern, refusal) and sent(_sent_at(call["body"], refusal.split(" ", 2)[2]))
        for refusal in _refusals(call, old)
    )


def _gang_lacked_its_tiles(call, old):
    """It is taken where the seat sends no hand. Elsewhere another fault may now be named first."""
    pattern = r"/v1/settle missing_field (/players/\w+/melds/\d)/tiles"
    found = filter(None, (re.fullmatch(pattern, refusal) for refusal in _refusals(call, old)))
    return any("gang" in str(_sent_at(call["body"], match[1]).get("type")) for match in found)


def _dealers_first_hand_had_a_wait_fan(call, old):
    claims = [claim for claim in old.get("claims", [old]) if claim.get("seat") == "east"]
    shown = {fan["id"] for c in claims for fan in c["fans"] + c.get("uncounted", [])}
    if not shown & _WAIT_FANS:
        return False
    wins = call["body"].get("wins") or [call["body"]["context"]]
    return wins[0].get("first_turn") and wins[0]["win_type"] == "self_draw"


def _corrected_in_1_1(call, status, old):
    reasons = {why: _was_refused(call, old, pattern) for why, pattern in _NOW_TAKEN.items()}
    return reasons | {
        "a request may now be 64 KiB": status == 413 and call["padding"] < 60 * _KIB,
        "every region may be played by two": _was_refused(
            call, old, r"\S+ out_of_range /rules/player_count", lambda count: count == 2
        ),
        "waits take whether 报听 was declared": _was_refused(
            call, old, "/v1/waits unknown_field /context/declared_ready"
        ),
        "these separators, words and brackets are now read": _was_refused(
            call, old, r"\S+ bad_tiles \S+", lambda sent: re.search(r"[;/。么对+\[]", str(sent))
        ),
        "a meld may be written with its type": _was_refused(
            call, old, r"\S+ bad_tiles \S*/melds/\d", lambda meld: str(meld).startswith("碰")
        ),
        "a region may be a document": _was_refused(
            call, old, r"\S+ wrong_type /region", lambda region: isinstance(region, dict)
        ),
        "番 without tiles needs no gang's tiles": _gang_lacked_its_tiles(call, old),
        "the dealer's first hand waited on nothing": _dealers_first_hand_had_a_wait_fan(call, old),
    }


def _hinted_by_shape_alone(call, status):
    """At a table with `pair_ranks`, or with three wild tiles where four win in any shape."""
    if (call["path"], status) != ("/v1/hints", 200):
        return False
    body = call["body"]
    region = body["region"] if isinstance(body["region"], str) else load_region(body["region"])
    catalogue = describe_region(region)
    rules = {rule["id"]: rule["default"] for rule in catalogue["rules"]} | (body.get("rules") or {})
    four_win = rules.get("four_wilds_win") or rules["fan_values"].get("si_gui_hu")
    wilds = [tile for tile in read_tiles(body["hand"])["tiles"] if tile in _WILD]
    return bool(rules["pair_ranks"] or (four_win and len(wilds) >= 3))


def _corrected_in_1_2(call, status, old):
    return {
        "hints honour the pair and wins without a shape": _hinted_by_shape_alone(call, status),
        "a sheet may have more people than sit": _was_refused(
            call,
            old,
            "/v1/scoresheet conflicting_fields /rules/player_count",
            lambda count: count < len(call["body"]["people"]),
        ),
    }


# By the release that made them. They excuse only the answers of releases before that one.
_CORRECTIONS = {(1, 1, 0): _corrected_in_1_1, (1, 2, 0): _corrected_in_1_2}


def correction(release, call, status, old):
    """Why a release's answer to a call no longer holds, or None if it must."""
    version = tuple(map(int, release.split(".")))
    reasons = (
        why
        for made_in, corrected in _CORRECTIONS.items()
        if version < made_in
        for why, applies in corrected(call, status, old).items()
        if applies
    )
    return next(reasons, None)


def reordered(release, answer):
    """1.0.0 ordered the discards of `waits` by live tiles, and 1.1.0 by live tiles that can win."""

    def winning(discard):
        ways = ("self_draw", "discard")
        live = [w["remaining"] for w in discard["waits"] if any(w[k]["valid"] for k in ways)]
        return bool(live), sum(live) if release == "1.0.0" else 0

    if release not in ("1.0.0", "1.1.0") or "discards" not in answer or "shanten" in answer:
        return answer
    return answer | {"discards": sorted(answer["discards"], key=winning, reverse=True)}
