use omg_actor::{Actor, Mailbox, Reply, Stopped, Switch};
use omg_model::{BySeat, Results, Site};

use crate::Scorer;

/// A handle on a [`Scorer`] that runs as an actor. Each method is the scorer's own, sent as a message.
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
        match message {
            Message::Tally(sites, earned, reply) => {
                self.0.tally(BySeat(sites.0.each_ref()), earned);
                reply.send(());
            }
            Message::Results(reply) => reply.send(self.0.results()),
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
