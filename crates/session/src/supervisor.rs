//! Supervises the five actors of one game, and replaces them all if one of them stops.

use omg_actor::{Stopped, Switch};
use omg_model::{Answer, Command, Query, Refusal, Seat, Setup, Snapshot};
use omg_turn::{Report, TurnActor};
use tokio::sync::watch;
use tracing::warn;

use crate::error::Breakdown;

/// The owner of a game's actors. If a step fails, new actors replay the earlier steps, and then try
/// the failed step once more.
///
/// A step counts only once it has been reported, so no step is half applied or reported twice.
pub(crate) struct Supervisor {
    setup: Setup,
    decisions: Vec<Command>,
    turn: TurnActor,
    switches: watch::Sender<Vec<Switch>>,
}

impl Supervisor {
    /// Spawns the actors, with a saved game's `decisions` for [`Self::begin`] to replay.
    pub(crate) fn spawn(
        setup: Setup,
        decisions: Vec<Command>,
        switches: watch::Sender<Vec<Switch>>,
    ) -> Self {
        Self { turn: spawn_actors(&setup, &switches), setup, decisions, switches }
    }

    pub(crate) fn game(&self) -> u32 {
        self.turn.game()
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn decisions(&self) -> &[Command] {
        &self.decisions
    }

    /// Deals and replays the game. The report has the whole log, but leaves out the first `saved`
    /// decisions. It includes any new decisions that the resolver made after the end of the record.
    pub(crate) async fn begin(&mut self, saved: usize) -> Result<Report, Breakdown> {
        let mut report = match self.replay().await {
            Err(Breakdown::Stopped(stopped)) => self.rebuild(stopped).await?,
            first_try => first_try?,
        };
        self.decisions.clear();
        self.note(&report);
        report.decisions.drain(..saved);
        Ok(report)
    }

    pub(crate) async fn play(
        &mut self,
        command: &Command,
    ) -> Result<Result<Report, Refusal>, Breakdown> {
        let ruling = self.ask(|turn| async move { turn.play(command.clone()).await }).await?;
        Ok(ruling.inspect(|report| self.note(report)))
    }

    pub(crate) async fn resign(
        &mut self,
        seat: Seat,
    ) -> Result<Result<Report, Refusal>, Breakdown> {
        self.ask(|turn| async move { turn.resign(seat).await }).await
    }

    pub(crate) async fn consult(
        &mut self,
        decision: u32,
        query: &Query,
    ) -> Result<Result<Answer, Refusal>, Breakdown> {
        self.ask(|turn| async move { turn.consult(decision, query.clone()).await }).await
    }

    pub(crate) async fn view(&mut self, seat: Seat) -> Result<Snapshot, Breakdown> {
        self.ask(|turn| async move { turn.view(seat).await }).await
    }

    /// Returns once every actor's task has ended.
    pub(crate) async fn stop(&self) {
        self.switches.send_replace(Vec::new());
        self.turn.switches().iter().for_each(Switch::stop);
        for switch in self.turn.switches() {
            switch.ended().await;
        }
    }

    async fn ask<T, F: Future<Output = Result<T, Stopped>>>(
        &mut self,
        call: impl Fn(TurnActor) -> F,
    ) -> Result<T, Breakdown> {
        match call(self.turn.clone()).await {
            Ok(answer) => Ok(answer),
            Err(stopped) => {
                self.rebuild(stopped).await?;
                Ok(call(self.turn.clone()).await?)
            }
        }
    }

    async fn rebuild(&mut self, stopped: Stopped) -> Result<Report, Breakdown> {
        self.stop().await;
        self.turn = spawn_actors(&self.setup, &self.switches);
        warn!(stopped = stopped.actor, goes_on_as_game = self.game(), "rebuilding the actors");
        self.replay().await
    }

    async fn replay(&self) -> Result<Report, Breakdown> {
        self.turn.begin(self.decisions.clone()).await?.map_err(|_| Breakdown::Diverged)
    }

    fn note(&mut self, report: &Report) {
        self.decisions.extend(report.decisions.iter().map(|decision| decision.command.clone()));
    }
}

fn spawn_actors(setup: &Setup, switches: &watch::Sender<Vec<Switch>>) -> TurnActor {
    let turn = TurnActor::spawn(setup);
    switches.send_replace(turn.switches().to_vec());
    turn
}
