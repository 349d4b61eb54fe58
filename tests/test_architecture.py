import ast
import subprocess
import sys
from pathlib import Path

LAYERS = ["rules", "theory", "solver", "players", "coach", "learning", "classroom", "store", "web", "cli"]
PACKAGE = Path(__file__).parents[1] / "server" / "chipgame"


def test_imports_point_only_up_the_list():
    assert sorted(path.parent.name for path in PACKAGE.glob("*/__init__.py")) == sorted(LAYERS)
    for path in PACKAGE.glob("*/*.py"):
        allowed = LAYERS[: LAYERS.index(path.parent.name) + 1]
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            names = [node.module] if isinstance(node, ast.ImportFrom) else []
            names += [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            for package, layer, *_ in (f"{name}.".split(".") for name in names):
                assert package != "chipgame" or layer in allowed, (
                    f"{path} imports {layer or 'the whole package'}"
                )


def test_importing_the_package_loads_no_server():
    check = "import sys, chipgame; print(*{'flask', 'gevent', 'numpy', 'sqlalchemy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == ""


def test_the_server_starts_without_numpy():
    check = "import sys, chipgame.web.server; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "False"
