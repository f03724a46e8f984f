"""The rows that the extras add to the game's tables."""

from tessel.core.extras.gifts.draft import Draft
from tessel.core.extras.records.table import Line
from tessel.core.extras.session import (
    choosing,
    exercise,
    friends,
    giving,
    hints,
    journey,
    lost,
    menu,
    mini,
    other_tabs,
    page,
    pictures,
    receiving,
    review,
    solves,
    teaching,
    today,
)
from tessel.core.extras.session.intents import (
    AskName,
    Begin,
    ChangeSetting,
    ChooseSolve,
    CutPhoto,
    Earned,
    EditGift,
    EntryChecked,
    GiftsRead,
    InstallFound,
    LanguageRefused,
    LinkShared,
    LogRead,
    MoveCrop,
    Named,
    OpenGift,
    PhotoCropped,
    PhotoLoaded,
    PhotoRemoved,
    PickSize,
    PlayDaily,
    PlayDay,
    PlayMini,
    Practise,
    Received,
    Rematch,
    RemoveGame,
    RemoveGift,
    RemoveLine,
    RestorePhoto,
    RestoreSolves,
    ReviewSolve,
    ShowRecords,
    SolveDeleted,
    StartLesson,
    StartPuzzle,
    StartSpeed,
    TableRead,
    TextOffered,
    TurnMonth,
)
from tessel.core.extras.session.modes import (
    Exercising,
    Learning,
    OnTheMini,
    Reviewing,
    Travelling,
    Unwrapping,
    Wrapped,
)
from tessel.core.extras.session.sheet import Cropping, Listing
from tessel.core.extras.session.speed_times import Times
from tessel.core.extras.teaching.skills import Advice
from tessel.core.session import dealing
from tessel.core.session.advance import RULES, Rules
from tessel.core.session.intents import ChoosePicture, ChooseSize, Command, Intent, ShowPage
from tessel.core.session.opening import Stored
from tessel.core.session.state import Finished, Playing, Session, SolvesLoading, World


def _advance_result(session: Session, mode: Finished, intent: Intent, world: World) -> Session:
    if intent is Command.MOVE_ON:
        return today.move_on(session, mode.game.deal, world)
    return hints.advance_with_par(session, mode, intent, world)


def _advance_exercise(session: Session, mode: Exercising, intent: Intent, world: World) -> Session:
    match mode.purpose:
        case Learning() | Travelling():
            return journey.advance(session, mode, intent, world)
        case OnTheMini() if intent is Command.MOVE_ON:
            return today.move_on(session, mode.shown.deal, world)
        case OnTheMini():
            return mini.advance(session, mode, intent, world)
        case Unwrapping():
            return (
                session
                if intent is Command.MOVE_ON
                else receiving.advance(session, mode, intent, world)
            )
    return exercise.advance(session, mode, intent, world)


ALL_RULES = Rules(
    handlers={
        **RULES.handlers,
        Command.DAILY: choosing.play_daily,
        PlayDaily: choosing.play_daily,
        Command.MINI: mini.play,
        PlayMini: mini.play,
        PlayDay: today.play_day,
        Command.OPEN_TODAY: today.open_today,
        Command.MINUTE_PASSED: today.wake_on_today,
        AskName: friends.ask_name,
        Named: friends.take_name,
        Line: friends.add_line,
        RemoveLine: friends.remove_line,
        TableRead: friends.take_in_table,
        EditGift: giving.edit,
        Draft: giving.reopen,
        CutPhoto: giving.note_cut_photo,
        Command.TRY_GIFT: giving.try_gift,
        OpenGift: receiving.open_gift,
        Command.LAST_GIFT: receiving.open_gift,
        GiftsRead: receiving.take_in,
        RemoveGift: receiving.remove,
        Received: receiving.restore,
        Begin: choosing.begin,
        Rematch: choosing.rematch,
        ChooseSize: choosing.choose_size,
        StartSpeed: choosing.start_speed,
        RemoveGame: choosing.remove_game,
        Command.LEAVE: dealing.leave,
        Command.BACK: menu.step_back,
        Command.CLOSE_MENU: menu.close,
        ShowPage: menu.show_page,
        TextOffered: menu.offer_text,
        Cropping: menu.crop,
        Command.LIST_MORE: menu.change_sheet,
        Command.LIST_EVERY_GAME: menu.change_sheet,
        ShowRecords: menu.change_sheet,
        ChooseSolve: menu.change_sheet,
        PickSize: menu.change_sheet,
        TurnMonth: menu.change_sheet,
        EntryChecked: menu.change_sheet,
        MoveCrop: menu.change_sheet,
        Listing: menu.change_sheet,
        Advice: menu.change_sheet,
        ChoosePicture: pictures.choose,
        PhotoLoaded: pictures.note_photo,
        PhotoCropped: pictures.use_photo,
        PhotoRemoved: pictures.forget_photo,
        RestorePhoto: pictures.restore_photo,
        LogRead: solves.take_in_log,
        SolvesLoading: solves.show_reading,
        Times: solves.show_times,
        Command.LIST_MORE_TIMES: solves.list_more_times,
        Command.NEW_SESSION: solves.begin_session,
        SolveDeleted: solves.forget,
        RestoreSolves: solves.restore,
        Stored: other_tabs.take_in,
        Command.TOGGLE_GUIDE: teaching.toggle_guide,
        Command.JOURNEY: journey.carry_on,
        StartPuzzle: journey.start_puzzle,
        StartLesson: journey.start_lesson,
        Earned: journey.take_in,
        Command.DECLINE_HELP: lost.decline,
        Practise: teaching.practise,
        Command.REVIEW: teaching.review_result,
        ReviewSolve: teaching.review_listed,
        ChangeSetting: page.change_setting,
        LanguageRefused: page.restore_language,
        LinkShared: page.report_sharing,
        InstallFound: page.note_install,
        Command.INSTALL: page.install,
    },
    reducers={
        Playing: hints.advance_with_hints,
        Finished: _advance_result,
        Exercising: _advance_exercise,
        Wrapped: receiving.advance_wrapped,
        Reviewing: review.advance,
    },
)
