"""Draws what is around the board: header, HUD, progress, note, controls and layers."""

from tessel.core.puzzle.board import count_home
from tessel.core.puzzle.game import Phase
from tessel.core.session.derived import is_card_up, is_picture_whole, is_sheet_shown, shown_notice
from tessel.core.session.offers import next_unsolved_picture
from tessel.core.session.state import Finished, Learning, Session, Watching
from tessel.core.text import screen
from tessel.core.text.figures import in_whole_parts
from tessel.core.text.notices import answer_label, notice_text
from tessel.core.text.titles import description, title
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import Node, create, find

_LONGEST_FULL_SIZE_FIGURE = len("59:59")


def views() -> list[Follower]:
    return [_setting(), _layers(), _messages()]


def show_figure(node: Node, figure: str) -> None:
    node.text(figure)
    node.toggle_class("long", len(figure) > _LONGEST_FULL_SIZE_FIGURE)


def counters() -> Follower:
    moves, time = find(".hud .moves b"), find(".hud .time b")
    note = find(".note").find_all(":scope > *")
    undo = find('header [data-command="undo"]')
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
        undo.flag("disabled", not (game.accepts_moves and game.history))

    return render


def progress() -> Follower:
    count, bar = find(".prog .count"), find(".prog .bar")
    segments: list[Node] = []

    def render(session: Session) -> None:
        board, home = session.board, count_home(session.board)
        count.text(screen.progress(board))
        if len(segments) != len(board) - 1:
            segments[:] = [create("i") for _ in board[1:]]
            bar.children(segments)
        for at, segment in enumerate(segments):
            segment.toggle_class("on", at < home)

    return when_changed(lambda session: (count_home(session.board), len(session.board)), render)


def _setting() -> Follower:
    sub_line, picture = find("header .sub"), find(".prog .title")
    best, best_label = find(".hud .best b"), find(".hud .best span")
    app = find(".app")
    tools = find("header").find_all('[data-command="undo"], [data-command="hint"]')

    def render(session: Session) -> None:
        sub_line.text(words := in_whole_parts(screen.sub_line(session)))
        find("header").variable("--letters", len(words))
        picture.text(title(session.game.picture))
        show_figure(best, screen.best_figure(session))
        best_label.text(screen.best_label(session))
        app.toggle_class("speed", session.game.is_speed and not isinstance(session.mode, Learning))
        find(".peek").attribute("aria-description", description(session.game.picture))
        for tool in tools:
            tool.flag("hidden", not session.settings.tools)

    def setting(session: Session) -> object:
        return (
            session.game.deal,
            session.game.picture,
            session.records,
            session.settings,
            type(session.mode),
        )

    return when_changed(setting, render)


def _layers() -> Follower:
    app, pause, hint = find(".app"), find("header .pause"), find('header [data-command="hint"]')
    controls, panel, panel_time = find(".controls"), find(".paused"), find(".paused p")
    peek, stop, raise_card, review, shuffle, next_picture = controls.find_all("button")

    def render(session: Session) -> None:
        game, watching = session.shown, isinstance(session.mode, Watching)
        is_paused = game.phase is Phase.PAUSED
        app.attribute("data-phase", game.phase)
        pause.attribute("aria-label", screen.pause_label(session))
        for button in (pause, hint):
            button.flag("disabled", game.phase is Phase.SOLVED)
        controls.flag("inert", is_card_up(session))
        peek.pressed(game.peeking)
        peek.flag("disabled", not game.in_play)
        is_whole = is_picture_whole(session)
        unsolved = next_unsolved_picture(session) if is_whole else None
        is_timed = game.is_speed and isinstance(session.mode, Finished)
        peek.flag("hidden", watching or is_whole or is_timed)
        review.flag("hidden", not is_timed)
        raise_card.flag("hidden", not is_whole)
        next_picture.flag("hidden", not unsolved)
        next_picture.attribute("value", str(unsolved))
        shuffle.flag("hidden", bool(unsolved))
        stop.flag("hidden", not watching)
        shuffle.flag("disabled", False)
        find(".read-board").flag("hidden", is_paused)
        panel.toggle_class("show", is_paused)
        panel.flag("inert", not is_paused)
        if is_paused:
            panel_time.text(screen.stopped_line(session))

    def layers(session: Session) -> object:
        game = session.shown
        stopped_at = game.phase is Phase.PAUSED and game.ms
        return (
            game.phase,
            game.peeking,
            stopped_at,
            type(session.mode),
            getattr(session.mode, "card", None),
        )

    return when_changed(layers, render)


def _messages() -> Follower:
    banner, words, unsaved = find(".notice"), find(".notice p"), find(".unsaved")

    def render(session: Session) -> None:
        notice = None if is_sheet_shown(session) else shown_notice(session)
        banner.flag("hidden", notice is None)
        banner.attribute("data-topic", notice.topic.name.lower() if notice else "")
        words.text(notice_text(notice) if notice else "")
        banner.find(".answer").text(answer_label(notice))
        unsaved.flag("hidden", session.saving)
        unsaved.text(screen.unsaved(session))

    def messages(session: Session) -> object:
        return shown_notice(session), is_sheet_shown(session), session.saving

    return when_changed(messages, render)
