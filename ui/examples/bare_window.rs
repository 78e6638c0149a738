//! A Slint window with one line of text, against which `cargo xtask memory` measures the game.
//!
//! It has the title, the first size and the renderer of the game's window.

slint::slint! {
    export component BareWindow inherits Window {
        title: "Oh My Goods!";
        preferred-width: 1200px;
        preferred-height: 720px;

        Text { text: "Oh My Goods!"; }
    }
}

fn main() -> Result<(), slint::PlatformError> {
    let backend = i_slint_backend_winit::Backend::builder().with_renderer_name("software");
    slint::platform::set_platform(Box::new(backend.build()?))
        .map_err(slint::PlatformError::SetPlatformError)?;
    BareWindow::new()?.run()
}
