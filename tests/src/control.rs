//! Describes an element on the screen, so that a test can find it and press it.

use i_slint_backend_testing::{AccessibleRole, ElementHandle};
use slint::{LogicalPosition, LogicalSize};

/// One node of the accessibility tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub role: AccessibleRole,
    pub label: String,
    pub description: String,
    pub enabled: bool,
    pub checked: bool,
    pub corner: LogicalPosition,
    pub size: LogicalSize,
}

impl Control {
    pub(crate) fn of(element: &ElementHandle) -> Option<Self> {
        Some(Self {
            role: element.accessible_role().filter(|&role| role != AccessibleRole::None)?,
            label: element.accessible_label().unwrap_or_default().into(),
            description: element.accessible_description().unwrap_or_default().into(),
            enabled: element.accessible_enabled().unwrap_or(true),
            checked: element.accessible_checked().unwrap_or(false),
            corner: element.absolute_position(),
            size: element.size(),
        })
    }

    pub fn centre(&self) -> LogicalPosition {
        let Self { corner, size, .. } = self;
        LogicalPosition::new(corner.x + size.width / 2.0, corner.y + size.height / 2.0)
    }

    /// Whether the control is an enabled button, slider or tab.
    pub fn is_target(&self) -> bool {
        use AccessibleRole::{Button, Slider, Tab};
        self.enabled && matches!(self.role, Button | Slider | Tab)
    }

    /// Whether the label is `name`. A `name` that ends in `.`, `,` or `:` need only start the
    /// label.
    pub fn is_called(&self, name: &str) -> bool {
        self.label == name || (name.ends_with(['.', ',', ':']) && self.label.starts_with(name))
    }
}
