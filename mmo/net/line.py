"""Whole messages over a TLS socket that never blocks. Each has its length in front."""

import ssl

_HEADER = 4  # bytes
_RECORD = 16_384  # the most that TLS hands over at once
_LATER = (ssl.SSLWantReadError, ssl.SSLWantWriteError)


class TooLongError(ConnectionError):
    """The other end has announced a message above the limit."""


class Line:
    """Whatever ends the connection is raised as an `OSError`."""

    __slots__ = ("_longest", "_unread", "received", "socket", "unsent")

    def __init__(self, socket: ssl.SSLSocket, longest: int) -> None:
        socket.setblocking(False)
        self.socket = socket
        self.received = 0  # bytes
        self.unsent = bytearray()
        self._unread = bytearray()
        self._longest = longest

    def post(self, message: bytes) -> None:
        """It leaves with the next `flush`."""
        self.unsent += len(message).to_bytes(_HEADER)
        self.unsent += message

    def send(self, message: bytes) -> None:
        self.post(message)
        self.flush()

    def flush(self) -> None:
        try:
            while self.unsent:
                del self.unsent[: self.socket.send(self.unsent[:_RECORD])]
        except _LATER:
            pass
        except OSError:
            _forget_tls_errors()
            raise

    def read(self) -> bool:
        """Takes in one TLS record. False if there was none."""
        try:
            record = self.socket.recv(_RECORD)
        except _LATER:
            return False
        except OSError:
            _forget_tls_errors()
            raise
        if not record:
            _forget_tls_errors()
            raise ConnectionResetError("the other end has hung up")
        self.received += len(record)
        self._unread += record
        return True

    def messages(self) -> list[bytearray]:
        """Those that have been read in full."""
        unread, messages = self._unread, []
        while len(unread) >= _HEADER:
            end = _HEADER + int.from_bytes(unread[:_HEADER])
            if end > _HEADER + self._longest:
                raise TooLongError(f"a message of {end:,} bytes")
            if end > len(unread):
                break
            messages.append(unread[_HEADER:end])
            del unread[:end]
        return messages


def _forget_tls_errors() -> None:
    """Python can leave one in OpenSSL's queue, and then blames the thread's next line that has to wait.

    Making a TLS object empties the queue. The fault shows with OpenSSL 3.6, but not with 3.0.
    """
    ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).wrap_bio(ssl.MemoryBIO(), ssl.MemoryBIO(), server_side=True)
