//! Sessions with real actors, threads and files, under both rule sets.

#![cfg(test)]

mod computer;
mod disk;
mod front_end;
mod past;
mod power_cut;
mod resume;
mod script;
mod spy;
mod supervision;
mod traces;
