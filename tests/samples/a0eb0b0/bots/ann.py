import json, sys

for line in sys.stdin:
    status = json.loads(line)["status"]
    if status["phase"] == "playing":
        print("call", (status["connections"] or [1])[0], flush=True)
