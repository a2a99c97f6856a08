//! The desktop game. `snake --help` lists what it does.

fn main() -> std::process::ExitCode {
    snake_minifb::cli::run()
}
