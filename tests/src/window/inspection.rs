//! Inspects what Slint's testing API does not show: the tree that a screen reader receives, and
//! text that is cut off.

use std::ops::ControlFlow;

use i_slint_core::accessibility::{AccessibleStringProperty, accessible_descendents};
use i_slint_core::items::{AccessibleRole, ComplexText, ItemRc, SimpleText, TextWrap};
use i_slint_core::layout::Orientation;
use i_slint_core::window::WindowInner;
use omg_slint::{SheetKind, Sheets};

use super::TestWindow;

/// How many pixels a text may overflow by. That much of a text's edge is blank.
const SLACK: f32 = 1.5;

/// One node of the accessibility tree, exactly as the desktop gives it to a screen reader.
#[derive(Debug, PartialEq)]
pub struct Node {
    pub role: AccessibleRole,
    pub name: String,
    /// Whether the node is read aloud whenever it appears or changes.
    pub is_live: bool,
}

impl TestWindow {
    /// The sheet that is showing.
    pub fn sheet(&self) -> SheetKind {
        self.global::<Sheets>().get_top()
    }

    pub fn nodes(&self) -> Vec<Node> {
        fn gather(parent: &ItemRc, nodes: &mut Vec<Node>) {
            for item in accessible_descendents(parent) {
                let property = |which| item.accessible_string_property(which).unwrap_or_default();
                nodes.extend(item.is_visible().then(|| Node {
                    role: item.accessible_role(),
                    name: property(AccessibleStringProperty::Label).into(),
                    is_live: !matches!(
                        &*property(AccessibleStringProperty::LiveRegion),
                        "" | "off"
                    ),
                }));
                gather(&item, nodes);
            }
        }
        let mut nodes = Vec::new();
        gather(&self.root(), &mut nodes);
        nodes
    }

    /// Every text in view.
    pub fn texts(&self) -> Vec<String> {
        Vec::from_iter(self.text_items().into_iter().map(|(_, text, _)| text))
    }

    /// Every visible text that is elided, breaks within a word, or overflows its own or its
    /// parent's bounds.
    pub fn cut_texts(&self) -> Vec<String> {
        let adapter = WindowInner::from_pub(self.slint()).window_adapter();
        let cut = |(item, text, wrap): (ItemRc, String, TextWrap)| {
            let size = item.geometry().size;
            let needs = |way| item.borrow().as_ref().layout_info(way, -1.0, &adapter, &item);
            let parent =
                item.parent_item(i_slint_core::item_tree::ParentItemTraversalMode::StopAtPopups);
            let room =
                parent.map_or(size.width, |parent| parent.geometry().width().min(size.width));
            let across = needs(Orientation::Horizontal);
            let excess = match wrap {
                TextWrap::NoWrap => across.preferred - room,
                _ => (needs(Orientation::Vertical).preferred - size.height).max(across.min - room),
            };
            (excess > SLACK && !text.is_empty()).then(|| format!("{text} ({excess:.0} px over)"))
        };
        self.text_items().into_iter().filter_map(cut).collect()
    }

    fn text_items(&self) -> Vec<(ItemRc, String, TextWrap)> {
        let mut texts = Vec::new();
        self.root().visit_descendants(|item| {
            let simple =
                item.downcast::<SimpleText>().map(|it| (it.as_pin_ref().text(), TextWrap::NoWrap));
            let complex = item
                .downcast::<ComplexText>()
                .map(|it| (it.as_pin_ref().text(), it.as_pin_ref().wrap()));
            if let Some((text, wrap)) = simple.or(complex).filter(|_| item.is_visible()) {
                texts.push((item.clone(), text.into(), wrap));
            }
            ControlFlow::<()>::Continue(())
        });
        texts
    }

    fn root(&self) -> ItemRc {
        self.draw();
        ItemRc::new_root(WindowInner::from_pub(self.slint()).component())
    }
}
