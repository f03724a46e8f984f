"""Under the journey's album: the way to the guide, the targets and the skills to practise."""

from tessel.core.extras.session.journey import offers_targets
from tessel.core.extras.session.sheet import MenuPage, page_of, sheet_of
from tessel.core.extras.teaching.path import progress
from tessel.core.extras.teaching.skills import Skill
from tessel.core.extras.text import menu, path, records_page
from tessel.core.extras.text.stages import skill_name
from tessel.core.session.kinds import traits
from tessel.core.session.state import Session, SolvesLoading
from tessel.core.text.figures import unbroken
from tessel.web.extras.platform.rows import Rows
from tessel.web.following import Follower
from tessel.web.platform.dom import Node


def view(sheet: Node) -> Follower:
    card = sheet.find(".path")
    steps = card.find_all("li")
    for row, skill in Rows(sheet.find(".skills"), "skill").show(list(Skill)):
        row.attribute("value", skill)
        row.find("b").text(skill_name(skill))

    def render(session: Session) -> None:
        if not (shown := sheet_of(session)) or page_of(session) is not MenuPage.JOURNEY:
            return
        sheet.find(".guide-me").flag("hidden", not traits(session.game).has_help)
        sheet.find(".guide-me b").text(menu.guide_label(session))
        sheet.find(".further").flag("hidden", not offers_targets(session))

        reading, advice = session.loaded.reading, shown.advice
        card.attribute(
            "aria-busy", str(advice is None and reading != SolvesLoading(failed=True)).lower()
        )
        line = records_page.reading_line(reading) or path.advice_line(advice)
        card.find(".advice").text(unbroken(line))
        card.button("practise").flag("hidden", not (advice and advice.skill))
        card.button("practise").text(path.practise_label(advice))
        card.button("practise").attribute("value", (advice and advice.skill) or "")
        if not reading:
            reached = progress(session.ledger.summary)
            card.find(".tag").flag("hidden", reached.target_seconds is None)
            card.find("h3").text(path.target(reached))
            card.find(".standing").text(unbroken(path.average_line(reached)))
            for step, (label, is_met) in zip(steps, path.steps_met(reached), strict=True):
                step.text(label)
                step.toggle_class("met", is_met)

    return render
