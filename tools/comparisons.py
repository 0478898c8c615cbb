"""Time `referee compare` on every reading and house rule, each set to its first other value."""

import json
import subprocess
import sys
import time

from referee.core.readings import offered
from referee.games import GAMES

if __name__ == "__main__":
    for game in sys.argv[1:] or GAMES:
        for name, reading in offered(game).items():
            change = f"{name}={next(value for value in reading.values if value != reading.default)}"
            start, command = time.perf_counter(), [sys.executable, "-m", "referee", "compare", game, change, "--json"]
            found = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
            print(f"{game:<12}{change:<44}{time.perf_counter() - start:>6.1f} s", "none" * (not found["difference"]))
