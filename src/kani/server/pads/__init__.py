"""The score pad: a group's games with real cards, kept as a log of changes."""
