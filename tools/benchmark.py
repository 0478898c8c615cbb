"""Time the referee against two yardsticks, all in one run.

Commands are timed cold against a bare typer, rich and networkx command, and random play against
python-chess. Each is measured in turn with its yardstick, so that a busy machine slows both.
Arguments are patterns that pick some of the commands.
"""

import compileall
import os
import platform
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median

import chess
from replies import time_replies
from scaling import time_growth

import referee
from referee.clarify.quoting import feature

ROUNDS = 9
BARE = """\
import networkx, rich.console, typer
app = typer.Typer()
@app.command()
def main() -> None:
    rich.console.Console().print("ready")
app()
"""
COMMANDS = [
    "check survive/crowded-boat sail C4 C5",
    "check survive/crowded-boat sail C4 C5 --json",
    "check survive/crowded-boat sail C4 C5 --why",
    "check survive/lone-forest",
    "check survive/creature-on-land",
    "check long.yaml whale A1 A4 --why",
    "check doubts.yaml sail C4 C6",
    "moves survive/crowded-boat",
    "moves long.yaml",
    "moves doubts.yaml",
    "show long.yaml",
    "show long.yaml --svg board.svg --force",
    "play long.yaml {next} --out copy.yaml --force",
    "audit survive/recorded-game",
    "audit survive/recorded-game --json",
    "score survive/recorded-game",
    "new survive --players 4 --seed 1",
    "rules survive",
    "rule survive.boat.control",
    "graph survive",
    "graph survive --board",
    "scenarios",
    "simulate survive --games 1",
    "--help",
    "ask survive 'can my guy in the water climb on the boat next to him?'",
    "ask oceans 'does leeching count as an atack'",
    "ask aquatica 'can i use two mantas at once' --json",
    "ask reef-rescue 'garbage on a dive'",
    "verify claims.feature",
    "learn survive",
    "learn aquatica",
    "learn --json",
    "learn oceans --sheet",
    "learn oceans --drill",
    "learn aquatica --play --seed 1",
    "threats survive/crowded-boat",
    "threats long.yaml",
    "threats middle.yaml",
    "table long.yaml",
    "verify survive/boats",
    "verify oceans/feeding",
    "photo survive phone.jpg --json",
    "photo survive phone.heic --json",
    "photo survive phone.jpg --overlay read.jpg --after table.yaml --out read.yaml --force",
    "photo survive small.jpg --json",
    "photo survive huge.jpg --json",
    "photo aquatica aquatica.jpg --json",
    "photo oceans oceans.jpg --json",
    "photo reef-rescue reef-rescue.jpg --json",
    "check oceans/food-chain",
    "check oceans/transparent --why",
    "check oceans/which-scenario",
    "check forty-feed.yaml attack north1 south1",
    "check forty-feed.yaml forage north2 --json",
    "moves forty-feed.yaml",
    "moves forty-cards.yaml",
    "show forty-feed.yaml",
    "show forty-feed.yaml --svg ring.svg --force",
    "audit oceans/recorded-game",
    "score oceans/recorded-game",
    "new oceans --players 4 --seed 1",
    "rules oceans --cards",
    "simulate oceans --games 1",
    "check aquatica/can-i-afford-it",
    "check aquatica/grabber --why",
    "check aquatica/unknown-king",
    "check mantas.yaml play legionnaire conquer bottom 1",
    "moves aquatica/full-board",
    "moves mantas.yaml",
    "moves mantas.yaml --given 'log: play diplomatic crab'",
    "goals mantas.yaml",
    "show mantas.yaml --svg table.svg --force",
    "audit aquatica/recorded-game",
    "score aquatica/recorded-game",
    "new aquatica --players 5 --seed 1 --modules tribes,reefs",
    "rules aquatica --icons",
    "simulate aquatica --games 1",
    "check reef-rescue/too-greedy",
    "check reef-rescue/unnamed-tile --why",
    "moves reef-rescue/same-action-twice",
    "moves put.yaml",
    "moves put.yaml --json",
    "show reef-rescue/recorded-game --as north",
    "audit reef-rescue/recorded-game",
    "score reef-rescue/recorded-game",
    "new reef-rescue --players 5 --seed 1",
    "simulate reef-rescue --games 1",
]
TABLE = Path(__file__).parent.parent / "docs" / "table.jpg"
# A process of its own makes these, since a child's peak memory starts at its parent's.
PHOTOS = """\
import sys, numpy, pillow_heif
from PIL import Image
pillow_heif.register_heif_opener()
table = Image.open(sys.argv[1]).rotate(numpy.random.uniform(-4, 4), Image.BICUBIC)
table.resize((1000, 750)).save("small.jpg", quality=85)
grain = numpy.random.normal(0, 2.5, (3024, 4032, 3))
phone = Image.fromarray((numpy.asarray(table.resize((4032, 3024))) + grain).clip(0, 255).astype("uint8"))
phone.save("phone.jpg", quality=92)
phone.save("phone.heic", quality=50, tile_size=512, enc_params={"preset": "ultrafast"})
phone.resize((12000, 9000)).save("huge.jpg", quality=90)
for game in ("aquatica", "oceans", "reef-rescue"):
    cards = Image.open(sys.argv[1].replace("table.jpg", f"{game}.jpg"))
    cards = cards.rotate(numpy.random.uniform(-4, 4), Image.BICUBIC).resize((4032, 3024))
    Image.fromarray((numpy.asarray(cards) + grain).clip(0, 255).astype("uint8")).save(f"{game}.jpg", quality=92)
"""
PUT = "game: reef-rescue\nplayers: north, south\nturn: north\ngaps: A1 to C8\nstep: peek\ntiles: D1, D2, E8\n"
DOUBTS = "game: survive\nplayers: red, blue, green, yellow\nturn: red\nboard:\n  C4: boat(red, ?)\n  D4: beach, red\n"
DOUBTS += "".join(f"  {place}: ?\n" for place in ("C5", "B4", "D5", "E5", "H7"))


