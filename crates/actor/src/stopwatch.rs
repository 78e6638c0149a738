use std::time::Instant;

use tracing::level_filters::LevelFilter;

/// Times a message for the `took_us` of its `debug` line.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch(Option<Instant>);

impl Stopwatch {
    /// The clock is not read unless somebody listens.
    #[inline]
    pub fn start() -> Self {
        Self((LevelFilter::current() >= LevelFilter::DEBUG).then(Instant::now))
    }

    pub fn micros(self) -> Option<u64> {
        self.0?.elapsed().as_micros().try_into().ok()
    }
}
