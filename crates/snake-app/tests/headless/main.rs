//! The whole game with no window: screens, play, files, pictures and sound.

mod backups;
mod clicks;
mod copies;
mod costs;
mod custom;
mod daily;
mod driver;
mod editor;
mod files;
mod layout;
mod looks;
mod losses;
mod own_games;
mod pieces;
mod playing;
mod races;
mod results;
mod rounds;
mod saves;
mod screens;
mod sharing;
mod sound;
mod touch;
mod twists;
