"""Runs a student's file as `mark --each` would, and says how it ended."""

import asyncio
import io
import json
import os
import signal
import subprocess
import sys
import time
import traceback
import types
from collections.abc import Callable
from typing import Any

FILE = "bot.py"
PYODIDE_MODULES = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core")


class EventLoop(asyncio.BaseEventLoop):
    """Pyodide's own leaves the waiting to the browser, and the usual one needs sockets and threads."""

    def __init__(self) -> None:
        super().__init__()
        self._selector = types.SimpleNamespace(select=lambda seconds: time.sleep(0.01 if seconds is None else seconds))

    def _process_events(self, events: object) -> None:
        pass

    def _write_to_self(self) -> None:
        pass

    def run_in_executor(self, executor: object, function: Callable[..., Any], *arguments: object) -> asyncio.Task[Any]:
        async def call() -> Any:
            return function(*arguments)

        return self.create_task(call())


def prepare(took_line: Callable[[], None]) -> None:
    class Input(io.TextIOWrapper):
        def readline(self, size: int = -1) -> str:
            line = super().readline(size)
            took_line()
            return line

    def interrupt(*_: object) -> None:
        raise KeyboardInterrupt

    sys.argv = [FILE]
    sys.stdin = Input(open(0, "rb", closefd=False), "utf-8")
    sys.stdout, sys.stderr = (
        io.TextIOWrapper(io.FileIO(number, "w", closefd=False), "utf-8", write_through=True) for number in (1, 2)
    )
    # These keep the streams open when a bot wraps them anew.
    sys.__stdin__, sys.__stdout__, sys.__stderr__ = sys.stdin, sys.stdout, sys.stderr
    signal.signal(signal.SIGINT, interrupt)
    # Here it would do nothing, where under `mark` its output would be taken for a move.
    os.system = lambda command: subprocess.call(command, shell=True)
    asyncio._set_running_loop(None)
    asyncio.set_event_loop(None)
    asyncio.run = asyncio.runners.run
    asyncio.new_event_loop = asyncio.events.new_event_loop = EventLoop
    for name in {*sys.modules, *PYODIDE_MODULES}:
        if name.partition(".")[0] in PYODIDE_MODULES:
            sys.modules[name] = None
    # A bot that is marked can write only in its own folder.
    os.makedirs(os.environ["TMPDIR"])
    for folder in ("/tmp", "/home", "/"):
        os.chmod(folder, 0o555)


def run_bot(source: str, took_line: Callable[[], None]) -> str:
    prepare(took_line)
    with open(FILE, "w", encoding="utf-8") as file:
        file.write(source)
    bot = sys.modules["__main__"] = types.ModuleType("__main__")
    bot.__file__ = FILE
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
        return json.dumps({"status": 1, "error": explain(error)})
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
