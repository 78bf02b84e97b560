"""Follows a variable through a running program, and records each change to its grid.

Each call that is under way has a grid in hand. That is its own variable of the watched name or, if it has none, the grid of
its caller. So a helper that knows the grid by another name still gets the blame for what it changes.

A call may work on a copy. When it returns, its caller's grid is the older one, which looks like going back. But the caller may
be about to go on with the copy. So a return is only *pending*, and is recorded once the program does something else.
"""

from __future__ import annotations

import inspect
import sys
from array import array
from collections.abc import Callable, Iterator
from types import CodeType, FrameType
from typing import Any, NamedTuple

from . import _native
from ._code import COMPREHENSIONS, Call, brief, idle_lines, is_library, parameters

# Until the grid changes, other variables are searched for grids when a function returns. Each function is searched only so
# many times, so that a wrong name does not make the run slow.
SEARCHES_A_FUNCTION = 3

TraceFunction = Callable[[FrameType, str, Any], Any]


class Stop(BaseException):
    """Ends a run at its limit. It is no `Exception`, so that most handlers in the student's code let it pass."""

    def __init__(self, tracer: Tracer) -> None:
        super().__init__("pencilmark stopped this program at the limit of watch()")
        self.tracer = tracer

    def __del__(self) -> None:
        # A bare `except:` has swallowed it. Python switched tracing off when it was raised, so the loop would never end.
        if self.tracer.is_running:
            self.tracer.stop_again(sys._getframe(1))


class Function:
    """What is worked out once for each piece of the student's code."""

    def __init__(self, code: CodeType, variable: str) -> None:
        self.code = code
        self.parameters = parameters(code)
        is_a_function = bool(code.co_flags & inspect.CO_OPTIMIZED)
        is_bound = variable in code.co_varnames + code.co_cellvars + code.co_freevars
        self.has_local = is_bound or (not is_a_function and variable in code.co_names)
        self.has_global = not is_bound and variable in code.co_names
        self.idle_lines = idle_lines(code, variable)
        self.searches_left = SEARCHES_A_FUNCTION


class Activation:
    """A call that is under way."""

    __slots__ = ("arguments", "call", "caller", "frame", "function", "holder", "line", "snapshot")

    def __init__(self, frame: FrameType, function: Function, caller: Activation | None) -> None:
        self.frame = frame
        self.function = function
        self.caller = caller
        # This is the line that is running, or 0 before the first.
        self.line = 0
        variables = frame.f_locals
        self.arguments = [variables.get(name) for name in function.parameters]
        # This is its grid or, for a name such as `self.cells`, the object that has it.
        self.holder: object = None if caller is None else caller.holder
        self.snapshot: _native.Snapshot | None = None if caller is None else caller.snapshot
        self.call: Call | None = None


class Return(NamedTuple):
    """A return from a copy to the grid of the caller."""

    snapshot: _native.Snapshot
    activation: Activation
    # A search that calls itself, and returns nothing, has surely given up on its copy.
    gives_up: bool