def cold(command: list[str], folder: Path) -> tuple[float, float]:
    """The seconds and the peak megabytes of one run."""
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1, 3):
        sys.exit(f"{command} exited with {process.returncode}")
    return seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def late_in_a_game(seed: int, moves: int = 250) -> referee.Position:
    """At the start of a turn, some moves in."""
    position, chance = referee.new("survive", players=4, seed=seed), Random(seed)
    while len(position.log) < moves or position.fields()["step"] != "tile":
        if not position.moves():
            return late_in_a_game(seed + 1, moves)
        position = position.play(chance.choice(position.moves()))
    return position


def forty_species(chance: Random) -> str:
    """Ten for each player, with up to three random traits each."""
    traits = ["apex predator", "filter feeder", "speed", "inking", "schooling", "transparent", "tentacled"]
    traits += ["shark cleaner", "whale cleaner", "parasitic left", "symbiotic right", "bottom feeder left"]
    text = "game: oceans\nplayers: north, east, south, west\nturn: north\ncambrian: yes\nreef: 20\nzones: 0, 30, 30\n"
    text += "scenarios: abundance, fertile\nscore: north 9\nhands:\n  north: speed 7, symbiotic 5, inking 9, tusks 3\n"
    for name in (f"{player}{count}" for player in ("north", "east", "south", "west") for count in range(1, 11)):
        text += f"{name}: {', '.join([f'{chance.randrange(10)} fish', *chance.sample(traits, chance.randint(1, 3))])}\n"
    return text


def ten_mantas(chance: Random) -> str:
    """Full rows, four locations and ten ready mantas, all drawn at random. The first price is far off."""

    def gain() -> str:
        return f"{chance.randint(1, 3)} {chance.choice(['power', 'coins'])}"

    def card(power: int) -> str:
        depths = ", ".join(chance.choice([gain(), gain(), "raise 2", "empty"]) for _ in range(chance.randint(1, 4)))
        return (
            f"  - shark bay, power {power}, coins {chance.randint(2, 9)}, points 3, depths({depths}), manta({gain()})\n"
        )

    text = "game: aquatica\nplayers: north, south\nturn: north\nnorth scored: 4, 2\nnorth discards: sea horse\n"
    text += "north hand: legionnaire, diplomatic crab, meg, matrona\ncharacters: 2 meg, 2 healer, 2 researcher\n"
    text += f"north mantas: {', '.join('wild ' * (count > 3) + gain() for count in range(10))}\n"
    for key, count in (("top row", 4), ("bottom row", 6), ("north locations", 4)):
        text += f"{key}:\n" + "".join(card(chance.randint(4, 9) if place else 10) for place in range(count))
    return text


