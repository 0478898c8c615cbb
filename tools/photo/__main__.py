"""`make networks` and `make photo-figures` run this."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from PIL import Image

from photo import measuring, scenes
from photo.cards import measuring as card_measuring
from photo.cards import scenes as card_scenes
from referee.core.position import spell
from referee.games.survive.board import HEXES
from referee.games.survive.pieces import COLOURS, SEA
from referee.vision import READERS
from referee.vision.cards import finding
from referee.vision.survive import grid, looking
from referee.vision.survive.contents import spelled

NETWORKS = {"grid": (grid.NETWORK, 25), "hexes": (looking.NETWORK, 110), "cards": (finding.NETWORK, 60)}
"""Where each is shipped, and its minutes of training on two cores."""

app = typer.Typer(add_completion=False)
Work = Annotated[Path, typer.Option(help="Where scenes and checkpoints are kept, so that a run can be taken up again.")]
Tiles = Annotated[
    Path | None, typer.Option(help="A folder with front_beach.png, front_forest.png and front_mountain.png.")
]


@app.command()
def build(
    names: Annotated[list[str] | None, typer.Argument(help="Which networks; all, if none is named.")] = None,
    work: Work = Path("build/photo"),
    tiles: Tiles = None,
    longer: Annotated[float, typer.Option(help="How many times as long to train.")] = 1,
) -> None:
    """Train the networks, and put them in the package."""
    from photo import training

    work.mkdir(parents=True, exist_ok=True)
    for name in names or NETWORKS:
        path, minutes = NETWORKS[name]
        training.export(training.train(name, minutes * longer, work / f"{name}.pt", tiles), path)


@app.command()
def measure(
    games: Annotated[list[str] | None, typer.Argument(help="Which games; all, if none is named.")] = None,
    work: Work = Path("build/photo"),
    tiles: Tiles = None,
    tuning: Annotated[bool, typer.Option(help="Use the scenes that thresholds may be set on.")] = False,
) -> None:
    """Score the readers on scenes that training has not seen."""
    name, first = ("tuning", scenes.TUNING) if tuning else ("test", scenes.TEST)
    for game in games or READERS:
        folder = work / name / game
        if game == "survive":
            scenes.render_all(
                folder, range(first, first + (100 if tuning else 200)), partial(scenes.render, scans=tiles)
            )
            measuring.report(folder)
        else:
            scenes.render_all(folder, range(first + 1000, first + 1100), partial(card_scenes.render, game=game))
            card_measuring.report(game, folder)


@app.command()
def score(folder: Path) -> None:
    """Score the reader on photos of your own: NAME.jpg, with its position in NAME.yaml."""
    measuring.report(folder)


@app.command()
def sample(picture: Path, seed: int = scenes.TEST + 1143) -> None:
    """Render one mid-game scene, with none but our own textures, and write its position beside it."""
    pixels, truth = scenes.render(seed)
    Image.fromarray(pixels).save(picture, quality=72)
    lines = {place: spelled(place, here) for place, here in zip(HEXES, measuring.cells_of(truth), strict=True)}
    fields = {"game": "survive", "players": ", ".join(COLOURS), "complete": "yes"}
    board = {place: line for place, line in lines.items() if line != SEA}
    picture.with_suffix(".yaml").write_text(spell(fields | {"board": board}))


@app.command()
def sample_cards(game: str, picture: Path, seed: int) -> None:
    """Render one table of another game, and print the truth about it."""
    pixels, truth = card_scenes.render(seed, game, seated=True)
    Image.fromarray(pixels).save(picture, quality=65)
    print(truth)


if __name__ == "__main__":
    app()
