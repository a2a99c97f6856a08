//! Catching the panics of a user's code. Shrinking repeats one many times, so they are not printed.

use alloc::{boxed::Box, format, string::String};
use core::{cell::Cell, panic::AssertUnwindSafe};
use std::{panic, sync::Once};

std::thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    /// Only a hook learns where a panic happened.
    static LOCATION: Cell<String> = const { Cell::new(String::new()) };
}

/// Runs `work`, and gives any panic as its message, followed by ` at FILE:LINE`.
pub(super) fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(install_hook);

    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    result.map_err(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref::<&str>().copied());
        format!("{}{}", message.unwrap_or("no message"), LOCATION.take())
    })
}

/// Every other panic, on any thread, goes to the hook that was there before.
fn install_hook() {
    let earlier_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !IS_CATCHING.get() {
            earlier_hook(panic);
        } else if let Some(location) = panic.location() {
            LOCATION.set(format!(" at {}:{}", location.file(), location.line()));
        }
    }));
}
