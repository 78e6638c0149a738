//! Shows that a game saved on one kind of processor is the same game on another.

use anyhow::ensure;

use crate::shell::{cargo, json, list, program, root, run, target};

const TRIPLE: &str = "aarch64-unknown-linux-gnu";

pub(crate) fn replay_fixtures() -> anyhow::Result<()> {
    let build = "build --locked --package oh-my-goods --no-default-features";
    run(&mut cargo(build))?;
    run(cargo(build)
        .args(["--target", TRIPLE])
        .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc"))?;

    let target = target()?;
    let records = list(&root().join("crates/record/tests/fixtures"))?;
    ensure!(!records.is_empty(), "there are no records to replay");
    for record in records {
        let mut native = std::process::Command::new(target.join("debug/oh-my-goods"));
        let mut emulated = program("qemu-aarch64 -L /usr/aarch64-linux-gnu");
        emulated.arg(target.join(TRIPLE).join("debug/oh-my-goods"));
        let expected = json(native.args(["replay", "--json"]).arg(&record))?;
        let replayed = json(emulated.args(["replay", "--json"]).arg(&record))?;

        let name = record.file_name().unwrap_or_default().display();
        ensure!(replayed["finished"] == true, "{name} does not reach its end on aarch64");
        ensure!(replayed == expected, "{name} differs on aarch64:\n{replayed}\n{expected}");
        let lines = replayed["log"].as_array().map_or(0, Vec::len);
        println!("{name}: the same {lines} lines of log, and VP {}", replayed["vp"]);
    }
    Ok(())
}
