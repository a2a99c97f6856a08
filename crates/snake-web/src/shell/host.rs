//! Seeds and the time of day, from JavaScript.

use super::dom::{is_touch_screen, matches_media, navigator_has, window};
use js_sys::{Date, Math};
use snake_app::Host;
use std::time::Duration;

pub struct Browser;

impl Host for Browser {
    fn seed(&self) -> u64 {
        // A random number is from 0 to 1, and has at most the 53 bits of a float.
        let seeds = (1u64 << f64::MANTISSA_DIGITS) as f64;
        (Math::random() * seeds) as u64
    }

    fn is_browser(&self) -> bool {
        true
    }

    fn has_keys(&self) -> bool {
        !is_touch_screen()
    }

    /// A computer's Chromium has the method too, and nothing to shake.
    fn can_vibrate(&self) -> bool {
        navigator_has("vibrate") && is_touch_screen()
    }

    fn prefers_reduced_motion(&self) -> bool {
        matches_media("(prefers-reduced-motion: reduce)")
    }

    fn minutes_ahead_of_utc(&self) -> Option<i32> {
        Some(-Date::new_0().get_timezone_offset() as i32)
    }

    fn kept_seat(&self) -> Option<String> {
        super::online::kept_seat()
    }

    fn unix_time(&self) -> u64 {
        (Date::now() / 1000.0) as u64
    }

    fn uptime(&self) -> Duration {
        let clock = window().performance().expect("a page has a clock");
        Duration::from_secs_f64(clock.now() / 1000.0)
    }
}
