//! Conversions between the screens' plain Rust data and Slint's types.

use std::time::Duration;

use omg_model::{AssistantId, CardId, Good, Resource, Seat, Spot};
use slint::{Model, ModelRc, SharedString, VecModel};

/// Plain data that Slint stores as an `S`. `shown` is the value that Slint has now, so that a list
/// can be updated in place.
pub(crate) trait CopyInto<S> {
    fn copy_into(self, shown: S) -> S;
}

/// A message's argument, which a Slint callback supplies as an `S`. `read` returns `None` for a
/// value that is out of range, and no message is then sent.
pub(crate) trait Argument<S>: Sized {
    fn read(given: S) -> Option<Self>;
}

/// Updates the model row by row, so that a control keeps its focus and any press in progress.
impl<T: CopyInto<S>, S: Clone + Default + PartialEq + 'static> CopyInto<ModelRc<S>> for Vec<T> {
    fn copy_into(self, shown: ModelRc<S>) -> ModelRc<S> {
        let Some(model) = shown.as_any().downcast_ref::<VecModel<S>>() else {
            return if self.is_empty() {
                shown
            } else {
                self.copy_into(ModelRc::new(VecModel::default()))
            };
        };
        while model.row_count() > self.len() {
            model.remove(model.row_count() - 1);
        }
        let mut has_changed = false;
        for (index, row) in self.into_iter().enumerate() {
            match model.row_data(index) {
                None => model.push(row.copy_into(S::default())),
                Some(old) => match row.copy_into(old.clone()) {
                    new if new == old => {}
                    new => {
                        model.set_row_data(index, new);
                        has_changed = true;
                    }
                },
            }
        }
        // If a repeater's binding is dirty, Slint 1.18 only marks the changed rows, and then
        // forgets them on finding that the model is the same. Adding and removing a row makes Slint
        // check the rows again.
        if has_changed {
            model.push(S::default());
            model.remove(model.row_count() - 1);
        }
        shown
    }
}

macro_rules! copy_into {
    ($($($plain:ty),* => $slint:ty: $convert:expr;)*) => {$($(
        impl CopyInto<$slint> for $plain {
            fn copy_into(self, _: $slint) -> $slint {
                let convert: fn(Self) -> $slint = $convert;
                convert(self)
            }
        }
    )*)*};
}

copy_into! {
    bool => bool: |flag| flag;
    f32 => f32: |number| number;
    u8, u16 => i32: i32::from;
    u32, usize => i32: |number| number.try_into().unwrap_or(i32::MAX);
    String, &'static str => SharedString: SharedString::from;
    Duration => i64: |time| time.as_millis().try_into().unwrap_or(i64::MAX);
}

macro_rules! arguments {
    ($($slint:ty => $($plain:ty),*: $read:expr;)*) => {$($(
        impl Argument<$slint> for $plain {
            fn read(given: $slint) -> Option<Self> {
                let read: fn($slint) -> Option<Self> = $read;
                read(given)
            }
        }
    )*)*};
}

arguments! {
    bool => bool: Some;
    SharedString => String: |text| Some(text.into());
    i32 => u8, u16, usize: |number| number.try_into().ok();
    i32 => Spot, CardId, AssistantId: |id| u8::read(id).map(Self);
    i32 => Seat, Resource, Good: |place| Self::ALL.get(usize::read(place)?).copied();
}
