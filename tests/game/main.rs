//! Whole games and production summaries, without the window.
