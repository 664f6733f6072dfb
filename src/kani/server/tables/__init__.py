"""Card tables: who sits where, and the game that they play."""

from kani.server.tables.table import Table
from kani.server.tables.tables import Tables

__all__ = ["Table", "Tables"]
