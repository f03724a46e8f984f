"""Every catalogue is whole and current, and the game speaks from it correctly."""

import json
from string import Formatter

import pytest
from babel import Locale

from tessel.core.extras.text.challenge import solved_challenge
from tessel.core.extras.text.refusals import refusal_text
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import DATED, Deal, Kind
from tessel.core.records.bests import Records
from tessel.core.records.solve import Solve
from tessel.core.refusal import Cause, RefusalError
from tessel.core.text import language
from tessel.core.text.figures import move_count, unbroken
from tessel.site import translations
from tests.support import NEARLY, NOON, session_on

CATALOGUES, TEMPLATE = translations.catalogues(), translations.template()


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def names(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.fixture
def speak():
    def speak(code):
        compiled = json.loads(translations.compiled()[f"locales/{code}.json"])
        category = Locale.parse(code, "-").plural_form  # In the browser, this is Intl.PluralRules.
        language.use(
            language.Language(**compiled, plural_category=category, right_to_left=code == "ar")
        )

    yield speak
    language.use(language.Language())


def test_the_promised_languages_are_there():
    assert {"ar", "de", "es", "ja", "pt-BR"} <= set(CATALOGUES)


@pytest.mark.parametrize("code", CATALOGUES)
def test_no_message_is_missing_or_stale(code):
    wanted = {(one.context, one.id) for one in TEMPLATE if one.id}
    done = {
        (one.context, one.id)
        for one in CATALOGUES[code]
        if one.id and all(forms(one.string)) and not one.fuzzy
    }
    assert done == wanted, "Run python -m tools.messages, and translate what it adds"


@pytest.mark.parametrize("code", CATALOGUES)
def test_each_translation_keeps_its_values_and_its_bold_words(code):
    for message in filter(lambda message: message.id, CATALOGUES[code]):
        english = forms(message.id)[-1]
        optional = {"count"} if message.pluralizable else set()
        for text in forms(message.string):
            assert names(text) - optional == names(english) - optional, english
            assert text.count("*") == english.count("*") <= 2, english  # A line has one bold part.


def test_arabic_has_its_six_plural_forms(speak):
    speak("ar")
    zero, one, two, few, many, other = CATALOGUES["ar"]["{count} move"].string
    counts = {
        0: zero,
        1: one,
        2: two,
        7: few,
        11: many,
        100: other,
        302: other,
        503: few,
        999: many,
    }
    assert [move_count(count) for count in counts] == [
        form.format(count=f"\u2068{count}\u2069") for count, form in counts.items()
    ]


def test_in_arabic_a_players_text_keeps_its_own_direction(speak):
    speak("ar")
    assert "\u2068a 1\u2069" in refusal_text(RefusalError(Cause.NOT_A_TILE, text="a 1"))


def test_in_arabic_no_line_ends_between_a_figure_and_its_word(speak):
    speak("ar")
    assert unbroken(move_count(7)) == "\u20687\u2069\N{NO-BREAK SPACE}حركات"


def test_the_messages_of_markup_are_its_words_and_labels_and_not_its_code():
    html = """<!-- Note --><b aria-label="Q &amp; As">\n Go\n on </b><i>4×4</i>
        <script>a>bc<d</script><p translate="no"><b>Tessel</b> too</p><template>Later</template>"""
    assert [one.words for one in translations.markup_messages(html)] == ["Q & As", "Go on", "Later"]


def test_markup_gives_a_message_its_context_and_its_note():
    html = '<!-- Translators: A list. --><b data-context="to copy">Moves</b> <b>Moves</b>'
    assert translations.markup_messages(html) == [
        ("Moves", ["A list."], "to copy"),
        ("Moves", [], None),
    ]


def test_one_english_word_can_have_two_translations():
    japanese = CATALOGUES["ja"]
    assert japanese.get("Moves").string != japanese.get("Moves", "to copy").string
    assert "new board" in japanese.get("Play again").auto_comments[0]


def test_a_list_has_the_languages_own_comma(speak):
    speak("ja")
    assert language.listed([13, 6]) == "13、6"


def test_an_arabic_list_of_numbers_runs_from_right_to_left(speak):
    speak("ar")
    assert language.listed([13, 6]) == "\N{RIGHT-TO-LEFT MARK}\u206813\u2069، \u20686\u2069"


def test_in_any_language_a_figure_that_ends_a_phrase_stays_with_its_word():
    assert unbroken("Heute · Serie 3") == "Heute · Serie\N{NO-BREAK SPACE}3"


@pytest.mark.parametrize("code", ["en", *CATALOGUES])
@pytest.mark.parametrize(
    "name", ["", "Grandma Josephine", "".join(map(chr, range(0x4E00, 0x2A000, 6700)))[:24]]
)
@pytest.mark.parametrize("kind", DATED)
def test_the_longest_shared_daily_or_mini_is_under_280_characters(speak, code, name, kind):
    """Counted as UTF-16 does, in which a coloured square is two."""
    if code != "en":
        speak(code)
    day = Day(NOON.day.number - 400)
    solve = Solve(Deal(NEARLY, kind, day), 12, 3_599_000, 999, hinted=True, par=60, log="LLL")
    records = Records(days=dict.fromkeys(range(day.number - 364, day.number + 1), 0))
    session = session_on(NEARLY, records=records).remembering(name=name)
    line, link, _ = solved_challenge(
        session, solve._replace(restarted=True), "https://example.org/tessel/"
    )
    assert name or kind is Kind.MINI or line.endswith("⬛")
    assert len(f"{line}\n{link}".encode("utf-16-le")) / 2 < 280
