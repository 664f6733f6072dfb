"""Logs of events in SQLite or PostgreSQL. It knows nothing of what the events mean."""
