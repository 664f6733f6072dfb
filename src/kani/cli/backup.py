"""`kani backup`: a safe copy of the games and score pads, also while the server runs."""

from pathlib import Path
from typing import Annotated

import typer

from kani.cli.serve import DatabaseFlag
from kani.cli.speech import say
from kani.core.messages import Message


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write the copy.")],
    database: DatabaseFlag = None,
) -> None:
    """Copy the SQLite database of games and score pads. The server may be running."""
    from kani.server.storage.backup import back_up
    from kani.server.storage.database import database_url, expanded, usual_database

    back_up(database_url(database or usual_database()), expanded(file))
    print(say(Message("Saved a backup in {path}.", path=file)))
