//! The system's file dialogs.

use omg_screens::{FileDialog, Message, Purpose};
use omg_slint::AppWindow;
use rfd::AsyncFileDialog;
use slint::winit_030::WinitWindowAccessor;
use slint::{ComponentHandle, JoinHandle};
use tokio::sync::mpsc::UnboundedSender;

/// One at a time, since not every system's dialog holds the window up.
#[derive(Default)]
pub(crate) struct Dialogs(Option<JoinHandle<()>>);

impl Dialogs {
    pub(crate) fn open(
        &mut self,
        FileDialog { title, purpose }: FileDialog,
        app: &AppWindow,
        messages: &UnboundedSender<Message>,
    ) {
        let dialog = |parent: &_| AsyncFileDialog::new().set_title(title).set_parent(parent);
        let is_free = self.0.as_ref().is_none_or(JoinHandle::is_finished);
        let Some(dialog) = app.window().with_winit_window(dialog).filter(|_| is_free) else {
            return;
        };
        let messages = messages.clone();
        let picking = async move {
            let file = match &purpose {
                Purpose::CardSet => {
                    dialog.add_filter("CSV", &["csv", "CSV", "tsv", "txt"]).pick_file().await
                }
                Purpose::CopyOf(_, name) => {
                    dialog
                        .add_filter("Oh My Goods!", &["jsonl"])
                        .set_file_name(name)
                        .save_file()
                        .await
                }
            };
            if let Some(file) = file {
                // It fails only while the window is closing.
                _ = messages.send(Message::Picked(purpose, file.into()));
            }
        };
        self.0 = slint::spawn_local(picking).ok();
    }
}
