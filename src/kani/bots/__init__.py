"""Players that are programs. A bot is any object with `choose(view)`, which returns an action or its text."""
