//! Measures the memory that this process uses.

/// One of this process's memory figures, such as `VmRSS`. Returns `None` except on Linux.
pub fn kilobytes(figure: &str) -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(figure)?.strip_prefix(':'))?;
    line.split_whitespace().next()?.parse().ok()
}
