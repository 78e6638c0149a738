//! What all actors share: a bounded mailbox, requests and replies, tracing spans and shutdown.
//!
//! An actor is plain state with a typed message enum. It runs until its last [`Mailbox`] is
//! dropped.
//!
//! ```
//! use omg_actor::{Actor, Mailbox, Reply};
//!
//! struct Counter(u32);
//! struct Add(u32, Reply<u32>);
//!
//! impl Actor for Counter {
//!     const NAME: &str = "counter";
//!     type Message = Add;
//!
//!     fn label(_: &Add) -> &'static str {
//!         "add"
//!     }
//!
//!     async fn handle(&mut self, Add(amount, reply): Add) {
//!         self.0 += amount;
//!         reply.send(self.0);
//!     }
//! }
//!
//! # tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(async {
//! let counter = Mailbox::spawn(Counter(40));
//! assert_eq!(counter.ask(|reply| Add(2, reply)).await, Ok(42));
//! # });
//! ```

mod mailbox;
mod stopwatch;
mod switch;

pub use mailbox::{Actor, Mailbox, Reply, Stopped};
pub use stopwatch::Stopwatch;
pub use switch::Switch;
