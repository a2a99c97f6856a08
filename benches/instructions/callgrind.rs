//! Counts the instructions of one row, by running this program again under callgrind.

use std::{env, fs, hint::black_box, io::ErrorKind, path::Path, process::Command};

/// Precedes the name of the row that a process under callgrind is to run.
pub const RUN_ROW: &str = "--run-row";

/// Runs the work that is counted, and passes on how many units of it there were. Nothing that a
/// row does outside this call is counted.
#[inline(never)]
pub fn counted(work: &mut dyn FnMut() -> u64) -> u64 {
    let work = black_box(work);
    let units = work();
    // Without this the call would be a tail call, and callgrind watches for this function's frame.
    black_box(units)
}

/// Instructions for each unit of a row's work. Its profile is left for `callgrind_annotate`.
pub fn count(row: &str) -> Result<f64, String> {
    let profile = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{row}.callgrind"));
    let program = env::current_exe().map_err(|error| error.to_string())?;
    let run = Command::new("valgrind")
        .args(["--tool=callgrind", "--quiet", "--toggle-collect=*::callgrind::counted"])
        .arg(format!("--callgrind-out-file={}", profile.display()))
        .arg(program)
        .args([RUN_ROW, row])
        .output()
        .map_err(|error| match error.kind() {
            ErrorKind::NotFound => "valgrind counts the instructions, and is not installed".into(),
            _ => format!("valgrind did not start: {error}"),
        })?;
    if !run.status.success() {
        return Err(format!("{row} failed:\n{}", String::from_utf8_lossy(&run.stderr)));
    }

    let text =
        fs::read_to_string(&profile).map_err(|error| format!("{}: {error}", profile.display()))?;
    let total = text.lines().find_map(|line| line.strip_prefix("totals:"));
    let instructions = total.and_then(positive_number);
    let units = positive_number(&String::from_utf8_lossy(&run.stdout));
    match (instructions, units) {
        (Some(instructions), Some(units)) => Ok(instructions / units),
        _ => Err(format!("{row} counted nothing")),
    }
}

fn positive_number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|&number| number > 0.0)
}
