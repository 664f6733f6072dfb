"""An installation whose compiler cannot be imported."""

CAUSE = "could not start (OSError: libllvmlite is missing)."


def without_numba(folder):
    """The environment variables that give it."""
    (folder / "broken").mkdir()
    (folder / "broken/numba.py").write_text("raise OSError('libllvmlite is missing.\\nMore about it')")
    return {"PYTHONPATH": str(folder / "broken"), "NUMBA_CACHE_DIR": str(folder / "cache")}
