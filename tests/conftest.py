import os
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest

PROBE = "from mmo.client.window import Window; Window((64, 64), vsync=False).close()"


def unavailable(reason):
    """A machine without graphics skips the test, but CI must have them."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def xvfb():
    """The name of an X server of this run's own, or None where there is no Xvfb."""
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        yield None
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2560x1440x24", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            yield f":{number}" if number else None
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def display(xvfb):
    """Windows with OpenGL 3.3 can be opened, by this process and by those that it starts."""
    with pytest.MonkeyPatch.context() as patch:
        if xvfb:
            patch.setenv("DISPLAY", xvfb)
        probe = subprocess.run([sys.executable, "-c", PROBE], capture_output=True, text=True, timeout=120)
        if probe.returncode:
            unavailable(f"no window with OpenGL 3.3: {probe.stderr.strip().rpartition(chr(10))[2]}")
        yield xvfb


@pytest.fixture(scope="session")
def real_input(display):
    """xdotool can type and click without touching the user's desktop."""
    if not display or not shutil.which("xdotool") or not shutil.which("setxkbmap"):
        unavailable("real keys and the real mouse need Xvfb, xdotool and setxkbmap")


@pytest.fixture
def open_desk(real_input, tmp_path, monkeypatch):
    """Opens a `tests.desk.Desk`, in English and with a user folder of this test's own."""
    from tests.desk import Desk

    monkeypatch.setenv("MMO_HOME", str(tmp_path))
    monkeypatch.setenv("LANG", "C.UTF-8")
    with ExitStack() as desks:
        yield lambda **options: desks.enter_context(Desk(**options))


@pytest.fixture
def open_rig(tmp_path):
    """Opens a `tests.rig.Rig`: a real server on loopback. Each has the same folder, like a restart."""
    from tests.rig import Rig

    with ExitStack() as rigs:
        yield lambda **options: rigs.enter_context(Rig(tmp_path, **options))


@pytest.fixture
def rig(open_rig):
    return open_rig()
