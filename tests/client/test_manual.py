import re
from pathlib import Path

from mmo.client.hud.hud import Hud
from mmo.client.render.eye import Eye
from mmo.client.ui.kit import Kit
from mmo.content import load
from mmo.solo import SoloConnection

PAGE = Path(__file__).parents[2] / "docs" / "interface.md"


def test_the_examples_on_the_interface_page_work(tmp_path):
    examples = re.findall(r"```yaml\n# (?:my-mod/)?(\S+)\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    for name, text in examples:
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text, "utf-8")
    content = load([tmp_path])
    hud = Hud(Kit(content, "de"))
    hud.receive(*SoloConnection(content, seed=1).tick())
    hud.draw(Eye((0, 5, -5), (0, 0, 0)), lambda actor: None)

    assert "Noch 100 %" in [widget.face.text for widget in hud.sheet.root.walk()]
    assert not hud.sheet.find("roles")
    assert hud.sheet.find("minimap")[0].rect.y > 360
    assert "target" in content.icons
