//! What a control can ask for.

use crate::{catalog::EntryId, profile::Role};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Goes on with a saved game, by its place in the list.
    Continue(usize),
    OpenSavedGames,
    AskToEndSavedGame(usize),
    EndSavedGame(usize),
    EndOldestAndStart,
    /// Closes a question, and does nothing.
    Dismiss,
    /// Plays an entry of the catalog.
    Play(EntryId),
    /// Has the computer play it.
    Spectate(EntryId),
    OpenModes,
    /// Shows another page of the modes.
    TurnPage(usize),
    OpenLobby(EntryId),
    OpenScores,
    OpenSettings,
    Back,
    MainMenu,
    Quit,
    QuitAnyway,
    Pause,
    Resume,
    /// Starts the same game anew, after a question if that would lose this one.
    PlayAgain,
    SaveAndRestart,
    EndAndRestart,
    NextLevel,
    ReplayThisGame,
    ReplayBest,
    ReplayLast,
    ToggleReplay,
    Rewind,
    SkipToEnd,
    Skip(i64),
    /// To where the pointer is.
    Seek,
    Bind(Role),
    ResetKeys,
    /// By a step forward or back.
    Adjust(Setting, i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Speed,
    Volume,
    Sound,
    GridLines,
    Strength,
    Players,
    Level,
    ScoreTable,
    ScoreSpeed,
    FastForward,
}
