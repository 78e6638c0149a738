//! The waits of the command line, each from the start of the process to its end.

use std::ffi::OsStr;
use std::process::Command;

use omg_model::RuleSet;
use omg_tests::records;

use crate::playing::launch;
use crate::saved_games::collection;
use crate::{Bench, COLLECTIONS, FIRST_SEED, seeds, timed};

pub(crate) fn subcommands(bench: &mut Bench) {
    for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
        for seed in seeds() {
            let launch = launch(rule_set, seed);
            records::finished(&launch, rule_set, seed);
            let mut library = launch.library();
            let file = library.files().expect("the folder can be listed").remove(0).id;
            run(bench, "review", rule_set.name(), [library.path(&file)]);
        }
    }
    for games in COLLECTIONS {
        let launch = collection(games);
        let input = format!("{games} games");
        let folder = launch.library().root().join("games");
        run(bench, "export", &input, [&folder]);
        run(bench, "study", &input, [folder.as_os_str(), "--by=rules".as_ref()]);
    }
    for games in [1000, 10_000] {
        for _ in seeds() {
            let arguments = [format!("--games={games}"), format!("--seed={FIRST_SEED}")];
            run(bench, "simulate", &format!("{games} games"), arguments);
        }
    }
}

fn run(
    bench: &mut Bench,
    subcommand: &str,
    input: &str,
    arguments: impl IntoIterator<Item: AsRef<OsStr>>,
) {
    let mut command = Command::new(&bench.program);
    command.arg(subcommand).args(arguments);
    let time = timed(|| {
        let output = command.output().expect("the program starts");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    });
    bench.table.add(&format!("`{subcommand}`"), input, time);
}
