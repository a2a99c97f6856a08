use alloc::string::String;

/// What a check finds: nothing, or a sentence that names the fault.
pub(super) type Verdict = Result<(), String>;

/// Returns a fault, written as by `format!`, unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $($fault:tt)+) => {
        if !$holds {
            return Err(alloc::format!($($fault)+));
        }
    };
}
pub(super) use ensure;
