"""A bot to start from. It calls at every bark, which loses most hunts."""

import json
import random
import sys
from typing import Any


def choose(turn: dict[str, Any], routes: list[list[int]]) -> str:
    status = turn["status"]
    # A daze hides your location, but the history still ends with it.
    here = status["location"] or turn["history"][-1]
    connected = [b if a == here else a for a, b in routes if here in (a, b)]
    action = "call" if status["barking"] else "fly"
    return f"{action} {random.choice(connected)}"


random.seed(1)
for line in sys.stdin:
    turn = json.loads(line)
    if turn["event"] == "started":
        routes = turn["rules"]["routes"]
    if turn["status"]["phase"] == "playing":
        # This is the answer. Print anything else with file=sys.stderr.
        print(choose(turn, routes), flush=True)
