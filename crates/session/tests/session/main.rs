//! Sessions with real actors, threads and files, under both rule sets.

#![cfg(test)]

mod computer;
mod disk;
mod past;
mod power_cut;
mod resume;
mod script;
mod sitting;
mod spy;
mod supervision;
mod traces;
