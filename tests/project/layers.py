"""Holds src/ to its design. Usage: layers.py PROJECT BUILD LAYER...

- A layer includes only from the layers before it, and every folder belongs to one.
- No two files need each other, by their includes or by the functions that they call.
- The layers that the page shares use the C library alone, and never print or exit.
- No two headers give one name to a type.
"""
import collections
import graphlib
import pathlib
import re
import subprocess
import sys

SHARED = "base game parse memory trace solvers replay referee player".split()
C_LIBRARY = """assert ctype errno float inttypes limits locale math setjmp stdalign stdarg stdbool
    stddef stdint stdio stdlib string wchar wctype xlocale immintrin""".split()
LOUD = re.compile(r"_*(v?printf|puts|putchar|write|perror|fopen|stdoutp?|stderrp?|system|exit|Exit"
                  r"|quick_exit|abort|assert_fail)(_chk|_unlocked)?")


def includes(path, opening):
    return re.findall(rf"^ *# *include *{opening}(.*?)[\">]", path.read_text(), re.MULTILINE)


def layer_of(name, layers):
    """The innermost layer that holds a file, or None."""
    return max((layer for layer in layers if name.startswith(layer + "/")), key=len, default=None)


def wrong_includes(files, layers):
    for name, path in files.items():
        layer = layers[-1] if name == "cli/main.c" else layer_of(name, layers)
        if layer is None:
            yield f"{name} is in no layer"
            continue
        for header in includes(path, '"'):
            other = layer_of(header, layers)
            if other and layers.index(other) > layers.index(layer):
                yield f"{name} includes {header}, of a later layer"
        for header in includes(path, "<"):
            if layer in SHARED and header.removesuffix(".h") not in C_LIBRARY:
                yield f"{name} includes <{header}>, which the page does not have"


def cycles(needs):
    """Names the cycles of a graph. Each is cut once it is named, so that the next can be found."""
    while True:
        try:
            graphlib.TopologicalSorter(needs).prepare()
            return
        except graphlib.CycleError as error:
            cycle = error.args[1]
            yield "these need each other: " + " <- ".join(cycle)
            needs[cycle[1]].discard(cycle[0])


def include_graph(files):
    """A module is a header and the C file of its name."""
    needs = collections.defaultdict(set)
    for name, path in files.items():
        needs[name[:-2]] |= {header[:-2] for header in includes(path, '"')} - {name[:-2]}
    return needs


def symbols(build, layer):
    """Each object file of a layer, with a kind of symbol (U for one that it needs) and a name."""
    library = build / "src" / layer / f"libbingo_{layer.rpartition('/')[2]}.a"
    listing = subprocess.run(["nm", "-Ag", library], capture_output=True, text=True, check=True)
    for file, kind, name in re.findall(r"([\w.]+)\.o: *[0-9a-f]* +(\w) (\S+)", listing.stdout):
        yield f"{layer}/{file}", kind, name


def call_graph(table):
    home = {name: file for file, kind, name in table if kind != "U"}
    needs = collections.defaultdict(set)
    for file, kind, name in table:
        if kind == "U" and name in home:
            needs[file].add(home[name])
    return needs


def loud_calls(table, layers):
    for file, kind, name in table:
        if kind == "U" and layer_of(file, layers) in SHARED and LOUD.fullmatch(name):
            yield f"{file} uses {name}, though it may not print or exit"


def types_named_twice(files):
    homes = collections.defaultdict(list)
    for name, path in files.items():
        if name.endswith(".h"):
            for type_name in re.findall(r"^(?:typedef.*)?} (\w+);", path.read_text(), re.MULTILINE):
                homes[type_name].append(name)
    for type_name, headers in homes.items():
        if len(headers) > 1:
            yield f"{type_name} is a type in each of {', '.join(headers)}"


def main():
    source = pathlib.Path(sys.argv[1]) / "src"
    build = pathlib.Path(sys.argv[2])
    layers = sys.argv[3:]
    files = {path.relative_to(source).as_posix(): path for path in sorted(source.rglob("*.[ch]"))}
    table = [row for layer in layers for row in symbols(build, layer)]
    assert files and table, "nothing was read"
    faults = [*wrong_includes(files, layers), *cycles(include_graph(files)),
              *cycles(call_graph(table)), *loud_calls(table, layers), *types_named_twice(files)]
    print("\n".join(faults) or "The layers are in order.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
