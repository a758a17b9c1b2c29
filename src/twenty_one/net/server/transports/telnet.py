"""Extracts lines from what a telnet client (RFC 854 and 860) or nc sends. No I/O.

Every option is declined, so the client stays in line mode and echoes for itself.
"""

IAC, DONT, DO, WONT, WILL, SB, GA, EL, EC, AYT, AO, IP, BREAK, DM, NOP, SE = range(255, 239, -1)
TIMING_MARK = 6
_NUL, _CTRL_C, _BACKSPACE, _LF, _CR, _CTRL_U, _DEL = 0, 3, 8, 10, 13, 21, 127


class Telnet:
    def __init__(self, longest_line: int) -> None:
        self._longest = longest_line
        self._line = bytearray()
        self._command: list[int] = []
        """The bytes so far of a command that is not complete."""
        self._in_subnegotiation = self._after_cr = False

    def feed(self, data: bytes) -> tuple[bytes, bytes]:
        """The finished lines, each with a line feed, and what to answer.

        A line that runs past the limit is given out at once, for the caller to refuse.
        """
        lines, reply = bytearray(), bytearray()
        for byte in data:
            if self._command or byte == IAC:
                self._command.append(byte)
                reply += self._obey()
            elif not self._in_subnegotiation:
                lines += self._type(byte)
        return bytes(lines), bytes(reply)

    def _obey(self) -> bytes:
        _, *command = self._command
        if not command or (len(command) == 1 and command[0] in (DO, DONT, WILL, WONT)):
            return b""
        self._command = []
        verb, option = command[0], command[-1]
        if verb in (SB, SE):
            self._in_subnegotiation = verb == SB
        elif verb == DO:
            # After Ctrl-C, a client shows nothing until its timing mark is answered.
            return bytes((IAC, WILL if option == TIMING_MARK else WONT, option))
        elif verb == WILL:
            return bytes((IAC, DONT, option))
        elif verb == AYT:
            return b"[TwentyOne is here]\r\n"
        elif verb == EC:
            self._erase()
        elif verb in (EL, IP, BREAK):
            self._line.clear()
        elif verb == IAC and not self._in_subnegotiation and len(self._line) <= self._longest:
            self._line.append(IAC)
        return b""

    def _type(self, byte: int) -> bytes:
        after_cr, self._after_cr = self._after_cr, byte == _CR
        if byte == _NUL or (byte == _LF and after_cr):
            return b""
        if byte in (_BACKSPACE, _DEL):
            self._erase()
        elif byte in (_CTRL_C, _CTRL_U):
            self._line.clear()
        elif byte not in (_CR, _LF):
            self._line.append(byte)
        if byte in (_CR, _LF) or len(self._line) > self._longest:
            line, self._line = self._line, bytearray()
            return bytes(line) + b"\n"
        return b""

    def _erase(self) -> None:
        """Erase one character, which in UTF-8 may be several bytes."""
        while self._line and self._line.pop() & 0xC0 == 0x80:
            pass
