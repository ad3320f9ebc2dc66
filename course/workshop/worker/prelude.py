"""Runs a student's file as `python3 -u bot.py` would, and says how it ended."""

import io
import json
import linecache
import signal
import sys
import traceback
import types
from typing import Any

FILE = "bot.py"
MODULES = dict(sys.modules)


def run_bot(source: str) -> str:
    # Whatever the last run imported is imported anew, and so starts afresh.
    sys.modules.clear()
    sys.modules.update(MODULES)
    bot = sys.modules["__main__"] = types.ModuleType("__main__")
    bot.__file__ = FILE
    linecache.cache[FILE] = (len(source), None, source.splitlines(True), FILE)
    sys.argv = [FILE]
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout, sys.stderr = (
        io.TextIOWrapper(io.FileIO(number, "w", closefd=False), "utf-8", write_through=True) for number in (1, 2)
    )
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        try:
            exec(compile(source, FILE, "exec", dont_inherit=True), vars(bot))
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
    except SystemExit as leaving:
        if not isinstance(leaving.code, int | None):
            print(leaving.code, file=sys.stderr)
        return json.dumps({"status": leaving.code if isinstance(leaving.code, int) else int(bool(leaving.code))})
    except BaseException as error:
        if isinstance(error, MemoryError):
            traceback.clear_frames(error.__traceback__)
            vars(bot).clear()
        return json.dumps({"status": 1, "error": explain(error), "isSpent": isinstance(error, MemoryError)})
    return json.dumps({"status": 0})


def explain(error: BaseException) -> dict[str, Any]:
    frames = error.__traceback__ and error.__traceback__.tb_next
    lines = [line for frame, line in traceback.walk_tb(frames) if frame.f_code.co_filename == FILE]
    if isinstance(error, SyntaxError) and error.filename == FILE:
        lines.append(error.lineno)
    trace = traceback.format_exception(type(error), error, frames, limit=-10)
    text = traceback.format_exception_only(error)[-1].strip()
    return {"text": text[:300], "line": lines[-1] if lines else None, "trace": "".join(trace)[-4000:]}


run_bot
