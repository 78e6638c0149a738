//! Writes `weights/`, with a thread for each rule set. `cargo xtask train` runs it.

use std::error::Error;
use std::path::Path;

use omg_model::RuleSet;

const SEED: u64 = 1;
/// A tabletop game has more decisions, so both take about as long.
const GAMES: [(RuleSet, usize); 2] = [(RuleSet::Digital, 220_000), (RuleSet::Tabletop, 120_000)];

fn main() -> Result<(), Box<dyn Error>> {
    let threads = GAMES.map(|(rule_set, games)| {
        std::thread::spawn(move || {
            let weights = omg_strategy::training::train(rule_set, games, SEED, |news| {
                println!("{}: {news}", rule_set.name())
            });
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("weights");
            std::fs::write(folder.join(rule_set.name()).with_extension("bin"), weights)
        })
    });
    threads
        .into_iter()
        .try_for_each(|thread| Ok(thread.join().or(Err("the training failed"))??))
}
