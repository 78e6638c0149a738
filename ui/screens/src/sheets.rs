//! What lies over a screen, and holds no secret.

pub mod analysing;
pub mod gallery;
pub mod game_menu;
pub mod games;
pub mod name;
pub mod notice;
pub mod rivalry;
pub mod rules;
pub mod settings;
pub mod summary;
pub mod unsaved;