class Tracer:
    """Watches the calls under one `with` block."""

    def __init__(self, name: str, puzzle: _native.Puzzle, limit: int) -> None:
        self.variable, *self.attributes = name.split(".")
        self.read = _native.Reader(puzzle).read
        self.snapshot_of: Callable[[object], _native.Snapshot | None] = self._read_attribute if self.attributes else self.read
        self.lines_left = self.limit = limit
        self.is_running = False
        self.functions: dict[int, Function | None] = {}
        # These keep each piece of code alive, so that no other gets its `id`. Hashing the code itself would be slow.
        self.known_code: list[CodeType] = []
        self.on_line: TraceFunction = self._on_event

        self.recording = _native.Recording(puzzle)
        # For each snapshot of the recording, these are the call and the line that made it. They take less memory apart.
        self.calls: list[Call] = []
        self.lines = array("I")
        # These snapshots were made under another name, and were only passed on at their line.
        self.passed_on = bytearray()
        self.lines_left_at_change = limit
        self.recorded: _native.Snapshot | None = None
        self.recorded_holder: object = None
        self.pending: list[Return] = []

        # Each name has whether its grid ever differed from the watched one.
        self.other_grids: dict[str, bool] = {}
        # This is the type of the variable, if it was met while it held no grid.
        self.wrong_type: str | None = None
        self.stopped_at: tuple[Call, int] | None = None

    def start(self, frame: FrameType) -> None:
        self.earlier_tracers = sys.gettrace(), frame.f_trace
        function = Function(frame.f_code, self.variable)
        # The block may pass the grid on without ever naming it.
        function.has_local = function.has_global = True
        self.block = self.current = Activation(frame, function, None)
        self.with_line = self.block.line = frame.f_lineno
        self.is_running = True
        self._look(self.block)
        frame.f_trace = self.on_line
        sys.settrace(self._on_call)

    def finish(self, *, is_whole: bool) -> None:
        self.is_running = False
        earlier, self.block.frame.f_trace = self.earlier_tracers
        sys.settrace(earlier)
        self._look(self.block)
        self._search(self.block)
        while self.pending and not (is_whole and self.pending[-1].gives_up):
            self.pending.pop()
        self._record_pending()
        # The student's frames must not outlive the run.
        del self.block, self.current, self.earlier_tracers, self.recorded_holder

    def stop_again(self, frame: FrameType) -> None:
        """Raises `Stop` at the next line of a frame, unless that only leaves the `with` block."""

        def on_event(frame: FrameType, event: str, _: object) -> TraceFunction:
            if event == "line" and not self._is_leaving(frame):
                raise Stop(self)
            return on_event

        frame.f_trace = on_event
        sys.settrace(lambda *_: None)

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> TraceFunction | None:
        code = frame.f_code
        try:
            function = self.functions[id(code)]
        except KeyError:
            is_own = code.co_filename == self.block.frame.f_code.co_filename or not is_library(code.co_filename)
            is_traced = is_own and code.co_name not in COMPREHENSIONS
            function = self.functions[id(code)] = Function(code, self.variable) if is_traced else None
            self.known_code.append(code)
        if function is None:
            return None
        self.current = Activation(frame, function, self.current)
        # Only a generator that has run before has a trace function already.
        if frame.f_trace is not None:
            self._resume(self.current)
        return self.on_line

    def _resume(self, activation: Activation) -> None:
        """A generator goes on where it was. Its grid is no news, and its `yield` was no return."""
        activation.line = activation.frame.f_lineno
        own = activation.frame.f_locals.get(self.variable)
        snapshot = None if own is None else self.snapshot_of(own)
        if snapshot is not None and own is not activation.holder:
            activation.holder, activation.snapshot = own, snapshot
        if self.pending and self.pending[-1].activation.frame is activation.frame:
            self.pending.pop()

    def _on_event(self, frame: FrameType, event: str, argument: object) -> TraceFunction:
        activation = self.current
        if event != "line" or activation.line not in activation.function.idle_lines:
            self._look(activation)
        if event == "line":
            activation.line = frame.f_lineno
            self.lines_left -= 1
            if self.lines_left < 0 and not self._is_leaving(frame):
                self._stop()
        elif event == "return" and activation.caller is not None:
            self.current = activation.caller
            self._note_return(activation, activation.caller, argument)
        return self.on_line

    def _is_leaving(self, frame: FrameType) -> bool:
        """An exception on the way out of the block would miss the `__exit__` that must catch it."""
        return frame is self.block.frame and frame.f_lineno == self.with_line

    def _look(self, activation: Activation) -> None:
        """Reads the grid that a call has in hand, and records it if the line that has just run has changed it."""
        function = activation.function
        own = activation.frame.f_locals.get(self.variable) if function.has_local else None
        if own is None and function.has_global:
            own = activation.frame.f_globals.get(self.variable)
        snapshot = None if own is None else self.snapshot_of(own)
        if snapshot is not None:
            activation.holder = own
        elif activation.holder is not None:
            snapshot = self.snapshot_of(activation.holder)
        elif own is not None:
            self._note_wrong_type(own)
        if snapshot is activation.snapshot or snapshot is None:
            return
        has_changed = snapshot != activation.snapshot
        activation.snapshot = snapshot
        if not has_changed:
            return
        if snapshot == self.recorded or activation.holder is self.recorded_holder:
            # The program goes on with the copy that it seemed to have left.
            self.pending.clear()
        self._record_pending()
        self._record(snapshot, activation)
        self.recorded_holder = activation.holder

    def _read_attribute(self, holder: object) -> _native.Snapshot | None:
        return self.read(self._grid_of(holder))

    def _grid_of(self, holder: object) -> object:
        try:
            for attribute in self.attributes:
                holder = getattr(holder, attribute)
        except Exception:
            # The object may be of another class, or not yet whole.
            return None
        return holder

    def _note_wrong_type(self, holder: object) -> None:
        grid = self._grid_of(holder)
        if grid is not None:
            self.wrong_type = type(grid).__name__

    def _note_return(self, activation: Activation, caller: Activation, result: object) -> None:
        if len(self.calls) <= 1:
            self._search(activation)
        if caller.holder is activation.holder:
            caller.snapshot = activation.snapshot
            return
        snapshot = caller.snapshot = None if caller.holder is None else self.snapshot_of(caller.holder)
        if snapshot is not None and snapshot != (self.pending[-1].snapshot if self.pending else self.recorded):
            is_recursive = any(outer.function is activation.function for outer in _outwards(caller))
            self.pending.append(Return(snapshot, activation, is_recursive and (result is None or result is False)))

    def _record_pending(self) -> None:
        for snapshot, activation, _ in self.pending:
            self._record(snapshot, activation)
        self.pending.clear()

    def _record(self, snapshot: _native.Snapshot, maker: Activation) -> None:
        if snapshot == self.recorded:
            return
        self.recorded = snapshot
        self.lines_left_at_change = self.lines_left
        # A grid that differs before a call's first line was changed by its caller.
        self.passed_on.append(maker.line == 0)
        if maker.line == 0 and maker.caller is not None:
            maker = maker.caller
        self.calls.append(_call_of(maker))
        self.lines.append(maker.line)
        if not self.recording.add(snapshot):
            self.limit -= self.lines_left
            self.lines_left = self.lines_left_at_change = 0

    def _stop(self) -> None:
        self.stopped_at = _call_of(self.current), self.current.line
        for activation in _outwards(self.current):
            self._search(activation)
        raise Stop(self)

    def _search(self, activation: Activation) -> None:
        """Notes the names of the grids that a call can see, in case the wrong one is being watched."""
        function, frame = activation.function, activation.frame
        if function.searches_left == 0:
            return
        function.searches_left -= 1
        used_globals = {name: frame.f_globals[name] for name in function.code.co_names if name in frame.f_globals}
        for name, value in [*frame.f_locals.items(), *used_globals.items()]:
            is_an_object = not callable(value) and not inspect.ismodule(value)
            members = _members(value) if is_an_object else []
            for path, candidate in [(name, value), *((f"{name}.{member}", own) for member, own in members)]:
                # IPython keeps old results under names such as `_3`. A string outside any function is the puzzle itself.
                is_a_variable = isinstance(name, str) and name.isidentifier() and not name.startswith("_")
                is_the_puzzle = isinstance(candidate, str) and name in frame.f_globals
                snapshot = self.read(candidate) if is_a_variable and not is_the_puzzle else None
                if snapshot is not None and len(candidate) > 0:
                    self.other_grids[path] = self.other_grids.get(path, False) or snapshot != self.recorded


def _members(value: object) -> list[tuple[str, Any]]:
    """Lists the attributes that an object stores, without running any of its code."""
    try:
        return list(object.__getattribute__(value, "__dict__").items())
    except AttributeError:
        return []


def _outwards(activation: Activation | None) -> Iterator[Activation]:
    while activation is not None:
        yield activation
        activation = activation.caller


def _call_of(activation: Activation) -> Call:
    """Returns the lasting record of a call. Most calls change nothing, so it is made only when it is first needed."""
    if activation.call is not None:
        return activation.call
    unrecorded = []
    call = None
    for outer in _outwards(activation):
        call = outer.call
        if call is not None:
            break
        unrecorded.append(outer)
    for outer in reversed(unrecorded):
        shown = (
            name if (text := brief(value)) is None else f"{name}={text}"
            for name, value in zip(outer.function.parameters, outer.arguments)
        )
        line_in_caller = 0 if outer.caller is None else outer.caller.line
        call = outer.call = Call(outer.function.code, ", ".join(shown), call, line_in_caller)
    assert call is not None
    return call
