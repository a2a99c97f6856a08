//! `snake export`.

use super::input::read;
use crate::{
    folder::OwnFile,
    terminal::{Progress, print},
};
use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use snake_app::editor::LevelFile;
use snake_core::{Playback, Replay};
use snake_view::{Gif, Theme};
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct ExportArgs {
    /// The replay
    replay: PathBuf,
    /// The GIF to write, such as game.gif. One that exists is replaced only by a whole new one
    out: PathBuf,
    /// Begin when this many turns have been played
    #[arg(long, value_name = "TURN", default_value_t = 0)]
    from: u64,
    /// End when this many turns have been played [default: all]
    #[arg(long, value_name = "TURN")]
    to: Option<u64>,
    /// The side of a cell [default: what makes the board about 640 pixels long]
    #[arg(long, value_name = "PIXELS")]
    cell: Option<u32>,
    /// Frames in a second, from 1 to 50
    #[arg(long, value_name = "N", default_value_t = Gif::default().fps)]
    fps: u32,
    /// The colours
    #[arg(long, value_name = "NAME", default_value = "night", ignore_case = true)]
    theme: ThemeName,
}

#[derive(Clone, Copy, ValueEnum)]
enum ThemeName {
    Night,
    Day,
    HighContrast,
}

impl ExportArgs {
    pub fn run(&self) -> Result<()> {
        let name = self.out.display();
        self.check_out().with_context(|| name.to_string())?;
        let playback = read(&self.replay, |bytes| Ok(Playback::new(Replay::from_bytes(bytes)?)?))?;

        let mut progress = Progress::default();
        let encoded = self.gif().encode(playback, |part| progress.show(part));
        progress.end();
        let bytes = encoded?;
        OwnFile(self.out.clone()).write(&bytes).with_context(|| name.to_string())?;
        print(&format!("{name} is written: {} kB", bytes.len().div_ceil(1000)))
    }

    /// Finds the likely faults before the work. The name's ending keeps a slip from replacing a replay.
    fn check_out(&self) -> Result<()> {
        let is_gif = self.out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("gif"));
        ensure!(is_gif, "the name to write must end in .gif");
        ensure!(!self.out.is_dir(), "it is a folder");
        let folder = self.out.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        ensure!(folder.is_dir(), "there is no such folder to write it in");
        Ok(())
    }

    fn gif(&self) -> Gif {
        let mut gif = Gif::default();
        gif.turns = self.from..self.to.unwrap_or(u64::MAX);
        gif.cell = self.cell;
        gif.fps = self.fps;
        gif.theme = match self.theme {
            ThemeName::Night => Theme::NIGHT,
            ThemeName::Day => Theme::DAY,
            ThemeName::HighContrast => Theme::HIGH_CONTRAST,
        };
        gif
    }
}
