//! What a control can ask for.

use crate::{
    catalog::{EntryId, Group},
    editor::Tool,
    profile::Role,
    recipe::Twist,
};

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
    /// Plays what was last played from the menus.
    Start,
    /// Plays the game that the screen shows.
    Play,
    /// Has the computer play it.
    Spectate,
    OpenModes,
    ShowGroup(Group),
    OpenLobby(EntryId),
    /// By its place among the player's own games.
    OpenOwnGame(usize),
    AskToDeleteOwnGame,
    DeleteOwnGame,
    EditOwnGame,
    /// Puts a game that came from outside among the player's own.
    KeepOwnGame,
    /// Gives a link to the replay, the level or the rules that the screen shows.
    Share,
    Download,
    PickFile,
    WatchShared,
    RaceShared,
    OpenDaily,
    OpenCustom,
    Toggle(Twist),
    SaveRuleFile,
    /// The page from which the custom game is kept, shared or downloaded.
    OpenRuleFile,
    NewLevel,
    Edit(EditorAction),
    OpenScores,
    /// By its place among the tables that have been played.
    OpenTopTen(usize),
    OpenSettings,
    OpenKeys,
    Back,
    /// For the main menu, or for the editor that it was tried from.
    LeaveGame,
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
pub enum EditorAction {
    /// Uses the tool where the cursor is.
    Paint,
    Pick(Tool),
    Undo,
    Redo,
    ToggleOptions,
    Rename,
    Try,
    Save,
    /// Saves, though something else has changed the file.
    Overwrite,
    SaveAnd(Leave),
    DiscardAnd(Leave),
}

/// A way out of the editor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leave {
    Back,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Speed,
    MusicVolume,
    EffectsVolume,
    Sound,
    Theme,
    SnakeColour,
    GridLines,
    Ghost,
    Strength,
    // The rest are of the game or the level that the screen shows.
    Players,
    Computers,
    Width,
    Height,
    Foods,
    Edges,
    Goal,
    Day,
    ScoreSpeed,
    FastForward,
    /// Which part is shown of a list that has this many.
    Sheet(usize),
}
