//! Events, summaries and refusals in English.
//!
//! ```
//! use omg_model::{Producer, Spot, Work};
//!
//! let work = Work::Chained { spot: Spot(1), producer: Producer::IronSmelter, runs: 1 };
//! assert_eq!(omg_text::work(&work), "Iron Smelter chain: 1 stone + 1 coal → 2 iron");
//! ```

use omg_model::{Phase, Staff};
pub use omg_words::{
    assistant, card, cards, coins, event, good, goods, idle, log_line, outcome, payment, percent,
    plain_name, player, recipe, refusal, resources, summary, verdict, work,
};

/// What the phase banner says.
pub fn phase(phase: Phase) -> &'static str {
    match phase {
        Phase::GameStart => "Game Start",
        Phase::Preparation => "Phase 1 - Preparation",
        Phase::Planning => "Phase 2 - Planning",
        Phase::ResourceFinalisation => "Phase 3 - Resource Finalisation",
        Phase::ProductionResolution => "Phase 4 - Production Resolution",
        Phase::CleanUp => "Phase 5 - Clean-up",
        Phase::GameEnd => "Game End",
    }
}

/// Such as "efficient worker".
pub fn staff(staff: Staff) -> &'static str {
    match staff {
        Staff::Efficient => "efficient worker",
        Staff::Sloppy => "sloppy worker",
        Staff::Assistant => "assistant",
    }
}
