//! Whole games and production summaries, without the window.

mod bots;
mod digital;
mod exchange;
mod invariants;
mod keys;
mod playthroughs;
mod queries;
mod secrecy;
#[cfg(test)]
mod summaries;
mod tabletop;
mod wirings;
