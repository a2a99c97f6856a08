//! Compiles only if nothing under the core links std, which would bring a second panic handler.

#![no_std]

pub use snake_core::Game;

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
