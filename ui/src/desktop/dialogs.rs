//! The system's file dialogs.

use omg_screens::{FileDialog, Message, Purpose};
use omg_session_actor::CARD_SET_ENDINGS;
use omg_slint::AppWindow;
use rfd::AsyncFileDialog;
use slint::winit_030::WinitWindowAccessor;
use slint::{ComponentHandle, JoinHandle};
use tokio::sync::mpsc::UnboundedSender;

/// The file dialog that is open, if any. A second one is refused, because not every system's dialog
/// blocks the window.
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
                    // File filters are case-sensitive on some systems.
                    let endings = CARD_SET_ENDINGS.map(|it| [it.into(), it.to_uppercase()]);
                    dialog.add_filter("CSV", endings.as_flattened()).pick_file().await
                }
                Purpose::CopyOf(_, name) => {
                    dialog
                        .add_filter("Oh My Goods!", &["jsonl"])
                        .set_file_name(name)
                        .save_file()
                        .await
                }
            };
            let message = match file {
                Some(file) => Message::Picked(purpose, file.into()),
                // rfd gives the same answer for a cancelled dialog and for one that never opened.
                None if has_dialogs().await => return,
                None => Message::NoDialog(purpose),
            };
            // Sending fails only while the window is closing.
            _ = messages.send(message);
        };
        self.0 = slint::spawn_local(picking).ok();
    }
}

#[cfg(not(target_os = "linux"))]
async fn has_dialogs() -> bool {
    true
}

/// Whether the system can show a file dialog. rfd tries the desktop portal, and then zenity. A
/// portal with no backend has no file chooser, so this asks for the chooser itself.
#[cfg(target_os = "linux")]
async fn has_dialogs() -> bool {
    let portal = async {
        let bus = zbus::Connection::session().await?;
        let name = "org.freedesktop.portal.Desktop";
        let path = "/org/freedesktop/portal/desktop";
        let chooser =
            zbus::Proxy::new(&bus, name, path, "org.freedesktop.portal.FileChooser").await?;
        chooser.get_property::<u32>("version").await
    };
    which::which("zenity").is_ok() || portal.await.is_ok()
}
