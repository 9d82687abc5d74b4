"""Times EPF Explorer and its peers, one after the other, each in a process of its own."""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Optional

from peers import PEERS

HERE = Path(__file__).resolve().parent
OURS = HERE.parents[1] / "build" / "tests" / "epf_bench"

Figures = dict[str, Optional[float]]


def output_of(*command: object) -> str:
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{command} failed:\n{done.stderr}")
    return done.stdout


def measure(name: str) -> Figures:
    figures: Figures = json.loads(output_of(OURS, name))
    figures["peer_ms"] = None
    if name in PEERS:
        figures["peer_ms"] = float(output_of(sys.executable, "-B", HERE / "peers.py", name))
    return {key: value and round(value, 3) for key, value in figures.items()}


def line_of(name: str, figures: Figures) -> str:
    rest = dict(figures)
    ours, peer = rest.pop("ours_ms"), rest.pop("peer_ms")
    notes = [f"{key} {value}" for key, value in rest.items()]
    if ours and peer:
        notes.insert(0, f"{peer / ours:.1f} times as fast as {PEERS[name][0]} ({peer} ms)")
    return f"{name:<24}{ours:>10.2f} ms   {', '.join(notes)}"


def main() -> None:
    known = output_of(OURS).split()
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    parser.add_argument("--json", action="store_true", help="print {NAME: {ours_ms, peer_ms}}")
    options = parser.parse_args()
    if unknown := set(options.names) - set(known):
        parser.error(f"no benchmark {', '.join(sorted(unknown))}; there are {', '.join(known)}")

    results = {}
    for name in options.names or known:
        results[name] = measure(name)
        if not options.json:
            print(line_of(name, results[name]), flush=True)
    if options.json:
        print(json.dumps(results))


if __name__ == "__main__":
    main()
