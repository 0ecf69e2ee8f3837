"""Tries an installed copy, whose libraries were pruned. Run it with that copy's own python.exe."""

import ast
import subprocess
import sys
import tempfile
from pathlib import Path

RUNTIME = Path(sys.executable).parent
APP = RUNTIME / "Lib" / "site-packages" / "thetascope"
COMMAND = RUNTIME.parent / "bin" / "thetascope.exe"
TABLE = "面积,地区,价格\n" + "".join(
    f"{50 + 7 * k},{'东西'[k % 2]},{200 + 21 * k + k * k % 11}\n" for k in range(30)
)


def import_everything() -> None:
    """Many libraries are imported only where they are used, so starting the app proves little."""
    sys.path.insert(0, str(APP))
    for path in APP.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                for alias in node.names:
                    __import__(alias.name)
            elif isinstance(node, ast.ImportFrom):
                __import__(node.module or "", fromlist=[alias.name for alias in node.names])


def do_a_job(folder: Path) -> None:
    (folder / "房价.csv").write_text(TABLE, "gb18030")
    jobs = {
        "fit 房价.csv": ["模型.json", "模型.xlsx", "模型.py"],
        "predict 模型.json 房价.csv": ["预测.csv"],
        "render 房价.csv --step 5": ["图.png", "图.svg", "图.pdf", "图.gif"],
    }
    for words, outputs in jobs.items():
        options = [word for name in outputs for word in ("-o", name)]
        subprocess.run([COMMAND, *words.split(), *options], cwd=folder, check=True)
        assert all((folder / name).stat().st_size for name in outputs)


if __name__ == "__main__":
    import_everything()
    with tempfile.TemporaryDirectory(prefix="作业 ") as name:
        do_a_job(Path(name))
    print("The installed copy works.")
