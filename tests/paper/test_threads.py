"""Run as a program, this file writes each job's files with the given number of threads."""

import subprocess
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from pnp.paper.drawing import Drawing

JOBS = [("linko", "en"), ("cool-runnings", "ar"), ("linko", "ja"), ("cool-runnings", "hi")]


def write_all(folder, threads):
    import pnp

    def write(game, language):
        variant = pnp.load_variant(game)
        pnp.write_cards(variant, folder / language, check=False, format="shop", lang=language, size="30x42")
        pnp.write_rules(variant, folder / f"{language}.html", check=False, lang=language)

    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(write, *zip(*JOBS, strict=True)))
        (folder / "crowded.raw").write_bytes(b"".join(crowded_into_pdfium(pool)))


def crowded_into_pdfium(pool):
    """The jobs spend most of their time in Python, and seldom meet in PDFium. Here they do little else."""
    import pnp
    from pnp.games import edition
    from pnp.paper import raster
    from pnp.paper.pdf import Document
    from pnp.paper.press import Press

    variant = pnp.load_variant("linko")
    card = edition(variant.game).deck(variant, Press("Linko"), 0).faces[-1].drawing
    data = raster.pdf_bytes(Document((Drawing(card.width, card.height, (card,)),), ""))
    raster.pdf_bytes = lambda document: data
    return pool.map(lambda _: raster.rasterise(card, 20, 28).tobytes(), range(800))


def written_by(threads, folder):
    """In a fresh process, so that the threads also race to import modules and to fill the caches."""
    folder.mkdir()
    subprocess.run([sys.executable, __file__, folder, str(threads)], check=True)
    return {
        path.relative_to(folder): path.read_bytes()
        for path in folder.rglob("*")
        if path.suffix in (".png", ".html", ".raw")
    }


@pytest.mark.slow
def test_four_threads_write_the_bytes_that_one_writes(tmp_path):
    alone, together = written_by(1, tmp_path / "one"), written_by(4, tmp_path / "four")
    assert len(alone) > 10 * len(JOBS)
    assert together.keys() == alone.keys()
    assert [name for name in alone if together[name] != alone[name]] == []


def test_pdfiums_objects_are_made_and_closed_under_the_lock(monkeypatch):
    import pypdfium2

    from pnp.paper import raster

    made = []
    for kind in (pypdfium2.PdfDocument, pypdfium2.PdfPage, pypdfium2.PdfBitmap):

        def keeping(self, *arguments, _init=kind.__init__, **options):
            assert raster.PDFIUM.locked()
            made.append(self)
            _init(self, *arguments, **options)

        def closing(self, *arguments, _close=kind.close, **options):
            assert raster.PDFIUM.locked()
            _close(self, *arguments, **options)

        monkeypatch.setattr(kind, "__init__", keeping)
        monkeypatch.setattr(kind, "close", closing)
    raster.rasterise(Drawing(10, 10, ()), 10, 10)
    assert [one.raw for one in made] == [None] * 3


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    sys.setswitchinterval(1e-4)
    write_all(Path(sys.argv[1]), int(sys.argv[2]))
