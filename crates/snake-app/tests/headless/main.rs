//! The whole game with no window: screens, play, files, pictures and sound.

mod driver;
mod files;
mod looks;
mod losses;
mod playing;
mod saves;
mod screens;
mod sound;
mod twists;
