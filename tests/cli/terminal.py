"""Running the real `kani` command in a folder of its own, through pipes or at a terminal."""

import json
import os
import pty
import subprocess
import sys

import kani

COMMAND = [sys.executable, "-m", "kani"]


class Home:
    """A current folder and a data folder that nobody else uses."""

    def __init__(self, folder):
        self.folder = folder
        unwanted = ("NO_COLOR", "FORCE_COLOR", "KANI_LANGUAGE", "LANGUAGE")
        unwanted += ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
        self.environment = {name: value for name, value in os.environ.items() if name not in unwanted}
        self.environment |= {"XDG_DATA_HOME": str(folder / "data"), "LC_ALL": "C.UTF-8"}
        self.environment |= {"COLUMNS": "100", "TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8"}

    def run(self, arguments, typed="", code=0, **environment):
        """All that the command printed, once it has ended with `code`."""
        done = subprocess.run(
            [*COMMAND, *arguments.split()],
            input=typed if isinstance(typed, bytes) else typed.encode(),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=self.folder,
            env=self.environment | environment,
        )
        output = done.stdout.decode(environment.get("PYTHONIOENCODING", "utf-8"))
        assert "Traceback" not in output, output
        assert done.returncode == code, output
        return output

    def start(self, arguments, **environment):
        return Terminal([*COMMAND, *arguments.split()], self.folder, self.environment | environment)

    def write(self, game, name="game.json", **fields):
        (self.folder / name).write_text(json.dumps(json.loads(kani.dumps(game)) | fields))

    def read(self, name="game.json"):
        return kani.loads((self.folder / name).read_bytes(), seed=0)

    def actions(self, name="game.json"):
        return [str(action) for action in self.read(name).deals[0].actions]

    def saved_games(self):
        return sorted(self.folder.glob("data/kani/games/*"))


class Terminal:
    def __init__(self, command, folder, environment):
        self._ours, theirs = pty.openpty()
        self.process = subprocess.Popen(
            command, stdin=theirs, stdout=theirs, stderr=theirs, cwd=folder, env=environment
        )
        os.close(theirs)
        self._unread = b""

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        os.close(self._ours)

    def expect(self, text):
        """What is printed up to and with `text`."""
        while text.encode() not in self._unread:
            try:
                more = os.read(self._ours, 65536)
            except OSError:
                more = b""
            assert more, f"It ended without printing {text!r}: {self._unread.decode()}"
            self._unread += more
        before, _, self._unread = self._unread.partition(text.encode())
        return before.decode() + text

    def send(self, line):
        os.write(self._ours, f"{line}\n".encode())

    def answer(self, question, line):
        shown = self.expect(question)
        self.send(line)
        return shown
