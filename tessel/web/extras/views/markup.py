"""The extras' styles and markup, which come with their code."""

import asyncio
from pathlib import Path

from tessel.web.platform import text_size
from tessel.web.platform.dom import document, window


async def add_to_page() -> None:
    rules = "".join(path.read_text("utf-8") for path in sorted(Path("styles/sheet").iterdir()))
    document.head.insertAdjacentHTML("beforeend", f"<style>{rules}</style>")
    text_size.fit_queries(document.head.lastElementChild.sheet)
    await asyncio.sleep(0)
    addition = document.createElement("template")
    addition.innerHTML = (Path(__file__).parent / "menu/menu.html").read_text("utf-8")
    window.translateMarkup(addition)
    document.body.append(addition.content)
    await asyncio.sleep(0)
