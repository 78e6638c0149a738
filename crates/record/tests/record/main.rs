//! Records on a real disk, under both rule sets.

#![cfg(test)]

mod damage;
mod deals;
mod fixtures;
mod journal;
mod library;
mod mutation;
mod played;
mod settings;
