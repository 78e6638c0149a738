//! The scorer actor, which puts a `Scorer` behind a mailbox and logs each request.

use omg_actor::{Actor, Mailbox, Reply, Stopped, Stopwatch, Switch};
use omg_model::{BySeat, Results, Seat, Site};
use tracing::{debug, trace};

use crate::Scorer;

/// A handle on a [`Scorer`] that runs as an actor. Each async method sends a message that calls the
/// [`Scorer`] method of the same name.
#[derive(Clone, Debug)]
pub struct ScorerActor(Mailbox<Clerk>);

struct Clerk(Scorer);

enum Message {
    Tally(Box<BySeat<Site>>, BySeat<u32>, Reply<()>),
    Results(Reply<Results>),
}

impl Actor for Clerk {
    const NAME: &str = "scorer";
    type Message = Message;

    fn label(message: &Message) -> &'static str {
        match message {
            Message::Tally(..) => "tally",
            Message::Results(_) => "results",
        }
    }

    async fn handle(&mut self, message: Message) {
        let watch = Stopwatch::start();
        match message {
            Message::Tally(sites, earned, reply) => {
                self.0.tally(BySeat(sites.0.each_ref()), earned);
                for seat in Seat::ALL {
                    let standing = self.0.standings()[seat];
                    let earned = earned[seat];
                    let coins = standing.coins;
                    let took_us = watch.micros();
                    debug!(seat = seat.name(), earned, coins, took_us, "tally");
                    // The VP are secret until the game ends, so they are logged only at `trace`.
                    trace!(
                        seat = seat.name(),
                        building_vp = standing.score.buildings,
                        assistant_vp = standing.score.assistants,
                        vp = standing.score.total(),
                        "score"
                    );
                }
                reply.send(());
            }
            Message::Results(reply) => {
                let results = self.0.results();
                let ahead = results.verdict.winner().map_or("neither", Seat::name);
                debug!(ahead, rounds = results.history.len(), took_us = watch.micros(), "results");
                reply.send(results);
            }
        }
    }
}

impl ScorerActor {
    pub fn spawn(scorer: Scorer) -> Self {
        Self(Mailbox::spawn(Clerk(scorer)))
    }

    pub fn switch(&self) -> Switch {
        self.0.switch()
    }

    pub async fn tally(&self, sites: BySeat<&Site>, earned: BySeat<u32>) -> Result<(), Stopped> {
        let sites = Box::new(BySeat(sites.0.map(Site::clone)));
        self.0.ask(|reply| Message::Tally(sites, earned, reply)).await
    }

    pub async fn results(&self) -> Result<Results, Stopped> {
        self.0.ask(Message::Results).await
    }
}
