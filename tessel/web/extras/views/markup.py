"""The extras' styles and markup, which come with their code."""

import asyncio
from pathlib import Path

from tessel.web.platform import text_size
from tessel.web.platform.dom import document, window


async def add_to_page() -> None:
    """An element goes before the one that its `data-before` names, or else at the end."""
    rules = "".join(path.read_text("utf-8") for path in Path("styles/extras").iterdir())
    document.head.insertAdjacentHTML("beforeend", f"<style>{rules}</style>")
    text_size.fit_queries(document.head.lastElementChild.sheet)
    for path in sorted(Path(__file__).parent.rglob("*.html")):
        await asyncio.sleep(0)
        addition = document.createElement("template")
        addition.innerHTML = path.read_text("utf-8")
        window.translateMarkup(addition)
        for part in addition.content.querySelectorAll("[data-before]"):
            document.querySelector(part.dataset.before).before(part)
        document.body.append(addition.content)
