//! The window: adapters between the game and its screens.
