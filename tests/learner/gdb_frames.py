"""Run by gdb: prints the frames of a program as JSON, at some of its arrivals at some lines.

The environment has PLACES, a JSON list of [file, line], and INPUT, the file to read.
"""
import importlib
import json
import os
from typing import Any

gdb: Any = importlib.import_module('gdb')

ARRIVALS = (1, 2, 3, 5, 13)
PLACES = json.loads(os.environ['PLACES'])
FILES = {file for file, _ in PLACES}


def convert(value: Any) -> Any:
    kind = value.type.strip_typedefs()
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return [convert(value[i]) for i in range(kind.range()[1] + 1)]
    if kind.code == gdb.TYPE_CODE_STRUCT:
        return {field.name: convert(value[field]) for field in kind.fields()}
    if kind.code == gdb.TYPE_CODE_PTR:
        return 'pointer' if int(value) else 'NULL'
    if kind.code == gdb.TYPE_CODE_FLT:
        return float(value)
    return int(value)


def variables(frame: Any) -> dict[str, Any]:
    """The variables of a frame that have been declared before its line."""
    found: dict[str, Any] = {}
    block = frame.block()
    while not block.is_static:
        for symbol in block:
            is_declared = symbol.is_argument or 0 < symbol.line < frame.find_sal().line
            if (symbol.is_argument or symbol.is_variable) and is_declared:
                found.setdefault(symbol.name, convert(symbol.value(frame)))
        block = block.superblock
    return found


def frames() -> list[dict[str, Any]]:
    found = []
    frame = gdb.newest_frame()
    while frame:
        place = frame.find_sal()
        if place.symtab and os.path.basename(place.symtab.filename) in FILES:
            found.append({'function': frame.name(), 'line': place.line,
                          'variables': variables(frame)})
        frame = frame.older()
    return found


def global_values() -> dict[str, Any]:
    block = gdb.newest_frame().block()
    symbols = list(block.global_block) + list(block.static_block)
    return {symbol.name: convert(symbol.value()) for symbol in symbols if symbol.is_variable}


class Sample(gdb.Breakpoint):  # type: ignore[misc]
    def __init__(self, file: str, line: int) -> None:
        super().__init__(f'{file}:{line}', internal=True)
        self.place = [file, line]
        self.arrivals = 0

    def stop(self) -> bool:
        self.arrivals += 1
        if self.arrivals in ARRIVALS:
            print('SAMPLE', json.dumps({'place': self.place, 'arrival': self.arrivals,
                                        'frames': frames(), 'globals': global_values()}))
        return False


for place in PLACES:
    Sample(*place)
gdb.execute(f'run < {os.environ["INPUT"]} > /dev/null')
