//! Writes `weights/`, with a thread for each rule set. `cargo xtask train` runs it.

use std::error::Error;
use std::path::Path;

use omg_model::RuleSet;
use omg_strategy::training::{Start, train};

/// Change it for each run that goes on from the committed weights, or the same deals come again.
const SEED: u64 = 3;
const GAMES: [(RuleSet, usize); 2] = [(RuleSet::Digital, 150_000), (RuleSet::Tabletop, 120_000)];

fn main() -> Result<(), Box<dyn Error>> {
    let is_afresh = std::env::args().any(|argument| argument == "--afresh");
    let start = if is_afresh { Start::Random } else { Start::Committed };
    let is_named = |rule_set: RuleSet| std::env::args().any(|it| it == rule_set.name());
    let is_wanted = |rule_set| is_named(rule_set) || !GAMES.iter().any(|it| is_named(it.0));
    let threads = GAMES.into_iter().filter(|it| is_wanted(it.0)).map(|(rule_set, games)| {
        std::thread::spawn(move || {
            let weights =
                train(rule_set, start, games, SEED, |news| println!("{}: {news}", rule_set.name()));
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("weights");
            std::fs::write(folder.join(rule_set.name()).with_extension("bin"), weights)
        })
    });
    Vec::from_iter(threads)
        .into_iter()
        .try_for_each(|thread| Ok(thread.join().or(Err("the training failed"))??))
}
