//! What minifb does not do on X11, over a connection of our own. Elsewhere these do nothing.

#[cfg(target_os = "linux")]
pub use linux::{screen_size, set_class};

#[cfg(not(target_os = "linux"))]
pub fn screen_size() -> Option<(u32, u32)> {
    None
}

#[cfg(not(target_os = "linux"))]
pub fn set_class(_: &minifb::Window) -> Option<()> {
    None
}

#[cfg(target_os = "linux")]
mod linux {
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{AtomEnum, PropMode};
    use x11rb::wrapper::ConnectionExt;

    /// In pixels. With several monitors, it spans them all.
    pub fn screen_size() -> Option<(u32, u32)> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let screen = connection.setup().roots.get(screen)?;
        Some((screen.width_in_pixels.into(), screen.height_in_pixels.into()))
    }

    /// Docks and window rules know a program by its class.
    pub fn set_class(window: &minifb::Window) -> Option<()> {
        let (connection, _) = x11rb::connect(None).ok()?;
        let id = window.get_window_handle() as u32;
        let property = AtomEnum::WM_CLASS;
        let value = b"snake\0Snake\0";
        let request =
            connection.change_property8(PropMode::REPLACE, id, property, AtomEnum::STRING, value);
        request.ok()?.check().ok()
    }
}
