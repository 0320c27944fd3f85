"""The service, with `?cost=SECONDS` of CPU added to a request: the worst that a region may take."""

import time

from flask import request

from app import create_app

app = create_app()


@app.before_request
def spend() -> None:
    end = time.thread_time() + request.args.get("cost", 0.0, float)
    while time.thread_time() < end:
        sorted(str(number) for number in range(2000))
