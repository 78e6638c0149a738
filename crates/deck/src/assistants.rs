//! The sixteen standard assistants. The published assistant cards were not available, so these
//! figures are the project's own.

use omg_model::{Assistant, Resources};

/// Each row gives the cost, the VP and the buildings required (wood, stone, clay, grain, wool). A
/// harder requirement makes an assistant better value. `docs/balance.md` has the figures.
pub(crate) const ASSISTANTS: [Assistant; 16] = [
    assistant(4, 2, [1, 0, 1, 0, 0]),
    assistant(4, 2, [1, 0, 0, 1, 0]),
    assistant(4, 2, [1, 0, 0, 0, 1]),
    assistant(4, 2, [0, 0, 1, 1, 0]),
    assistant(4, 2, [0, 0, 1, 0, 1]),
    assistant(4, 2, [0, 0, 0, 1, 1]),
    assistant(4, 2, [1, 1, 0, 0, 0]),
    assistant(4, 2, [2, 0, 0, 0, 0]),
    assistant(4, 2, [0, 0, 0, 0, 2]),
    assistant(3, 2, [0, 0, 2, 0, 0]),
    assistant(3, 2, [0, 0, 0, 2, 0]),
    assistant(2, 2, [1, 0, 1, 1, 0]),
    assistant(6, 3, [0, 1, 1, 0, 1]),
    assistant(6, 3, [3, 0, 0, 0, 0]),
    assistant(6, 3, [1, 0, 1, 1, 1]),
    assistant(5, 3, [1, 1, 1, 1, 1]),
];

const fn assistant(cost: u8, vp: u8, requires: [u8; 5]) -> Assistant {
    Assistant::new(cost, vp, Resources::new(requires))
}
