"""The installed command in a real pseudo-terminal."""

import os
import signal

import pyte

from tests.helpers import COMMAND, PATIENCE

LEAVES_THE_SCREEN = b"\x1b[?1049l"


class Terminal:
    def __init__(self, *args, command=COMMAND, **env):
        import pexpect

        usual = {"TERM": "xterm-256color", "LOGNAME": "ann", "PYTHONIOENCODING": "utf-8"}
        self.process = pexpect.spawn(
            command,
            list(map(str, args)),
            env=os.environ | usual | env,
            dimensions=(24, 80),
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            timeout=PATIENCE,
        )
        self.screen, self.output = pyte.Screen(80, 24), b""
        self._stream = pyte.ByteStream(self.screen)

    def until(self, text):
        while text not in (shown := "\n".join(self.screen.display)):
            try:
                data = self.process.read_nonblocking(65536, PATIENCE)
            except Exception:
                raise AssertionError(f"no {text!r} in:\n{shown}") from None
            self.output += data
            self._stream.feed(data)

    def finish(self, keys=""):
        self.process.send(keys)
        self.output += self.process.read()
        self.process.close()
        return self.process.exitstatus
