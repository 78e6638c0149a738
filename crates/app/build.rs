//! Gives the Windows program its icon, its version and its stack.

use std::env;

/// As on Linux. Slint's generated code can overflow the usual 1 MiB.
const STACK: u32 = 8 << 20;
const ICON: &str = "../../packaging/icon.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    match env::var("CARGO_CFG_TARGET_ENV").as_deref() {
        Ok("msvc") => println!("cargo::rustc-link-arg-bins=/STACK:{STACK}"),
        _ => println!("cargo::rustc-link-arg-bins=-Wl,--stack,{STACK}"),
    }
    let mut resources = winresource::WindowsResource::new();
    resources
        .set_icon(ICON)
        .set("ProductName", "Oh My Goods!")
        .set("FileDescription", "Oh My Goods!");
    // The game plays as well without them.
    if let Err(error) = resources.compile() {
        println!("cargo::warning=the program gets no icon or version: {error}");
    }
}
