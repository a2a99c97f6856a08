//! Putting the window, the host and the data folder together.

use crate::{folder::Folder, host::Desktop, window::GameWindow};
use snake_app::{App, GameSpec, catalog::Catalog, profile};
use std::error::Error;

pub fn run(spec: GameSpec) -> Result<(), Box<dyn Error>> {
    let catalog = Catalog::of_spec(spec)?;
    let folder = platform_folder(catalog.data_name().as_deref());
    Ok(play(catalog, folder, Desktop::new(None), |_| {})?)
}

/// Where the platform keeps the data of a developer's game, or with no name that of Snake.
pub fn platform_folder(data_name: Option<&str>) -> Folder {
    let folders = directories::ProjectDirs::from("", "", data_name.unwrap_or("snake-minifb"));
    Folder(folders.map(|folders| folders.data_dir().into()))
}

/// Runs the game until it quits. `begin` can take it somewhere other than its title.
///
/// The window comes first, so that with no display nothing is written and one line is printed.
pub fn play(
    catalog: Catalog,
    folder: Folder,
    host: Desktop,
    begin: impl FnOnce(&mut App),
) -> anyhow::Result<()> {
    let window = GameWindow::open(catalog.title(), profile::window_size(&folder))?;
    let mut app = App::new(host, folder, catalog);
    begin(&mut app);
    window.run(app)
}
