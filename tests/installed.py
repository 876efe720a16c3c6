"""Install from a wheel and from a git URL, and use each outside the checkout: `python -m tests.installed`.

It needs a package index, so pytest does not run it. The git URL gives the last commit.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx
from PIL import Image

from tests.games.processes import ROOT, environment, eventually, serving


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        pip = [folder / "venv/bin/pip", "--quiet", "--disable-pip-version-check"]
        _run(folder, sys.executable, "-m", "venv", "venv")
        _run(folder, *pip, "wheel", "--no-deps", ROOT)
        for name, source in {"wheel": next(folder.glob("*.whl")), "git": f"git+{ROOT.as_uri()}"}.items():
            print(f"Installing {source} ...", flush=True)
            _run(folder, *pip, "install", source)
            _check_files(folder, ["ls-files"] if name == "wheel" else ["ls-tree", "-r", "--name-only", "HEAD"])
            _check_demo(folder, folder / f"demo-{name}")
            _check_serve(folder, folder / f"data-{name}")
            _run(folder, *pip, "uninstall", "--yes", "gamemaster")
    print("Both installations work.")


def _run(folder, *command):
    subprocess.run(command, cwd=folder, env=environment(folder / "data", PYTHONPATH=""), check=True)


def _check_files(folder, listing):
    [packages] = folder.glob("venv/lib/*/site-packages")
    ours = subprocess.check_output(["git", *listing, "gamemaster", "orders", "maps", "templates"], cwd=ROOT, text=True)
    shipped = [name for name in ours.splitlines() if not name.startswith("maps/builder/")]
    wanted = [re.sub("^templates", "gamemaster/templates", name) for name in shipped]
    missing = [name for name in wanted if not (packages / name).exists()]
    assert not missing, f"Not installed: {missing}"


def _check_demo(folder, out):
    _run(folder, "venv/bin/gamemaster", "demo", "--turns", "1", "--out", out)
    assert "Standings" in (out / "turn-01.md").read_text()
    with Image.open(out / "turn-01.png") as picture:
        picture.verify()


def _check_serve(folder, data):
    with (
        serving(data, [folder / "venv/bin/gamemaster", "serve"], cwd=folder) as server,
        httpx.Client(base_url=server.address, trust_env=False, follow_redirects=True, timeout=60) as web,
    ):
        pages = [web.get(path).raise_for_status().text for path in ("/", "/games/1/", "/games/1/overview/", "/admin/")]
        files = set(re.findall(r'(?:src|href)="(/static/[^"]+|/[^"]+\.png)"', "".join(pages)))
        assert {Path(name).suffix for name in files} >= {".css", ".js", ".png"}, files
        for name in files:
            web.get(name).raise_for_status()
        eventually(lambda: web.get("/healthz").is_success)


if __name__ == "__main__":
    main()
