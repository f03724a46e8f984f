"""The review: its tracks, its headline, the stages, the graph and the detours."""

from tessel.core.extras.session.modes import Reviewing, Track
from tessel.core.extras.teaching.analysis import Review
from tessel.core.extras.teaching.appraisal import Judged
from tessel.core.extras.text import review as review_text
from tessel.core.extras.text import stages
from tessel.core.session.state import Session
from tessel.web.extras.platform.rows import Rows
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import Node, find

_WIDTH, _HEIGHT = 300, 50  # The graph's viewBox.


def view() -> Follower:
    card, controls, tracks = find(".review"), find(".review-controls"), find(".tracks")
    scrubber, detours = card.find(".scrubber"), Rows(card.find(".detours"), "detour")
    app, show_stages = find(".app"), _stages(card.find(".columns"), controls.button("practise"))

    def findings(session: Session) -> object:
        mode = session.mode
        return (mode.logs, mode.track, mode.review) if isinstance(mode, Reviewing) else None

    def draw_graph(label: str, whole: str, astray: str) -> None:
        card.find("svg").attribute("aria-label", label)
        card.find(".distance").attribute("d", whole)
        card.find(".area").attribute("d", whole and f"{whole}H0z")
        card.find(".astray").attribute("d", astray)

    def render_findings(session: Session) -> None:
        if not isinstance(mode := session.mode, Reviewing):
            return
        card.find("h2").text(review_text.headline(mode))
        app.attribute("data-track", mode.track)
        card.find(".working").text(review_text.status(mode))
        card.toggle_class("graphed", mode.has_graph)
        tracks.find('[value="own"]').text(review_text.own_track_label(mode))
        for track in (track for track in Track if track is not Track.SUMMARY):
            tracks.find(f'[value="{track}"]').flag("hidden", track not in mode.logs)
            tracks.find(f'[value="{track}"]').pressed(track is mode.track)
        scrubber.attribute("max", str(len(mode.moves)))
        if not (mode.has_graph and isinstance(review := mode.review, Review)):
            draw_graph(review_text.headline(mode), "", "")
            detours.show(())
            return
        astray = "".join(_path(review, one.start, one.length) for one in review.detours)
        draw_graph(review_text.graph_alternative(review), _path(review, 0, len(mode.moves)), astray)
        for row, detour in detours.show(review.detours):
            row.find("b").text(review_text.detour_start(detour))
            row.find("small").text(review_text.detour_cost(detour, review))
            row.attribute("value", str(detour.start))

    show_findings = when_changed(findings, render_findings)

    def render(session: Session) -> None:
        show_findings(session)
        show_stages(session)
        if isinstance(mode := session.mode, Reviewing):
            scrubber.element.value = mode.position
            scrubber.attribute("aria-valuetext", review_text.position_line(mode).replace("*", ""))
            controls.find(".replay").text(review_text.play_label(mode))
            controls.button("try-from-here").flag("disabled", not mode.can_try)
            card.find(".aside").text(review_text.aside(mode))

    return render


def _stages(table: Node, practise: Node) -> Follower:
    columns = Rows(table, "stage")

    def chosen(session: Session) -> Judged | None:
        mode = session.mode
        return mode.stage if isinstance(mode, Reviewing) and mode.track is Track.STAGES else None

    def render(session: Session) -> None:
        mode, stage = session.mode, chosen(session)
        if not (stage and isinstance(mode, Reviewing) and mode.appraisal):
            return
        practise.attribute("value", stage.skill)
        for column, judged in columns.show(mode.appraisal.stages):
            column.attribute("value", str(judged.stage.start))
            column.attribute("aria-label", stages.in_words(judged))
            column.toggle_class("worst", judged is mode.appraisal.worst)
            column.pressed(judged is stage)
            texts = (stages.part_label(judged.stage.part), *stages.figures(judged))
            for at, text in enumerate(texts, 1):
                column.find(f":nth-child({at})").text(text)
        table.element.querySelector("[aria-pressed=true]").scrollIntoView(
            block="nearest", inline="nearest"
        )

    return when_changed(chosen, render)


def _path(review: Review, first: int, length: int) -> str:
    distances, last = review.distances, first + length
    moves, furthest = len(distances) - 1, max(distances)
    positions = [*range(first, last, max(1, moves // _WIDTH)), last]
    points = (
        f"{_WIDTH * at / moves:.1f} {_HEIGHT * (1 - distances[at] / furthest):.1f}"
        for at in positions
    )
    return f"M{'L'.join(points)}"
