"""Builds the installer for Windows into dist/, on Debian. See docs/install.md."""

import compileall
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from py_compile import PycInvalidationMode

from PIL import Image

from resources import RESOURCES
from resources.icons.bitmaps import icon_image
from resources.installer import pruning
from resources.installer.licences import all_licences

ROOT = RESOURCES.parent
RECIPE = Path(__file__).parent / "windows"
# Later versions do not start under Wine 8, where the installer is tried.
PYTHON = "3.11"
PYTHON_DLL = "python311.dll"
TOOLS = ("uv", "micromamba", "makensis", "x86_64-w64-mingw32-gcc")


def main() -> None:
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        sys.exit(f"Install {', '.join(missing)} first: docs/install.md says how.")
    if not sys.version.startswith(f"{PYTHON}."):
        sys.exit(f"Run this with Python {PYTHON}, whose bytecode the installer carries.")
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    installer = ROOT / "dist" / f"Thetascope-{version}-setup.exe"
    installer.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        conda, app = work / "conda", work / "app"
        runtime = app / "thetascope-runtime"
        packages = runtime / "Lib" / "site-packages"
        add_python(conda, runtime)
        add_packages(work, packages)
        (app / "Licences.txt").write_text(all_licences(conda, packages), "utf-8-sig")
        pruning.prune_packages(packages)
        # Unchecked, because copying a file may change its time and so outdate its bytecode.
        unchecked = PycInvalidationMode.UNCHECKED_HASH
        compileall.compile_dir(runtime, quiet=1, stripdir=str(app), invalidation_mode=unchecked)
        draw_pictures(work)
        add_programs(work, app, version)
        values = {"VERSION": version, "WORK": work, "OUTPUT": installer}
        options = [f"-D{name}={value}" for name, value in values.items()]
        run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *options, RECIPE / "installer.nsi")
    print(f"{installer}: {installer.stat().st_size / 1e6:.0f} MB")


def add_python(conda: Path, runtime: Path) -> None:
    source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "--yes", "--quiet", "--prefix", conda, *source, f"python={PYTHON}")
    unused = shutil.ignore_patterns(*pruning.UNUSED_IN_PYTHON)
    for name in ("Lib", "DLLs"):
        shutil.copytree(conda / name, runtime / name, ignore=unused)
    # Windows prefers its own ucrtbase.dll, but Wine's lacks functions that NumPy calls.
    for name in ("python.exe", "python3.dll", "vcruntime140_1.dll", "ucrtbase.dll"):
        shutil.copy(conda / name, runtime)
    available = [*conda.glob("Library/bin/*.dll"), *conda.glob("*.dll")]
    for library in pruning.linked_libraries([*runtime.glob("DLLs/*.pyd")], available):
        shutil.copy(library, runtime)
    # With this file Python ignores every other Python on the machine, and its settings.
    (runtime / PYTHON_DLL).with_suffix("._pth").write_text("DLLs\nLib\nLib/site-packages\n")
    shutil.copy(RECIPE / "user_path.py", runtime)


def add_packages(work: Path, packages: Path) -> None:
    run("uv", "build", "--quiet", "--wheel", "--out-dir", work, ROOT)
    system = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON)
    options = ("--quiet", "--no-config", "--only-binary", ":all:", "--link-mode", "copy")
    run("uv", "pip", "install", *options, *system, "--target", packages, *work.glob("*.whl"))


def draw_pictures(work: Path) -> None:
    icon = icon_image(256)
    icon.save(work / "thetascope.ico")
    # The margin of the first page, large enough for a dense screen.
    side = Image.new("RGB", (492, 942), "#e8f0fa")
    side.paste(icon, (118, 150), icon)
    side.save(work / "side.bmp")


def add_programs(work: Path, app: Path, version: str) -> None:
    """Thetascope.exe opens no console. bin/thetascope.exe, alone in its folder, is for PATH."""
    (app / "bin").mkdir()
    resources = work / "program.o"
    describe = (
        "x86_64-w64-mingw32-windres",
        f'-DVERSION=\\"{version}\\"',
        "-I",
        work,
        "-I",
        RECIPE,
    )
    run(*describe, RECIPE / "program.rc", resources)
    sources = (RECIPE / "program.c", resources, f'-DPYTHON_DLL=L"{PYTHON_DLL}"')
    build = ("x86_64-w64-mingw32-gcc", "-municode", "-Os", "-s", "-Wall", "-Werror", *sources)
    run(*build, "-mwindows", '-DAPP_FOLDER=L".."', "-o", app / "Thetascope.exe")
    run(*build, "-mconsole", r'-DAPP_FOLDER=L"..\\.."', "-o", app / "bin" / "thetascope.exe")


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


if __name__ == "__main__":
    main()
