//! Whole games and production summaries, without the window.

mod bots;
mod cases;
mod digital;
mod exchange;
mod invariants;
mod playthroughs;
mod queries;
mod secrecy;
mod tabletop;
mod wirings;
