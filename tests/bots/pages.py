"""The code blocks of the manual, so that tests run what readers copy."""

import re
import shlex
from pathlib import Path

from typer.testing import CliRunner

from kani.cli import app

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page(name), re.DOTALL | re.MULTILINE)


def printed_by(command, *more):
    run = CliRunner().invoke(app, [*shlex.split(command)[1:], *more], env={"KANI_LANGUAGE": "en"})
    assert run.exit_code == 0, (run.output, run.exception)
    return run.stdout
