//! The window's state and views, with the real actors and no Slint.

#![cfg(test)]

mod aids;
mod coach;
mod deals;
mod files;
mod games;
mod identity;
mod languages;
mod picture;
mod plan_on_show;
mod players;
mod practice;
mod prelude;
mod records;
mod resigning;
mod saved_draft;
mod saves;
mod sounds;
mod sources;
mod stage;
mod summary;
mod tabletop;
mod traces;
mod training;
mod waiting;
mod window;
