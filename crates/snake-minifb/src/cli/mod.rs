//! The command line.

mod backup;
mod board;
mod export;
mod input;
mod verify;

use crate::{
    desktop,
    folder::{Folder, OwnFile},
    host::Desktop,
    terminal::{print, report},
};
use anyhow::{Result, ensure};
use board::{BoardArgs, preset};
use clap::{Parser, Subcommand};
use export::ExportArgs;
use input::read;
use snake_app::{
    App, LICENCES,
    address::{Invitation, checked_name},
    catalog::Catalog,
    editor::{Home, Sketch},
    import,
};
use snake_core::{Game, Mode, Playback, Replay};
use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

/// Snake. With no command it opens the game's window.
#[derive(Parser)]
#[command(name = "snake", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    board: BoardArgs,
    /// How many people play; the computer steers any other snakes, so 0 watches it
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=4))]
    players: Option<u8>,
    /// Keep settings, scores and replays here, not in the platform's data folder
    #[arg(long, value_name = "DIR", global = true)]
    data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Play with friends on a snake-server
    Online {
        /// A room's link, or a server's address such as 192.168.1.5:8080 [default: the last server]
        address: Option<Invitation>,
        /// The name that the others see [default: your last one]
        #[arg(long, value_parser = checked_name)]
        name: Option<String>,
    },
    /// Print the starting board
    Show(BoardArgs),
    /// List the modes
    Modes,
    /// Print a mode as a rule file to start your own from
    Rules {
        /// One of `snake modes`
        name: String,
    },
    /// Check a replay against its checksums, and print its result and score
    Verify {
        /// The replay
        file: PathBuf,
        /// Also print its time and its splits
        #[arg(long)]
        times: bool,
    },
    /// Watch a replay
    Replay {
        /// The replay
        file: PathBuf,
    },
    /// Write a replay as an animated GIF, with no window
    Export(ExportArgs),
    /// Draw a level in the window
    Edit {
        /// The level, or the name of a new one. It is written only when you save
        file: PathBuf,
    },
    /// Write all your settings, scores, saved games, replays and levels into one file
    Backup {
        /// A name that no file has yet, such as snake.backup
        file: PathBuf,
    },
    /// Add what a backup holds to what you have, and take its settings
    Restore {
        /// A backup from `snake backup`, or from the game in a browser
        file: PathBuf,
    },
    /// Print the licences of the game and of its font
    #[command(alias = "licenses")]
    Licences,
}

/// Runs Snake itself, by the arguments of this process. It is all that the program `snake` does.
pub fn run_snake() -> ExitCode {
    match Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            report(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

impl Cli {
    fn run(self) -> Result<()> {
        let has_flags_for_play = self.names_a_game() || self.board.seed.is_some();
        ensure!(
            self.command.is_none() || !has_flags_for_play,
            "a command's flags go after it, as in `snake show --mode duel`"
        );
        match &self.command {
            None => self.play(),
            Some(Command::Online { address, name }) => {
                self.open_window(|app| app.go_online(address.clone(), name.clone()))
            }
            Some(Command::Show(board)) => show(board),
            Some(Command::Modes) => list_modes(),
            Some(Command::Licences) => print(LICENCES.trim_end()),
            Some(Command::Rules { name }) => print(preset(name)?.to_toml()?.trim_end()),
            Some(Command::Verify { file, times }) => {
                let report = read(file, |bytes| {
                    let replay = Replay::from_bytes(bytes)?;
                    let mut parts = vec![verify::summary(&replay)?];
                    if *times {
                        parts.push(verify::times(replay)?);
                    }
                    Ok(parts.join("\n"))
                })?;
                print(&report)
            }
            Some(Command::Replay { file }) => {
                let playback = read(file, |bytes| Ok(Playback::new(Replay::from_bytes(bytes)?)?))?;
                self.open_window(|app| app.watch(playback))
            }
            Some(Command::Export(export)) => export.run(),
            Some(Command::Edit { file }) => self.edit(file.clone()),
            Some(Command::Backup { file }) => backup::backup(self.data_folder(), file),
            Some(Command::Restore { file }) => backup::restore(self.data_folder(), file),
        }
    }

    fn edit(&self, file: PathBuf) -> Result<()> {
        let sketch = if file.exists() {
            read(&file, Sketch::read)?
        } else {
            let folder = file.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
            ensure!(
                folder.is_dir(),
                "{}: there is no such folder to save a level in",
                folder.display()
            );
            Sketch::new(&file.file_stem().unwrap_or_default().to_string_lossy())
        };
        let home = Home::File(Box::new(OwnFile(file)));
        self.open_window(|app| app.edit_level(sketch, home))
    }

    fn names_a_game(&self) -> bool {
        self.board.names_a_game() || self.players.is_some()
    }

    fn play(&self) -> Result<()> {
        if !self.names_a_game() {
            return self.open_window(|_| {});
        }
        let (mode, notice) = self.board.import()?;
        // Random starts may find room under one seed and not another.
        Game::new(&mode.setup, self.board.seed.unwrap_or(0))?;
        let players = import::players(&mode, self.players.map(usize::from))?;
        self.open_window(|app| {
            let mode = if self.board.names_a_file() { mode } else { app.at_open_level(mode) };
            app.play(mode, players);
            if let Some(notice) = notice {
                app.notify(&notice);
            }
        })
    }

    fn open_window(&self, begin: impl FnOnce(&mut App)) -> Result<()> {
        desktop::play(Catalog::built_in(), self.data_folder(), Desktop::new(self.board.seed), begin)
    }

    fn data_folder(&self) -> Folder {
        if self.data_dir.is_some() {
            return Folder(self.data_dir.clone());
        }
        desktop::platform_folder(None)
    }
}

fn show(board: &BoardArgs) -> Result<()> {
    let (mode, notice) = board.import()?;
    if let Some(notice) = notice {
        report(notice);
    }
    let game = Game::new(&mode.setup, board.seed_for(&mode))?;
    print(&game.to_string())
}

fn list_modes() -> Result<()> {
    let line = |mode: Mode| format!("{:<9} {}", mode.name, mode.description);
    let lines: Vec<String> = Mode::presets().map(line).collect();
    print(&lines.join("\n"))
}
