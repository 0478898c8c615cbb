import os
import subprocess
import sys
import zipfile
from pathlib import Path


def test_the_wheel_rules_outside_the_checkout(tmp_path, photo):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=Path(__file__).parent.parent, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")

    def python(*arguments, typed=""):
        env = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        return subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, env=env, input=typed, capture_output=True, text=True
        )

    assert python("-c", "from referee.core.shipped import ROOT; print(ROOT)").stdout.startswith(str(tmp_path))
    ruling = python("-m", "referee", "check", "survive/crowded-boat")
    assert (ruling.returncode, "survive.boat.control" in ruling.stdout) == (1, True)
    assert "G6: serpent" in python("-m", "referee", "photo", "survive", photo).stdout
    assert "draconic" in python("-m", "referee", "photo", "oceans", "oceans.jpg").stdout
    assert "0 failed" in python("-m", "referee", "verify", "survive/boats").stdout
    assert "survive.shark.attack" in python("-m", "referee", "ask", "survive", "do sharks eat swimmers").stdout
    assert "would flip" in python("-m", "referee", "compare", "survive", "whirlpool=all", "--games", "1").stdout
    assert "First course" in python("-m", "referee", "learn", "aquatica").stdout
    assert "ILLEGAL" in python("-m", "referee", "table", "survive/crowded-boat", typed="sail C4 C5\n").stdout
    assert (tmp_path / "site" / "referee" / "web" / "static" / "index.html").exists()
    assert "Example:" in python("-m", "referee", "rule", "survive.boat.control").stdout
