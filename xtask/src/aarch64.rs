//! Shows that the embedded game builds for aarch64, and that a saved game is the same game there.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::ensure;

use crate::edition::Edition;
use crate::shell::{cargo, fresh, json, list, program, root, run, target};

const TRIPLE: &str = "aarch64-unknown-linux-gnu";

pub(crate) fn replay_fixtures() -> anyhow::Result<()> {
    let target = target()?;
    let sysroot = fresh(target.join("aarch64-sysroot"))?;
    fetch_libraries(&sysroot)?;
    run(&mut cargo("build --locked --package oh-my-goods --no-default-features"))?;
    cross_build(&sysroot)?;
    let emulated = || {
        let mut qemu = program("qemu-aarch64 -L");
        qemu.arg(&sysroot).arg(target.join(TRIPLE).join("debug/oh-my-goods"));
        qemu
    };

    let mut records = list(&root().join("crates/record/tests/fixtures"))?;
    records.retain(|file| file.extension().is_some_and(|it| it == "jsonl"));
    ensure!(!records.is_empty(), "there are no records to replay");
    for record in records {
        let mut native = Command::new(target.join("debug/oh-my-goods"));
        let expected = json(native.args(["replay", "--json"]).arg(&record))?;
        let replayed = json(emulated().args(["replay", "--json"]).arg(&record))?;

        let name = record.file_name().unwrap_or_default().display();
        ensure!(replayed == expected, "{name} differs on aarch64:\n{replayed}\n{expected}");
        let lines = replayed["log"].as_array().map_or(0, Vec::len);
        println!("{name}: the same {lines} lines of log, and VP {}", replayed["vp"]);
    }
    Ok(())
}

/// Unpacks Debian's arm64 packages, and installs nothing on this host.
fn fetch_libraries(sysroot: &Path) -> anyhow::Result<()> {
    let libraries = "--include=libc6-dev,libgcc-s1,libinput-dev,libudev-dev,libxkbcommon-dev";
    run(program("mmdebstrap --variant=extract --arch=arm64")
        .args([libraries, "bookworm"])
        .arg(sysroot))?;
    // Its link to the maths library leads out of the tree. The cross compiler has its own.
    let libraries = sysroot.join("usr/lib/aarch64-linux-gnu");
    Ok(["libm.so", "libm.a"].iter().try_for_each(|name| fs::remove_file(libraries.join(name)))?)
}

fn cross_build(sysroot: &Path) -> anyhow::Result<()> {
    run(Edition::Embedded
        .cargo(&format!("build --target {TRIPLE}"))
        .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc")
        .env(
            "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUSTFLAGS",
            format!("-C link-arg=--sysroot={}", sysroot.display()),
        )
        .env("TARGET_PKG_CONFIG_SYSROOT_DIR", sysroot)
        .env("TARGET_PKG_CONFIG_LIBDIR", sysroot.join("usr/lib/aarch64-linux-gnu/pkgconfig")))
}
