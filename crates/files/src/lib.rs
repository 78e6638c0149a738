//! Positions and card sets, read as people write them.
