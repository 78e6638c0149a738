//! Packages for the system that this runs on.

mod deb;
mod notices;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};

use crate::edition::Edition;
use crate::shell::{cargo, copy, fresh, list, output, program, root, run, target};

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Copy)]
pub(crate) enum Profile {
    Dev,
    Release,
}

/// An edition's files, laid out as they are under `/usr`.
pub(crate) struct Staged {
    edition: Edition,
    prefix: PathBuf,
}

/// Writes a tarball to `target/dist`, and a .deb on Debian and its relatives.
pub(crate) fn dist(edition: Edition) -> anyhow::Result<()> {
    let staged = Staged::build(edition, Profile::Release)?;
    let out = target()?.join("dist");
    fs::create_dir_all(&out)?;
    println!("{}", staged.tarball(&out)?.display());
    if Path::new("/etc/debian_version").exists() {
        println!("{}", staged.deb(&out)?.display());
    }
    Ok(())
}

impl Staged {
    pub(crate) fn build(edition: Edition, profile: Profile) -> anyhow::Result<Self> {
        let (target, package) = (target()?, edition.package());
        let (flag, built) = match profile {
            Profile::Dev => ("", "debug"),
            Profile::Release => ("--release", "release"),
        };
        let name = format!("{package}-{VERSION}-{OS}-{ARCH}");
        let staged = Self { edition, prefix: fresh(target.join("staged").join(built).join(name))? };

        run(&mut cargo(&format!("build {flag} {}", edition.flags())))?;
        copy(&target.join(built).join(format!("oh-my-goods{EXE_SUFFIX}")), &staged.binary())?;
        if cfg!(unix) {
            run(program("strip").arg(staged.binary()))?;
            let manual = "run --locked --no-default-features --example manual --";
            run(cargo(manual).arg(staged.prefix.join("share")))?;
        }
        staged.add_launcher()?;
        staged.add_documents()?;
        Ok(staged)
    }

    pub(crate) fn binary(&self) -> PathBuf {
        self.prefix.join(format!("bin/oh-my-goods{EXE_SUFFIX}"))
    }

    fn add_launcher(&self) -> anyhow::Result<()> {
        let add = |from: &str, to: &str| copy(&root().join(from), &self.prefix.join(to));
        match self.edition {
            Edition::Embedded => {
                add("packaging/oh-my-goods.service", "lib/systemd/system/oh-my-goods.service")
            }
            Edition::Desktop if OS == "linux" => {
                add("packaging/oh-my-goods.desktop", "share/applications/oh-my-goods.desktop")?;
                let icon = "share/icons/hicolor/scalable/apps/oh-my-goods.svg";
                add("ui/art/marks/app-icon.svg", icon)
            }
            Edition::Desktop => Ok(()),
        }
    }

    fn add_documents(&self) -> anyhow::Result<()> {
        let documents = self.prefix.join("share/doc").join(self.edition.package());
        for page in list(&root().join("docs"))? {
            if let Some(name) = page.file_name().filter(|_| page.is_file()) {
                copy(&page, &documents.join(name))?;
            }
        }
        Ok(fs::write(documents.join("copyright"), notices::of(self.edition)?)?)
    }

    fn tarball(&self, out: &Path) -> anyhow::Result<PathBuf> {
        let name = self.prefix.file_name().unwrap_or_default();
        let tarball = out.join(name).with_added_extension("tar.gz");
        let owner = if OS == "linux" { "--owner=0 --group=0" } else { "" };
        // No absolute path: on Windows, GNU tar takes `C:` for a host.
        let mut tar = program(&format!("tar {owner} -czf -"));
        tar.arg(name).current_dir(self.prefix.parent().unwrap_or(out));
        output(tar.stdout(fs::File::create(&tarball)?))?;
        Ok(tarball)
    }
}
