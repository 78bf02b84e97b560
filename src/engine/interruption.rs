//! Lets a front end stop long work from inside it.
//!
//! Ctrl-C ends the program, but Python must live on. So each loop that can run for long calls [`allow`] now and then.
//! Without the feature `python`, that does nothing at all.

#[cfg(feature = "python")]
thread_local! {
    /// The front end's check for this thread. To stop the work, it unwinds.
    pub(crate) static CHECK: std::cell::Cell<Option<fn()>> = const { std::cell::Cell::new(None) };
}

/// Marks a point at which the work may be stopped.
pub(crate) fn allow() {
    #[cfg(feature = "python")]
    if let Some(check) = CHECK.get() {
        check();
    }
}
