from types import SimpleNamespace

import pytest

from mmo.client.render.quality import fitting_quality


@pytest.mark.parametrize(
    ("renderer", "quality"),
    [
        ("llvmpipe (LLVM 15.0.6, 256 bits)", "low"),
        ("D3D12 (Microsoft Basic Render Driver)", "low"),
        ("Mesa Intel(R) UHD Graphics 620 (KBL GT2)", "medium"),
        ("AMD Radeon(TM) Graphics", "medium"),
        ("AMD Radeon RX 6700 XT", "high"),
        ("NVIDIA GeForce RTX 3060/PCIe/SSE2", "high"),
        ("Apple M2", "high"),
        ("Something New", "medium"),
    ],
)
def test_the_first_start_picks_a_quality_that_fits_the_device(renderer, quality):
    assert fitting_quality(SimpleNamespace(info={"GL_RENDERER": renderer})) == quality
