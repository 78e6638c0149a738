//! Counts the steps of the searches, so that tests can limit them without a clock.

#[cfg(test)]
thread_local!(static STEPS: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });

/// Counts one step. Outside the tests, this compiles to nothing.
#[inline(always)]
pub(crate) fn note() {
    #[cfg(test)]
    STEPS.set(STEPS.get() + 1);
}

#[cfg(test)]
pub(crate) fn of<T>(work: impl FnOnce() -> T) -> u64 {
    STEPS.set(0);
    work();
    STEPS.get()
}
