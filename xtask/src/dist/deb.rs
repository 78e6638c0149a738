//! The Debian package.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::{Staged, VERSION};
use crate::edition::Edition;
use crate::shell::{copy, fresh, list, output, program, root, run};

/// Slint panics where fontconfig finds no font, although the game brings its own.
const FONTS: &str = "libfontconfig1, fonts-dejavu-core";
/// These are loaded at run time, where `dpkg-shlibdeps` cannot see them.
const WINDOW_SYSTEMS: &str = "libx11-6, libx11-xcb1, libxcb1, libxcursor1, libxi6, \
    libxkbcommon0, libxkbcommon-x11-0, libwayland-client0";

impl Staged {
    pub(crate) fn deb(&self, out: &Path) -> anyhow::Result<PathBuf> {
        let work = fresh(self.prefix.with_added_extension("deb"))?;
        let tree = work.join("tree");
        fs::create_dir_all(tree.join("DEBIAN"))?;
        run(program("cp -R").arg(&self.prefix).arg(tree.join("usr")))?;
        run(program("gzip -9n").args(list(&tree.join("usr/share/man/man1"))?))?;
        if self.edition == Edition::Embedded {
            for script in ["postinst", "prerm"] {
                let from = root().join("packaging/debian").join(script);
                copy(&from, &tree.join("DEBIAN").join(script))?;
            }
        }

        let architecture = output(&mut program("dpkg --print-architecture"))?;
        let architecture = architecture.trim();
        let size = output(program("du -sk").arg(tree.join("usr")))?;
        let size = size.split_whitespace().next().unwrap_or("0");
        let control = self.control(architecture, size, &linked_libraries(&work)?);
        fs::write(tree.join("DEBIAN/control"), control)?;

        let deb = out.join(format!("{}_{VERSION}_{architecture}.deb", self.edition.package()));
        run(program("chmod -R u=rwX,go=rX").arg(&tree))?;
        run(program("dpkg-deb --root-owner-group -Zgzip -z6 --build").arg(&tree).arg(&deb))?;
        Ok(deb)
    }

    fn control(&self, architecture: &str, size: &str, linked: &str) -> String {
        let (rival, needs, purpose) = match self.edition {
            Edition::Desktop => (Edition::Embedded, WINDOW_SYSTEMS, "opens a window on a desktop"),
            Edition::Embedded => {
                (Edition::Desktop, "udev, xkb-data", "runs a touch panel with no window system")
            }
        };
        format!(
            "Package: {package}\n\
             Version: {VERSION}\n\
             Architecture: {architecture}\n\
             Maintainer: The oh-my-goods contributors\n\
             Installed-Size: {size}\n\
             Depends: {linked}, {FONTS}, {needs}\n\
             Conflicts: {rival}\n\
             Section: games\n\
             Priority: optional\n\
             Description: unofficial digital edition of the card game Oh My Goods!\n \
             Two people share one screen, or one plays the computer.\n \
             This package {purpose}.\n",
            package = self.edition.package(),
            rival = rival.package(),
        )
    }
}

fn linked_libraries(work: &Path) -> anyhow::Result<String> {
    // It insists on a source package, though it needs nothing from one.
    fs::create_dir_all(work.join("debian"))?;
    fs::write(work.join("debian/control"), "")?;
    let found = output(program("dpkg-shlibdeps -O tree/usr/bin/oh-my-goods").current_dir(work))?;
    let found = found.trim().strip_prefix("shlibs:Depends=");
    Ok(found.context("dpkg-shlibdeps found no libraries")?.into())
}
