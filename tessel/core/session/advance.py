"""The one function that advances a session, and the tables that say who handles each intent."""

from collections.abc import Callable
from typing import Any, TypeAlias

from tessel.core.records.speed_times import Times
from tessel.core.session import intents, state
from tessel.core.session.any_mode import (
    dealing,
    going_back,
    menu,
    other_tabs,
    page,
    pictures,
    solves,
    teaching,
)
from tessel.core.session.intents import Command, Intent
from tessel.core.session.modes import exercise, finished, playing, review, speed
from tessel.core.session.notice import Notice
from tessel.core.session.state import Session, World
from tessel.core.teaching.skills import Advice

Handler: TypeAlias = Callable[[Session, Any, World], Session]
Reducer: TypeAlias = Callable[[Session, Any, Intent, World], Session]

# These intents mean the same in every mode.
HANDLERS: dict[Command | type, Handler] = {
    Command.SHUFFLE: dealing.shuffle,
    Command.EASY_SHUFFLE: dealing.shuffle,
    Command.RESTART: dealing.restart,
    Command.DAILY: dealing.play_daily,
    intents.PlayDaily: dealing.play_daily,
    intents.Begin: dealing.begin,
    intents.Rematch: dealing.rematch,
    intents.ChooseSize: dealing.choose_size,
    intents.StartSpeed: dealing.start_speed,
    intents.ReturnTo: dealing.return_to,
    intents.RemoveGame: dealing.remove_game,
    intents.RestoreGames: dealing.restore_games,
    intents.ShowPage: menu.show_page,
    intents.TextOffered: menu.offer_text,
    state.Cropping: menu.crop,
    Command.LIST_MORE: menu.change_sheet,
    Command.LIST_EVERY_GAME: menu.change_sheet,
    intents.ShowRecords: menu.change_sheet,
    intents.ChooseSolve: menu.change_sheet,
    intents.TurnMonth: menu.change_sheet,
    intents.EntryChecked: menu.change_sheet,
    intents.MoveCrop: menu.change_sheet,
    Advice: menu.change_sheet,
    Command.CLOSE_MENU: menu.close,
    Command.BACK: going_back.one_step,
    Command.LEAVE: going_back.out_of_the_mode,
    intents.ChoosePicture: pictures.choose,
    state.Drawing: pictures.draw,
    intents.PictureUnavailable: pictures.do_without,
    intents.PhotoLoaded: pictures.note_photo,
    intents.PhotoCropped: pictures.use_photo,
    intents.PhotoRemoved: pictures.forget_photo,
    intents.RestorePhoto: pictures.restore_photo,
    intents.LogRead: solves.take_in_log,
    state.Listing: solves.show_listing,
    state.SolvesLoading: solves.show_reading,
    Times: solves.show_times,
    Command.LIST_MORE_TIMES: solves.list_more_times,
    Command.NEW_SESSION: solves.begin_session,
    intents.SolveDeleted: solves.forget,
    intents.RestoreSolves: solves.restore,
    intents.StoredElsewhere: other_tabs.take_in,
    Command.TOGGLE_GUIDE: teaching.toggle_guide,
    intents.StartLesson: teaching.start_lesson,
    intents.Practise: teaching.practise,
    Command.REVIEW: teaching.review_result,
    intents.ReviewSolve: teaching.review_listed,
    intents.ChangeSetting: page.change_setting,
    intents.LanguageRefused: page.restore_language,
    Notice: page.show_notice,
    Command.DISMISS: page.dismiss_notice,
    intents.LinkShared: page.report_sharing,
    Command.READ_BOARD: page.read_board,
    Command.MINUTE_PASSED: page.note_time,
    state.Controls: page.note_controls,
    intents.SavingChanged: page.note_saving,
    Command.NEW_RELEASE_FOUND: page.note_new_release,
    Command.FAILURE_NOTICED: page.note_failure,
    intents.InstallFound: page.note_install,
    Command.INSTALL: page.install,
    Command.SHARE: page.request,
    Command.EXPORT: page.request,
    Command.EXPORT_CSV: page.request,
    Command.SAVE_EXPORT: page.request,
    Command.USE_PHOTO: page.request,
    Command.REMOVE_PHOTO: page.request,
    Command.RELOAD: page.request,
    intents.Copy: page.request,
    intents.CopyAverage: page.request,
    intents.Import: page.request,
    intents.OpenPhoto: page.request,
    intents.DeleteSolve: page.request,
    intents.ShareSolve: page.request,
}

# Every other intent goes to the mode that the session is in.
REDUCERS: dict[type, Reducer] = {
    state.Playing: playing.advance,
    state.Speeding: speed.advance,
    state.Finished: finished.advance,
    state.Exercising: exercise.advance,
    state.Reviewing: review.advance,
}


def advance(session: Session, intent: Intent, world: World) -> Session:
    """The next session, or the very same one if the intent does not apply."""
    timed = speed.with_time(session, world)
    if handler := HANDLERS.get(intent if isinstance(intent, Command) else type(intent)):
        advanced = handler(timed, intent, world)
    else:
        advanced = REDUCERS[type(timed.mode)](timed, timed.mode, intent, world)
    if advanced is timed and not isinstance(intent, intents.Tick):
        return session
    return speed.with_stopwatch(advanced, world)
