"""Runs a LeetCode class: loaded once, with a new object for each call."""

# Running the user's code is the job here.
# ruff: noqa: S102

from __future__ import annotations

import io
import sys
import types
from collections.abc import Callable, Iterator
from typing import Any

SUPPLIED: str = """string re datetime collections heapq bisect copy math random statistics
itertools functools operator io sys json builtins typing"""

# The names that LeetCode imports before a solution.
supplied: dict[str, Any] = {}
for module in SUPPLIED.split():
    exec(f"from {module} import *", supplied)
exec("import array, " + ",".join(SUPPLIED.split()), supplied)
try:
    exec("import sortedcontainers; from sortedcontainers import *", supplied)
except ImportError:
    pass


class Input:
    def __init__(self, line: str) -> None:
        self.words: Iterator[str] = iter(line.split())

    def text(self) -> str:
        return next(self.words)

    def number(self) -> int:
        return int(self.text())

    def numbers(self) -> list[int]:
        return [self.number() for _ in range(self.number())]

    def lists(self) -> list[list[int]]:
        return [self.numbers() for _ in range(self.number())]

    def texts(self) -> list[str]:
        return [self.text() for _ in range(self.number())]


def load(code: types.CodeType) -> dict[str, Any]:
    sys.setrecursionlimit(550_000)
    sys.modules["solution"] = types.ModuleType("solution")
    names = vars(sys.modules["solution"])
    names.update(supplied, __file__=code.co_filename)
    exec(code, names)
    return names


def method(names: dict[str, Any], name: str) -> Callable[..., Any]:
    """Finds the method on a new `Solution`, or else on another class or as a plain function."""
    for owner in [names.get("Solution"), *names.values()]:
        if isinstance(owner, type) and hasattr(owner, name):
            return getattr(owner(), name)
    function = getattr(names[name], "__wrapped__", names[name])
    if function.__code__.co_varnames[:1] == ("self",):
        return getattr(type("Solution", (), dict(names))(), name)
    return function if isinstance(names[name], staticmethod) else names[name]


def run(code: types.CodeType, name: str, readers: str) -> None:
    lines, output = sys.stdin, sys.stdout
    sys.stdin = io.StringIO()
    if isinstance(output, io.TextIOWrapper):
        output.reconfigure(line_buffering=True)
    names: dict[str, Any] = {}
    for line in lines:
        words = Input(line)
        try:
            names = names or load(code)
            for _ in range(words.number()):
                arguments = [getattr(words, reader)() for reader in readers.split(",")]
                print(f"\n<<result>>{method(names, name)(*arguments)}", file=output)
        except (Exception, SystemExit) as error:  # noqa: BLE001
            sys.excepthook(type(error), error, error.__traceback__)
            print("\n<<threw>>", file=output)
        print("<<done>>", end="", file=output, flush=True)


def run_on_a_deep_stack(code: types.CodeType, name: str, readers: str) -> None:
    """Only Linux lets the main thread's stack grow far enough, so elsewhere a new thread runs."""
    if sys.platform == "linux":
        return run(code, name, readers)
    import threading

    threading.stack_size(255 << 20)  # Windows allows a thread less than 256 MiB.
    thread = threading.Thread(target=run, args=(code, name, readers), daemon=True)
    thread.start()
    while thread.is_alive():
        thread.join(0.1)  # On Windows, Ctrl-C cannot interrupt an endless join.
