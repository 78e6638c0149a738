//! The game in progress: starting it, each decision, and leaving it.

use std::sync::Arc;

use omg_model::{BySeat, Command, Player, Prompt, Refusal, Setup};
use omg_record::{GameId, Journal};
use omg_turn::Report;

use super::autosave::Autosave;
use super::{Handled, Host};
use crate::Update;
use crate::jobs::Kind;
use crate::link::Link;
use crate::supervisor::Supervisor;

pub(super) struct Current {
    pub(super) actors: Supervisor,
    pub(super) players: BySeat<Player>,
    pub(super) prompt: Option<Prompt>,
    /// `None` for a game that is not saved, or is over and safe.
    autosave: Option<Autosave>,
}

impl Current {
    pub(super) fn id(&self) -> Option<&GameId> {
        self.autosave.as_ref()?.id()
    }

    /// The pending prompt, if `decision` names it and it is a person's to answer.
    pub(super) fn persons_turn(&self, decision: u32) -> Result<Prompt, Refusal> {
        match self.prompt {
            None => Err(Refusal::GameOver),
            Some(prompt) if prompt.decision != decision => Err(Refusal::Stale),
            Some(prompt) if self.players[prompt.seat].computer.is_some() => {
                Err(Refusal::NotYourTurn)
            }
            Some(prompt) => Ok(prompt),
        }
    }

    /// Makes a step durable. Only then may it be shown.
    fn keep(&mut self, report: &Report, link: &Link) {
        self.prompt = report.table.prompt;
        if let Some(autosave) = &mut self.autosave {
            autosave.save(&report.decisions, link);
        }
    }
}

impl Host {
    pub(super) async fn new_game(
        &mut self,
        setup: Setup,
        players: BySeat<Player>,
        saved: bool,
    ) -> Handled {
        self.leave().await;
        let library = self.library.as_ref().filter(|_| saved);
        let journal = library.map(|library| library.begin(&setup, &players));
        self.begin(setup, players, None, journal).await
    }

    pub(super) async fn resume(&mut self, id: &GameId) -> Handled {
        self.leave().await;
        let (record, journal) = self.library()?.resume(id)?;
        if record.is_cut_off() {
            self.link.warn(
                "The last save was interrupted, so the game goes on from the move before it."
                    .into(),
            );
        }
        let (setup, players) = (record.setup().clone(), record.players().clone());
        self.begin(setup, players, Some(record.decisions().to_vec()), Some(journal)).await
    }

    pub(super) async fn leave(&mut self) {
        self.jobs.cancel_all();
        let Some(game) = self.game.take() else { return };
        if let Some(autosave) = game.autosave {
            autosave.close(&self.link);
        }
        game.actors.stop().await;
    }

    pub(super) async fn play_for_person(&mut self, command: &Command) -> Handled {
        let game = self.game.as_ref().ok_or(Refusal::GameOver);
        let ruling = match game.and_then(|game| game.persons_turn(command.decision)) {
            Ok(_) => self.play(command).await?,
            Err(refusal) => Err(refusal),
        };
        if let Err(refusal) = ruling {
            self.link.publish(Update::Refused(refusal));
        }
        Ok(())
    }

    pub(super) async fn play(&mut self, command: &Command) -> Handled<Result<(), Refusal>> {
        let Some(game) = &mut self.game else { return Ok(Err(Refusal::GameOver)) };
        let report = match game.actors.play(command).await? {
            Ok(report) => report,
            Err(refusal) => return Ok(Err(refusal)),
        };
        self.jobs.move_on();
        game.keep(&report, &self.link);
        let Report { entries, table, .. } = report;
        self.link.publish(Update::Advanced { entries, table: Box::new(table) });
        self.go_on().await.map(Ok)
    }

    /// `earlier` is a resumed game's decisions.
    async fn begin(
        &mut self,
        setup: Setup,
        players: BySeat<Player>,
        earlier: Option<Vec<Command>>,
        journal: Option<Journal>,
    ) -> Handled {
        let resumed = earlier.is_some();
        self.just_played = None;
        let game = self.game.insert(Current {
            actors: Supervisor::spawn(setup, earlier.unwrap_or_default(), Arc::clone(&self.link)),
            players: players.clone(),
            prompt: None,
            autosave: journal.map(Autosave::new),
        });
        let report = game.actors.begin().await?;
        game.keep(&report, &self.link);
        let (id, Report { entries, table, .. }) = (game.id().cloned(), report);
        self.link.publish(Update::Began { id, players, resumed, entries, table: Box::new(table) });
        self.go_on().await
    }

    /// Sets the computer thinking if it is its turn, or puts away a game that is over.
    async fn go_on(&mut self) -> Handled {
        let Some(game) = &mut self.game else { return Ok(()) };
        let Some(prompt) = game.prompt else {
            self.just_played =
                Some((game.actors.setup().clone(), game.actors.decisions().to_vec()));
            game.autosave.take_if(|autosave| !autosave.is_behind());
            return Ok(());
        };
        match game.players[prompt.seat].computer {
            Some(level) => self.think(Kind::Move, level).await,
            None => Ok(()),
        }
    }
}
