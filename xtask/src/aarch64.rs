//! Checks that the embedded build compiles for aarch64, and that it replays saved games exactly as
//! the native build does.

use std::path::Path;

use anyhow::ensure;
use xshell::{Shell, cmd};

use crate::edition::Edition;
use crate::screen::is_record;
use crate::workspace::{recreate_dir, run_and_parse_json, target_dir};

const TRIPLE: &str = "aarch64-unknown-linux-gnu";

pub(crate) fn replay_fixtures(sh: &Shell) -> anyhow::Result<()> {
    let target = target_dir()?;
    let sysroot = recreate_dir(sh, target.join("aarch64-sysroot"))?;
    fetch_libraries(sh, &sysroot)?;
    cmd!(sh, "cargo build --locked --package oh-my-goods --no-default-features").run()?;
    cross_build(sh, &sysroot)?;

    let mut records = sh.read_dir("crates/record/tests/fixtures")?;
    records.retain(|file| is_record(file));
    ensure!(!records.is_empty(), "there are no records to replay");
    for record in records {
        let native = cmd!(sh, "{target}/debug/oh-my-goods");
        let emulated = cmd!(sh, "qemu-aarch64 -L {sysroot} {target}/{TRIPLE}/debug/oh-my-goods");
        let expected = run_and_parse_json(native.args(["replay", "--json"]).arg(&record))?;
        let replayed = run_and_parse_json(emulated.args(["replay", "--json"]).arg(&record))?;

        let name = record.file_name().unwrap_or_default().display();
        ensure!(replayed == expected, "{name} differs on aarch64:\n{replayed}\n{expected}");
        let lines = replayed["log"].as_array().map_or(0, Vec::len);
        println!("{name}: the same {lines} lines of log, and VP {}", replayed["vp"]);
    }
    Ok(())
}

/// Unpacks Debian's arm64 packages, and installs nothing on this host.
fn fetch_libraries(sh: &Shell, sysroot: &Path) -> anyhow::Result<()> {
    let libraries = "--include=libc6-dev,libgcc-s1,libinput-dev,libudev-dev,libxkbcommon-dev";
    cmd!(sh, "mmdebstrap --variant=extract --arch=arm64 {libraries} bookworm {sysroot}").run()?;
    // Delete libm from the sysroot, because Debian's symbolic link to libm points outside the
    // sysroot. The cross compiler supplies its own libm.
    let libraries = sysroot.join("usr/lib/aarch64-linux-gnu");
    Ok(["libm.so", "libm.a"].iter().try_for_each(|name| sh.remove_path(libraries.join(name)))?)
}

fn cross_build(sh: &Shell, sysroot: &Path) -> anyhow::Result<()> {
    Ok(cmd!(sh, "cargo build --target {TRIPLE}")
        .args(Edition::Embedded.flags())
        .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc")
        .env(
            "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUSTFLAGS",
            format!("-C link-arg=--sysroot={}", sysroot.display()),
        )
        .env("TARGET_PKG_CONFIG_SYSROOT_DIR", sysroot)
        .env("TARGET_PKG_CONFIG_LIBDIR", sysroot.join("usr/lib/aarch64-linux-gnu/pkgconfig"))
        .run()?)
}
