"""`mmo play` as a process."""

import os
import subprocess
import sys

import pytest
from PIL import Image


def play(home, *arguments, **environment):
    environment = os.environ | {"MMO_HOME": str(home)} | environment
    command = [sys.executable, "-m", "mmo", *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)


def test_it_plays_for_a_while_and_saves_the_last_frame(display, tmp_path):
    result = play(tmp_path, "--autoplay", "--seconds", 0.2, "--screenshot", tmp_path / "new" / "last.png")
    assert result.returncode == 0, result.stderr
    with Image.open(tmp_path / "new" / "last.png") as picture:
        assert len(picture.getcolors(1 << 24)) > 5000


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can be without a display")
def test_without_a_display_it_says_so_in_a_sentence(tmp_path):
    result = play(tmp_path, DISPLAY="")
    [sentence] = result.stderr.splitlines()
    assert (result.returncode, "needs a display" in sentence) == (1, True)


def test_with_an_old_opengl_it_says_so_in_a_sentence(real_input, tmp_path):
    result = play(tmp_path, "--seconds", 0, MESA_GL_VERSION_OVERRIDE="2.1")
    [sentence] = result.stderr.splitlines()
    assert (result.returncode, "needs OpenGL 3.3" in sentence) == (1, True)
