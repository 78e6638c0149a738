//! Whole-game, snapshot and UI tests.
