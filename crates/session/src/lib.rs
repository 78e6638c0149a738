//! A running game: supervises the actors and saves each decision.
