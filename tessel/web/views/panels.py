"""Draws what is around the board: the header, the figures, the buttons, Pause and notices."""

from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.game import Phase
from tessel.core.session.queries.layers import is_card_up, shown_notice, wants_room
from tessel.core.session.queries.offers import (
    buttons_under_the_board,
    is_first_visit,
    next_unsolved_picture,
    offers_menu,
    offers_tools,
)
from tessel.core.session.state import Controls, Session, Speeding
from tessel.core.text import screen
from tessel.core.text.notices import answer_label, notice_text
from tessel.core.text.titles import description, title
from tessel.web.following import Follower
from tessel.web.platform.dom import Node, find

# When the dark styles and the dark theme colour apply. The page's head has the same table.
_DARK_WHEN = {"light": "not all", "dark": "all", "system": "(prefers-color-scheme: dark)"}
_HELP = ("undo", "hint")


def views() -> list[Follower]:
    return [_header(), _appearance(), _controls(), _pause_panel(), _messages()]


def show_figure(node: Node, figure: str) -> None:
    node.text(figure)
    node.variable("--letters", len(figure))


def counters() -> Follower:
    moves, time = find(".hud .moves b"), find(".hud .time b")
    note = find(".note").find_all(":scope > *")
    undo = find("header").button("undo")
    shown_line = ""

    def render(session: Session) -> None:
        nonlocal shown_line
        game = session.game
        show_figure(moves, str(game.moves))
        show_figure(time, screen.time_figure(session))
        if (line := screen.note(session)) != shown_line:
            shown_line = line
            for part, words in zip(note, f"{line}**".split("*"), strict=False):
                part.text(words)
        undo.flag("disabled", game.peeking or not game.history)

    return render


def best() -> Follower:
    """The third figure: the time to beat or, in a race, how far the friend has got."""
    cell = find(".hud .best")

    def render(session: Session) -> None:
        show_figure(cell.find("b"), screen.best_figure(session))
        cell.find("span").text(screen.best_label(session))

    return render


def _header() -> Follower:
    header, picture, peek = find("header"), find(".prog .title"), find(".peek")

    def render(session: Session) -> None:
        # Each half is a box of its own, so that the line ends between them if it must end.
        lead, dot, name = (words := screen.sub_line(session)).rpartition(" · ")
        header.find(".sub :first-child").text(lead + dot.rstrip())
        header.find(".sub :last-child").text(name)
        header.variable("--letters", len(words))
        picture.text(title(session.game.picture))
        peek.attribute("aria-description", description(session.game.picture))
        header.button("back").flag("hidden", not session.behind)
        header.button("back").attribute("aria-label", screen.back_label(session))
        header.find(".menu").flag("hidden", not offers_menu(session))
        for tool in _HELP:
            header.button(tool).flag("hidden", not offers_tools(session))
        header.button("toggle-pause").attribute("aria-label", screen.pause_label(session))
        header.button("toggle-pause").flag("disabled", session.shown.phase is Phase.SOLVED)

    return render


def _appearance() -> Follower:
    app, dark = find(".app"), find("head").find_all("[data-dark]")

    def render(session: Session) -> None:
        for element in dark:
            element.attribute("media", _DARK_WHEN[session.settings.theme])
        app.toggle_class("large-numbers", session.settings.large_numbers)
        app.toggle_class("roomy", wants_room(session))
        app.toggle_class("returning", not is_first_visit(session))
        app.toggle_class("card-up", is_card_up(session))
        app.toggle_class("speed", session.shown.deal.kind is Kind.SPEED)
        app.toggle_class("speeding", isinstance(session.mode, Speeding))
        app.toggle_class("armed", session.controls is Controls.ARMED_MOUSE)
        app.attribute("data-tiles", session.settings.speed_tiles)
        app.attribute("data-picture", str(session.shown.picture))
        app.attribute("data-phase", session.shown.phase)

    return render


def _controls() -> Follower:
    controls = find(".line + .controls")
    commands = [button.element.dataset.command for button in controls.find_all("button")]

    def render(session: Session) -> None:
        game, button = session.shown, controls.button
        controls.flag("inert", is_card_up(session))
        button("toggle-peek").pressed(game.peeking)
        button("toggle-peek").flag("disabled", not game.in_play)
        button("review").flag("disabled", session.result is None)
        button("shuffle").flag("disabled", False)
        button("choose-picture").attribute("value", str(next_unsolved_picture(session)))
        shown = buttons_under_the_board(session)
        for command in commands:
            button(command).flag("hidden", command not in shown)

    return render


def _pause_panel() -> Follower:
    panel, read_board = find(".paused"), find(".read-board")

    def render(session: Session) -> None:
        is_paused = session.shown.phase is Phase.PAUSED
        read_board.flag("hidden", is_paused)
        panel.toggle_class("show", is_paused)
        panel.flag("inert", not is_paused)
        if is_paused:
            panel.find("p").text(screen.stopped_line(session))
            panel.button("undo").flag("disabled", not session.game.history)
            for tool in _HELP:
                panel.button(tool).flag("hidden", isinstance(session.mode, Speeding))

    return render


def _messages() -> Follower:
    banner, unsaved = find(".notice"), find(".unsaved")

    def render(session: Session) -> None:
        notice = None if session.sheet else shown_notice(session)
        banner.flag("hidden", notice is None)
        banner.attribute("data-topic", notice.topic.name.lower() if notice else "")
        banner.find("p").text(notice_text(notice) if notice else "")
        banner.button("answer").text(answer_label(notice))
        unsaved.flag("hidden", session.saving)
        unsaved.text(screen.unsaved(session))

    return render
