//! The window's state and views, with the real actors and no Slint.

#![cfg(test)]

mod aids;
mod coach;
mod games;
mod languages;
mod players;
mod resigning;
mod saves;
mod sounds;
mod sources;
mod traces;
mod truth;
mod waiting;
