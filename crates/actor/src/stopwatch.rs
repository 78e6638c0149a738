//! Measures how long an actor takes to handle a message.

use std::time::Instant;

use tracing::level_filters::LevelFilter;

/// A timer for the `took_us` field of a `debug` log line.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch(Option<Instant>);

impl Stopwatch {
    /// Starts timing. The clock is read only if `debug` logging is enabled.
    #[inline]
    pub fn start() -> Self {
        Self((LevelFilter::current() >= LevelFilter::DEBUG).then(Instant::now))
    }

    pub fn micros(self) -> Option<u64> {
        self.0?.elapsed().as_micros().try_into().ok()
    }
}
