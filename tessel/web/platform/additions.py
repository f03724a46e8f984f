"""Markup and styles that come with a bundle."""

from pathlib import Path

from tessel.web.platform.dom import document, window


def add_to_page(markup: Path, styles: Path) -> None:
    """Add a bundle's HTML file, and its folder of style sheets.

    An element goes at the end of the page, or after the one that its `data-after` selects.
    """
    rules = "".join(path.read_text("utf-8") for path in sorted(styles.iterdir()))
    document.head.insertAdjacentHTML("beforeend", f"<style>{rules}</style>")
    addition = document.createElement("template")
    addition.innerHTML = markup.read_text("utf-8")
    window.translateMarkup(addition)
    document.body.append(addition.content)
    for element in document.querySelectorAll("body > [data-after]"):
        document.querySelector(element.dataset.after).after(element)
