//! What the adapters share, so that painting everything again disturbs only what has changed.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use omg_slint::Choice;
use slint::{Model, ModelRc, VecModel};

use crate::intent::Intent;

#[derive(Default)]
pub(super) struct Kit {
    /// The window is a small panel.
    pub(super) compact: bool,
    /// The rules read the half suns printed on cards.
    pub(super) printed_suns: bool,
    /// What the teacher is pointing at.
    hint: Option<Intent>,
    intents: RefCell<Vec<Intent>>,
    lists: RefCell<Vec<Rc<dyn Any>>>,
    earlier_lists: Vec<Rc<dyn Any>>,
}

impl Kit {
    pub(super) fn begin(&mut self, compact: bool, hint: Option<Intent>) {
        (self.compact, self.hint) = (compact, hint);
        self.intents.get_mut().clear();
        self.earlier_lists = self.lists.take();
    }

    /// The number by which a control asks for `intent`. None is 0.
    pub(super) fn number(&self, intent: impl Into<Intent>) -> i32 {
        let mut intents = self.intents.borrow_mut();
        intents.push(intent.into());
        intents.len() as i32
    }

    pub(super) fn intent(&self, number: i32) -> Option<Intent> {
        self.intents.borrow().get(usize::try_from(number).ok()?.checked_sub(1)?).cloned()
    }

    pub(super) fn is_hinted(&self, intent: &Intent) -> bool {
        self.hint.as_ref() == Some(intent)
    }

    pub(super) fn choice(&self, label: &str, art: &str, intent: impl Into<Intent>) -> Choice {
        let intent = intent.into();
        let hinted = self.is_hinted(&intent);
        let intent = self.number(intent);
        Choice { label: label.into(), art: art.into(), hinted, intent, ..Choice::default() }
    }

    pub(super) fn primary(&self, label: &str, intent: impl Into<Intent>) -> Choice {
        Choice { primary: true, ..self.choice(label, "", intent) }
    }

    pub(super) fn toggle(
        &self,
        label: &str,
        art: &str,
        on: bool,
        intent: impl Into<Intent>,
    ) -> Choice {
        Choice { toggles: true, on, ..self.choice(label, art, intent) }
    }

    pub(super) fn icon(&self, label: &str, art: &str, intent: impl Into<Intent>) -> Choice {
        Choice { icon_only: true, ..self.choice(label, art, intent) }
    }

    /// A list inside a row. Slint compares models by identity, so equal rows get the same model.
    pub(super) fn list<T: Clone + PartialEq + 'static>(&self, rows: Vec<T>) -> ModelRc<T> {
        let is_same = |list: &&Rc<dyn Any>| {
            list.downcast_ref::<VecModel<T>>()
                .is_some_and(|list| list.iter().eq(rows.iter().cloned()))
        };
        if rows.is_empty() {
            return ModelRc::default();
        }
        let mut lists = self.lists.borrow_mut();
        let known = lists.iter().find(is_same).cloned();
        let list = known.unwrap_or_else(|| {
            let earlier = self.earlier_lists.iter().find(is_same).cloned();
            let list = earlier.unwrap_or_else(|| Rc::new(VecModel::from(rows.clone())));
            lists.push(Rc::clone(&list));
            list
        });
        list.downcast::<VecModel<T>>().map(ModelRc::from).unwrap_or_default()
    }
}

/// `shown`, changed row by row into `rows`, so that a control keeps its focus and its press.
pub(super) fn synced<T: Clone + PartialEq + 'static>(
    shown: ModelRc<T>,
    rows: Vec<T>,
) -> ModelRc<T> {
    let Some(model) = shown.as_any().downcast_ref::<VecModel<T>>() else {
        return ModelRc::new(VecModel::from(rows));
    };
    while model.row_count() > rows.len() {
        model.remove(model.row_count() - 1);
    }
    for (index, row) in rows.into_iter().enumerate() {
        match model.row_data(index) {
            None => model.push(row),
            Some(old) if old != row => model.set_row_data(index, row),
            Some(_) => {}
        }
    }
    shown
}
