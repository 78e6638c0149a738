use omg_model::{BySeat, Cards, Command, Entry, Private, Table};

/// All that came of one or more commands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// What happened, in public.
    pub entries: Vec<Entry>,
    /// What was decided, by players and by the resolver. These hold secrets.
    pub decisions: Vec<Decision>,
    /// The table now, with the pending decision.
    pub table: Table,
}

/// A command that was applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    pub command: Command,
    /// A hash of where the cards lay afterwards, by which a replay knows that it is the same game.
    pub fingerprint: u32,
}

/// FNV-1a over the facts of the game. Saved games hold it, so it must never change.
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
