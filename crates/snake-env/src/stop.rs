use crate::Error;

/// The caller's way to end a long step early: a function that gives `true` to stop.
pub(crate) struct Stop<'a>(pub &'a mut dyn FnMut() -> bool);

impl Stop<'_> {
    /// Call it between pieces of work that can be slow.
    #[inline]
    pub fn check(&mut self) -> Result<(), Error> {
        let must_stop = (self.0)();
        if must_stop { Err(Error::Stopped) } else { Ok(()) }
    }
}
