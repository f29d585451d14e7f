import re
from pathlib import Path

GUIDE = Path(__file__).parents[3] / "docs/new-task.md"


def test_the_guides_python_plays_the_task_that_it_builds(tmp_path, monkeypatch):
    page = GUIDE.read_text(encoding="utf-8")
    fragments = re.findall(r"```yaml\n# ferry\.yaml\n(.*?)```", page, re.DOTALL)
    (program,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    monkeypatch.chdir(tmp_path)
    Path("ferry.yaml").write_text("".join(fragments), encoding="utf-8")

    exec(program, {})  # it asserts what it shows
