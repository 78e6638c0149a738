//! The screens, components, theme and art, compiled from Slint.
