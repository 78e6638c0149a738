//! Renames a player, and offers to move their games and training to the new name.

use omg_model::Seat;
use omg_record::PersonId;
use omg_words::tr;

use super::App;
use super::message::{Renamed, Reply};
use crate::action::Action;
use crate::game::seating::Seating;
use crate::parts::{Art, Control};
use crate::sheets::dialog::{Dialog, Role};

impl App {
    pub(super) fn rename(&mut self, seat: Seat, name: String) {
        let from = self.settings.players[seat].clone();
        self.settings.players[seat].name = name;
        let to = self.settings.players[seat].clone();
        let is_new = to.has_own_name() && PersonId::named(&from.name) != PersonId::named(&to.name);
        if is_new && to.computer.is_none() && self.context().help.may_train() {
            self.effects.run_trainer(
                async |trainer| {
                    Ok(trainer
                        .may_follow(&from.name, &to.name)
                        .await?
                        .then_some(Renamed { from, to }))
                },
                |renamed| Reply::MayFollow(renamed.unwrap_or_default()),
            );
        }
    }

    pub(super) fn offer_to_follow(&mut self, Renamed { from, to }: Renamed) {
        let old = Seating::name_of(&from);
        let new = Seating::name_of(&to);
        let text = tr!(
            "{} has results and training here. If this is only a new name, they can move to {}.",
            old,
            new
        );
        let move_progress =
            move || Action::MoveProgress { from: from.name.clone(), to: to.name.clone() };
        let dialog =
            Dialog::new(Art::RivalsPerson, tr!("Is {} a new name for {}?", new, old), text)
                .with_role(Role::Notice)
                .answer(Control::new(tr!("Yes, move them")), move_progress)
                .dismiss(Control::new(tr!("No, somebody else")).primary());
        self.navigation.sheets.open_beneath(dialog.into());
    }
}
