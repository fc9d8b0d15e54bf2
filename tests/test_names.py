"""A name means one thing in the whole package."""

import ast
from collections import defaultdict

from tests.helpers import ROOT


def test_no_two_modules_define_the_same_public_class_or_alias():
    modules = defaultdict(list)
    for path in (ROOT / "uno_access").rglob("*.py"):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            target = node.targets[0] if isinstance(node, ast.Assign) else None
            name = node.name if isinstance(node, ast.ClassDef) else getattr(target, "id", "")
            if name[:1].isupper() and not name.isupper():
                modules[name].append(path.relative_to(ROOT).as_posix())
    assert len(modules) > 200
    assert {name: paths for name, paths in modules.items() if len(paths) > 1} == {}