def time_commands(position: referee.Position, forty: str, mantas: str, wanted: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "bare.py").write_text(BARE)
        (folder / "long.yaml").write_text(position.record())
        (folder / "doubts.yaml").write_text(DOUBTS)
        (folder / "mantas.yaml").write_text(mantas)
        (folder / "middle.yaml").write_text(late_in_a_game(len(position.log), 90).dumps())
        os.environ["XDG_DATA_HOME"] = name
        (folder / "put.yaml").write_text(PUT)
        (folder / "claims.feature").write_text(feature(position.rulings(position.moves()[0])))
        for step in ("cards", "feed"):
            (folder / f"forty-{step}.yaml").write_text(f"{forty}step: {step}\n")
        if any(re.search(wanted, command) for command in COMMANDS if command.startswith("photo")):
            subprocess.run([sys.executable, "-c", PHOTOS, TABLE], cwd=folder, check=True)
            (folder / "table.yaml").write_text(TABLE.with_suffix(".yaml").read_text())
        bares: list[float] = []
        print(f"{'Command':<58}{'ms':>6}{'ratio':>7}{'MB':>5}")
        for command in (command for command in COMMANDS if re.search(wanted, command)):
            words = [sys.executable, "-m", "referee", *shlex.split(command.format(next=position.moves()[0]))]
            pairs = [(cold([sys.executable, "bare.py"], folder)[0], *cold(words, folder)) for _ in range(ROUNDS)]
            bare, ours, memory = zip(*pairs, strict=True)
            bares += bare
            ratio = median(a / b for a, b in zip(ours, bare, strict=True))
            print(f"{command.format(next='MOVE'):<58}{median(ours) * 1e3:>6.0f}{ratio:>7.2f}{max(memory):>5.0f}")
        print(f"{'The bare command':<58}{median(bares) * 1e3:>6.0f}")


def survive_game(chance: Random) -> int:
    position, plies = referee.new("survive", players=chance.randint(2, 4), seed=chance.getrandbits(32)), 0
    while moves := position.moves():
        position, plies = position.play(chance.choice(moves)), plies + 1
    return plies


def chess_game(chance: Random) -> int:
    board, plies = chess.Board(), 0
    while plies < 200 and (moves := list(board.legal_moves)):
        board.push(chance.choice(moves))
        plies += 1
    return plies


def per_second(work: Callable[[], int], seconds: float) -> float:
    start, done = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - start) < seconds:
        done += work()
    return done / elapsed


def time_play(chance: Random) -> None:
    rounds = [
        (per_second(lambda: survive_game(chance), 0.5), per_second(lambda: chess_game(chance), 0.5))
        for _ in range(ROUNDS)
    ]
    ours, theirs = (median(rates) for rates in zip(*rounds, strict=True))
    ratio = median(a / b for a, b in rounds)
    print(f"Random plies a second: Survive {ours:,.0f}, python-chess {theirs:,.0f}, ratio {ratio:.2f}")


def time_api(position: referee.Position, forty: str, mantas: str) -> None:
    small, flat, logged = referee.load("survive/crowded-boat"), position.dumps(), position.record()
    calls: dict[str, Callable[[], object]] = {
        "check(), the verdict alone": lambda: small.check("sail C4 C5").verdict,
        "check(), the whole ruling": lambda: small.check("sail C4 C5").to_json(),
        "loads(), a full board": lambda: referee.loads(flat),
        f"loads(), with a log of {len(position.log)} moves": lambda: referee.loads(logged),
        "dumps(), a full board": position.dumps,
        "loads(), 40 species": lambda: referee.loads(forty),
        "loads() and moves(), 40 species": lambda: referee.loads(forty).moves(),
        "loads(), play() and moves(), ten mantas": lambda: referee.loads(mantas).play("play diplomatic crab").moves(),
        "photo(), 3 megapixels": lambda: referee.photo("survive", TABLE).dumps(),
    }
    for label, call in calls.items():
        call()  # The first one loads libraries.
        print(f"{label:<58}{1e3 / per_second(lambda: bool(call()), 0.3):>8.2f} ms")  # noqa: B023


def main() -> None:
    # An installed package is compiled, whatever PYTHONDONTWRITEBYTECODE says.
    compileall.compile_dir(Path(referee.__file__).parent, quiet=1)
    seed = Random().getrandbits(16)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores, seed {seed}\n")
    position, forty, mantas = late_in_a_game(seed), forty_species(Random(seed)), ten_mantas(Random(seed))
    time_commands(position, forty, mantas, "|".join(sys.argv[1:]))
    print()
    time_play(Random(seed))
    print()
    time_api(position, forty, mantas)
    print()
    time_growth(forty, Random(seed))
    print()
    time_replies(position, forty, mantas, Random(seed))


if __name__ == "__main__":
    main()
