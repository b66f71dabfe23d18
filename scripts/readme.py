"""Write README.md from the text cells of nbs/index.ipynb."""

from pathlib import Path

from fastcore.nbio import read_nb

text = [cell.source for cell in read_nb("nbs/index.ipynb").cells if cell.cell_type == "markdown"]
Path("README.md").write_text("\n\n".join(text) + "\n", encoding="utf-8")
