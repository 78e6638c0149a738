//! The report of what some commands did, and the fingerprint with which a replay is checked.

use omg_model::{BySeat, Cards, Command, Entry, Private, Table};

/// Everything that happened as a result of one or more commands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// What happened, in public.
    pub entries: Vec<Entry>,
    /// The decisions made by the players and by the resolver. These hold secrets.
    pub decisions: Vec<Decision>,
    /// The table now, with the pending decision.
    pub table: Table,
}

/// A command that was applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    pub command: Command,
    /// A hash of where the cards lay after the command. A replay compares it with its own hash, to
    /// check that it is still the same game.
    pub fingerprint: u32,
}

/// An FNV-1a hash of the round and of where the cards lie. Saved games store this hash, so the way
/// that it is computed must never change.
pub(crate) fn fingerprint(table: &Table, secrets: &BySeat<Private>) -> u32 {
    let mut facts = table.round.to_le_bytes().to_vec();
    facts.extend([table.first.index() as u8, table.piles.draw, table.piles.discard]);
    facts.extend(table.market.iter().flat_map(|shown| [shown.card.id.0, shown.sun.into()]));
    facts.extend(table.offer.iter().map(|assistant| assistant.id.0));
    for (area, own) in table.areas.0.iter().zip(&secrets.0) {
        let held: Cards = own.hand.iter().chain(own.slot).collect();
        facts.push(u8::MAX);
        facts.extend(held.iter().map(|card| card.0));
        for building in area.site.buildings() {
            let assistant = building.assistant.map_or(u8::MAX, |assistant| assistant.id.0);
            facts.extend([building.card.id.0, building.goods, assistant]);
        }
    }
    facts.iter().fold(0x811C_9DC5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
