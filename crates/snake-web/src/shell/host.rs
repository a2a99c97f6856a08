use super::dom::window;
use js_sys::{Date, Math};
use snake_app::Host;
use std::time::Duration;

pub struct Browser;

impl Host for Browser {
    /// A random number has 53 bits.
    fn seed(&self) -> u64 {
        (Math::random() * (1u64 << 53) as f64) as u64
    }

    fn is_browser(&self) -> bool {
        true
    }

    fn has_keys(&self) -> bool {
        !super::dom::is_touch_screen()
    }

    fn unix_time(&self) -> u64 {
        (Date::now() / 1000.0) as u64
    }

    fn uptime(&self) -> Duration {
        let millis = window().performance().map_or_else(Date::now, |clock| clock.now());
        Duration::from_secs_f64(millis / 1000.0)
    }
}
