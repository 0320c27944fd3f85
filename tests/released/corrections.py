"""Where an answer may differ from that of a release, and why. Each has its own test elsewhere."""

import re

from scoring import describe_region, load_region, read_tiles, settle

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


def _deals(call):
    body = call.get("body")
    return body.get("deals") or [body] if isinstance(body, dict) else []


def _claims(call):
    """Each winner of a request that was answered, with what was said of its win."""
    for deal in _deals(call):
        if call["path"] == "/v1/score":
            yield deal, deal["context"]
        for win in deal.get("wins") or ():
            yield from ((deal["players"].get(seat) or {}, win) for seat in win["winners"])


def _claim_was_ruled_out(call):
    return call["body"]["region"] in ("taiwan", "quanzhou_youjin") and any(
        (
            win.get("special") == "tian_ting"
            and (player.get("melds") or "[" in str(player.get("hand")))
        )
        or (win.get("special") in ("shuang_you", "san_you") and win.get("first_turn"))
        for player, win in _claims(call)
    )


def _melds_spoilt_a_wait(call, old):
    """1.1.0's reading is still there as a house rule, and gives its answer."""
    if call["path"] != "/v1/settle" or call["body"]["region"] != "sichuan" or "ready" not in old:
        return False
    rules = {**(call["body"].get("rules") or {}), "melds_spoil_waits": True}
    as_before = settle(**{**call["body"], "rules": rules}).ready
    return as_before == old["ready"] != settle(**call["body"]).ready


def _own_fans(call):
    region = call["body"]["region"]
    return region.get("fans") or () if isinstance(region, dict) else ()


def _won_in_no_shape_with_wild_tiles(call, old):
    is_shapeless = (old.get("decomposition") or {}).get("form") == "any"
    return is_shapeless and _own_fans(call) and "wild" in str(call["body"]["region"])


def _corrected_answers_in_1_2(call, old):
    return {
        "a wild tile can be any suit in a win with no shape": _won_in_no_shape_with_wild_tiles(
            call, old
        ),
        "a claim that the tiles rule out is not paid": _claim_was_ruled_out(call),
        "at 四川's draw, melds spoil no wait": _melds_spoilt_a_wait(call, old),
        "a shape's fan with a condition makes that hand a win": any(
            fan["pattern"] == "seven_pairs" and fan.get("with") for fan in _own_fans(call)
        ),
        "无番和 that hides fans does not count beside others": any(
            fan["pattern"] == "no_other_fan" and fan.get("hides") for fan in _own_fans(call)
        ),
    }


def _corrected_in_1_2(call, status, old):
    was_scored = status == 200 and call["path"] in ("/v1/score", "/v1/settle", "/v1/scoresheet")
    return (_corrected_answers_in_1_2(call, old) if was_scored and "region" in old else {}) | {
        "a seat without a hand may leave out any meld's tiles": _was_refused(
            call, old, r"\S+ missing_field \S*/players/\w+/melds/\d/tiles"
        ),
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
