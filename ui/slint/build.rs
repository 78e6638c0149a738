//! Compiles the `.slint` files to Rust, with the fonts and the translations embedded.

use std::env;
use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::time::SystemTime;

use slint_build::{CompilerConfiguration, DefaultTranslationContext};

fn main() -> Result<(), Box<dyn Error>> {
    // The fonts come from crates, but Slint can only embed files, so they are written out first.
    let fonts = PathBuf::from(env::var("OUT_DIR")?).join("fonts");
    fs::create_dir_all(&fonts)?;
    let heading = typst_assets::fonts().nth(1).ok_or("Libertinus Serif Bold is missing")?;
    for (name, font) in [
        ("body.ttf", dejavu::sans_condensed::regular()),
        ("body-bold.ttf", dejavu::sans_condensed::bold()),
        ("heading.otf", heading),
    ] {
        let mut file = File::create(fonts.join(name))?;
        file.write_all(font)?;
        // Cargo watches this file, and would rebuild the crate every time if the file were newer
        // than the start of this script.
        file.set_modified(SystemTime::UNIX_EPOCH)?;
    }

    let configuration = CompilerConfiguration::new()
        .with_style("fluent-dark".into())
        .with_include_paths(vec![fonts])
        .with_bundled_translations("translations")
        .with_default_translation_context(DefaultTranslationContext::None)
        .with_debug_info(cfg!(feature = "debug-info"));
    Ok(slint_build::compile_with_config("app.slint", configuration)?)
}
