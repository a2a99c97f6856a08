/// The most bytes in a request.
pub const MAX_REQUEST_BYTES: usize = 2 << 20;
/// The most cells along a side of the board.
pub const MAX_SIDE: i32 = 255;
