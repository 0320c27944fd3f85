"""Making a call to the service. As a script, it answers JSON calls with the installed release."""

import json
import sys


def answer(client, call):
    """`padding` is spaces after the body, which is sent as it is if it is text."""
    body = call.get("body", "")
    text = body if isinstance(body, str) else json.dumps(body, ensure_ascii=False)
    reply = client.open(
        call["path"],
        method=call.get("method", "POST" if "body" in call else "GET"),
        data=text + " " * call.get("padding", 0),
        content_type=call.get("type"),
        headers={"Accept-Language": call["language"]},
    )
    return {"status": reply.status_code, "type": reply.mimetype, "body": reply.get_json()}


if __name__ == "__main__":
    from suanfan import __version__
    from suanfan.app import create_app

    released = create_app().test_client()
    answers = [answer(released, call) for call in json.load(sys.stdin)]
    json.dump({"version": __version__, "answers": answers}, sys.stdout)
