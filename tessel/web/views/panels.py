"""Draws what is around the board: the header, the figures, the buttons, Pause and notices."""

from tessel.core.puzzle.game import Phase
from tessel.core.session.offers import (
    buttons_under_the_board,
    can_redo,
    can_undo,
    has_to_fit,
    is_regular,
    next_picture,
    offers_menu,
)
from tessel.core.session.showing import is_card_up, shown_notice, shows_clock, wants_room
from tessel.core.session.state import Session
from tessel.core.text import screen
from tessel.core.text.titles import description
from tessel.web.app import App
from tessel.web.following import Follower
from tessel.web.platform.dom import Node, find, window

# When the dark styles and the dark theme colour apply. The page's head has the same table.
_DARK_WHEN = {"light": "not all", "dark": "all", "system": "(prefers-color-scheme: dark)"}
_HELP = ("undo", "hint")


def views(app: App) -> list[Follower]:
    return [_header(app), _best(app), _appearance(), _controls(), _pause_panel(app), _messages(app)]


def show_figure(node: Node, figure: str) -> None:
    node.text(figure)
    node.variable("--letters", len(figure))


def counters(app: App) -> Follower:
    moves, time = find(".hud .moves b"), find(".hud .time b")
    note = find(".note").find_all(":scope > *")
    undo, redo = find(".controls").button("undo"), find("header .redo")
    shown_line = ""

    def render(session: Session) -> None:
        nonlocal shown_line
        game = session.game
        show_figure(moves, str(game.moves))
        show_figure(time, app.core.time_figure(session))
        if (line := app.core.note(session)) != shown_line:
            shown_line = line
            for part, words in zip(note, f"{line}**".split("*"), strict=False):
                part.text(words)
        undo.flag("disabled", not can_undo(game))
        redo.flag("hidden", not can_redo(session))

    return render


def _best(app: App) -> Follower:
    """The third figure: the time to beat or, in a race, how far the friend has got."""
    cell = find(".hud .best")

    def render(session: Session) -> None:
        show_figure(cell.find("b"), app.core.best_figure(session))
        cell.find("span").text(app.core.best_label(session))

    return render


def _header(app: App) -> Follower:
    header, picture, peek = find("header"), find(".prog .title"), find(".peek")
    send = find(".prog .send")

    def render(session: Session) -> None:
        # Each half is a box of its own, so that the line ends between them if it must end.
        lead, dot, name = (words := app.core.sub_line(session)).rpartition(" · ")
        header.find(".sub :first-child").text(lead + dot.rstrip())
        header.find(".sub :last-child").text(name)
        header.variable("--letters", len(words))
        picture.text(screen.card_title(session.game))
        picture.toggle_class("from", bool((target := session.game.deal.target) and target.name))
        peek.attribute("aria-description", description(session.game.picture))
        header.find(".menu").flag("hidden", not offers_menu(session))
        send.flag("hidden", not (is_regular(session) and session.traits.is_kept))
        header.button("toggle-pause").attribute("aria-label", screen.pause_label(session))
        header.button("toggle-pause").flag("disabled", session.shown.phase is Phase.SOLVED)

    return render


def _appearance() -> Follower:
    root, app, dark = find(":root"), find(".app"), find("head").find_all("[data-dark]")
    touch_screen = window.matchMedia("(pointer: coarse)")

    def render(session: Session) -> None:
        for element in dark:
            element.attribute("media", _DARK_WHEN[session.settings.theme])
        app.toggle_class("large-numbers", session.settings.large_numbers)
        app.toggle_class("roomy", wants_room(session))
        root.toggle_class("returning", is_regular(session))
        root.toggle_class("fitted", has_to_fit(session) or touch_screen.matches)
        app.toggle_class("untimed", not shows_clock(session))
        app.toggle_class("card-up", is_card_up(session))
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
        button("hint").flag("disabled", session.playing is None)
        _show_cost(button("hint"), session)
        button("choose-picture").attribute("value", str(next_picture(session)))
        shown = buttons_under_the_board(session)
        for command in commands:
            button(command).flag("hidden", command not in shown)

    return render


def _show_cost(hint: Node, session: Session) -> None:
    hint.find("small").text(cost := screen.hint_cost(session))
    hint.attribute("aria-description", cost)


def _pause_panel(app: App) -> Follower:
    panel, read_board = find(".paused"), find(".read-board")

    def render(session: Session) -> None:
        is_paused = session.shown.phase is Phase.PAUSED
        read_board.flag("hidden", is_paused)
        panel.toggle_class("show", is_paused)
        panel.flag("inert", not is_paused)
        if is_paused:
            panel.find("p").text(screen.stopped_line(session, app.core.time_figure(session)))
            panel.button("undo").flag("disabled", not can_undo(session.game))
            _show_cost(panel.button("hint"), session)
            for tool in _HELP:
                panel.button(tool).flag("hidden", not session.traits.has_help)

    return render


def _messages(app: App) -> Follower:
    page, banner, unsaved = find(".app"), find(".notice"), find(".unsaved")

    def render(session: Session) -> None:
        notice = None if session.sheet else shown_notice(session)
        banner.flag("hidden", notice is None)
        page.toggle_class("noticing", notice is not None)
        page.attribute("data-notice", notice.topic.name.lower() if notice else "")
        banner.find("p").text(app.core.notice_text(notice) if notice else "")
        banner.button("answer").text(app.core.answer_label(notice))
        unsaved.flag("hidden", session.status.saving)
        unsaved.text(screen.unsaved(session))

    return render
