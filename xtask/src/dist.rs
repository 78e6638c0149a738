//! Packages for the system that this runs on.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use crate::edition::Edition;
use crate::shell::{
    AS_SHIPPED, cargo, copy, fresh, json, list, output, program, root, run, target,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const ROYALTY_FREE: &str = "LicenseRef-Slint-Royalty-free-2.0";
/// A menu entry cannot say `~`, and a desktop's PATH may lack `~/.local/bin`.
const START_FROM_HOME: &str = r#"Exec=sh -c "PATH=~/.local/bin:\\$PATH exec oh-my-goods""#;

/// Writes a tarball to `target/dist`, and a .deb on Debian and its relatives.
pub(crate) fn dist(edition: Edition) -> anyhow::Result<()> {
    let staged = Staged::build(edition)?;
    if Path::new("/etc/debian_version").exists() {
        println!("{}", staged.deb()?.display());
    }
    println!("{}", staged.into_tarball()?.display());
    Ok(())
}

pub(crate) fn embedded_deb() -> anyhow::Result<PathBuf> {
    Staged::build(Edition::Embedded)?.deb()
}

/// An edition's files, laid out as they are under `/usr`.
struct Staged {
    edition: Edition,
    prefix: PathBuf,
    out: PathBuf,
}

impl Staged {
    fn build(edition: Edition) -> anyhow::Result<Self> {
        // The manifest gives cargo-deb this path, wherever Cargo builds.
        let prefix = fresh(root().join("target/staged"))?.join("files");
        let staged = Self { edition, prefix, out: target()?.join("dist") };
        fs::create_dir_all(&staged.out)?;
        staged.add_program()?;
        staged.add_documents()?;
        staged.add_notices()?;
        if edition == Edition::Desktop && OS == "linux" {
            staged
                .add("packaging/oh-my-goods.desktop", "share/applications/oh-my-goods.desktop")?;
            let icon = "share/icons/hicolor/scalable/apps/oh-my-goods.svg";
            staged.add("ui/art/marks/app-icon.svg", icon)?;
        }
        Ok(staged)
    }

    fn add(&self, from: impl AsRef<Path>, to: impl AsRef<Path>) -> anyhow::Result<()> {
        copy(&root().join(from), &self.prefix.join(to))
    }

    fn document(&self, name: impl AsRef<Path>) -> PathBuf {
        self.prefix.join("share/doc").join(self.edition.package()).join(name)
    }

    fn add_program(&self) -> anyhow::Result<()> {
        let built = target()?.join(format!("release/oh-my-goods{EXE_SUFFIX}"));
        run(self.edition.cargo("build").args(AS_SHIPPED))?;
        if cfg!(windows) {
            // A Windows program is made either for a console or for none. A terminal prefers
            // the .com, so one name serves both.
            self.add(&built, "bin/oh-my-goods.com")?;
            run(self.edition.cargo("build --features no-console").args(AS_SHIPPED))?;
            self.add(&built, "bin/oh-my-goods.exe")
        } else {
            self.add(&built, "bin/oh-my-goods")?;
            run(program("strip").arg(self.prefix.join("bin/oh-my-goods")))?;
            let manual = "run --locked --no-default-features --example manual --";
            run(cargo(manual).arg(self.prefix.join("share")))
        }
    }

    fn add_documents(&self) -> anyhow::Result<()> {
        let others = ["LICENSE-APACHE", "LICENSE-MIT", "packaging/changelog"];
        let files = list(&root().join("docs"))?.into_iter().chain(others.map(|f| root().join(f)));
        for file in files.filter(|file| file.is_file()) {
            self.add(&file, self.document(file.file_name().unwrap_or_default()))?;
        }
        Ok(())
    }

    fn add_notices(&self) -> anyhow::Result<()> {
        let mut settings = fs::read_to_string(root().join("packaging/about.toml"))?;
        match self.edition {
            // cargo-about has the texts of standard licences only.
            Edition::Desktop => self.add(royalty_free_licence()?, self.document("slint.md"))?,
            Edition::Embedded => settings = settings.replace(ROYALTY_FREE, "GPL-3.0-only"),
        }
        let (config, notices) =
            (self.prefix.with_file_name("about.toml"), self.document("third-party.txt"));
        fs::write(&config, settings)?;
        let host = output(&mut program("rustc --print host-tuple"))?;
        let mut about = self.edition.cargo("about generate --fail packaging/about.hbs");
        about.args(["--target", host.trim()]).arg("--config").arg(config);
        run(about.arg("--output-file").arg(&notices))?;

        // It only warns when a font's notice has moved.
        let notices = fs::read_to_string(notices)?;
        for font in ["DejaVu", "Libertinus"] {
            ensure!(notices.contains(font), "packaging/about.toml finds no notice for {font}");
        }
        Ok(())
    }

    fn deb(&self) -> anyhow::Result<PathBuf> {
        let overrides = Path::new("share/lintian/overrides").join(self.edition.package());
        self.add("packaging/lintian-overrides", overrides)?;
        let mut deb = cargo("deb --package oh-my-goods --no-build --no-strip --variant");
        let deb = output(deb.arg(self.edition.feature()).arg("--output").arg(&self.out))?;
        fs::remove_dir_all(self.prefix.join("share/lintian"))?;
        run(program("lintian --fail-on error,warning").arg(deb.trim()))?;
        Ok(deb.trim().into())
    }

    fn into_tarball(self) -> anyhow::Result<PathBuf> {
        self.add("packaging/copyright", self.document("copyright"))?;
        if self.edition == Edition::Embedded {
            self.add("packaging/oh-my-goods.service", "lib/systemd/system/oh-my-goods.service")?;
        } else if OS == "linux" {
            let entry = self.prefix.join("share/applications/oh-my-goods.desktop");
            let text = fs::read_to_string(&entry)?;
            fs::write(entry, text.replace("Exec=oh-my-goods", START_FROM_HOME))?;
        }

        let name = format!("{}-{VERSION}-{OS}-{ARCH}", self.edition.package());
        fs::rename(&self.prefix, self.prefix.with_file_name(&name))?;
        let tarball = self.out.join(format!("{name}.tar.gz"));
        let owner = if OS == "linux" { "--owner=0 --group=0" } else { "" };
        // No absolute path: on Windows, GNU tar takes `C:` for a host.
        let mut tar = program(&format!("tar {owner} -czf - {name}"));
        output(
            tar.current_dir(self.prefix.with_file_name("")).stdout(fs::File::create(&tarball)?),
        )?;
        Ok(tarball)
    }
}

fn royalty_free_licence() -> anyhow::Result<PathBuf> {
    let metadata = json(&mut cargo("metadata --format-version 1 --locked"))?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let slint = packages.find(|package| package["name"] == "slint");
    let manifest = slint.and_then(|slint| slint["manifest_path"].as_str());
    let manifest = Path::new(manifest.context("Cargo does not list Slint")?);
    Ok(manifest.with_file_name("LICENSES").join(format!("{ROYALTY_FREE}.md")))
}
