//! The desktop game's command line. `snake --help` lists what it does.

fn main() -> std::process::ExitCode {
    snake_minifb::run_snake()
}
