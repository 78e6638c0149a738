//! Whole games and production summaries, without the window.

mod bots;
mod digital;
mod exchange;
mod invariants;
mod playthroughs;
mod queries;
mod secrecy;
mod summaries;
mod tabletop;
mod wirings;
