//! Lists the cards that differ between two card sets.

use omg_model::{Assistant, Blueprint, Card, CardSet};
use serde::Serialize;

use super::tally;
use crate::summary::title;

/// One kind of building, or one assistant, that has been changed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Edit {
    /// The card's name, spelt as in the subjects of the comparison's figures.
    pub subject: String,
    /// Each difference as text, such as "cost 15, 17 → 12, 14".
    pub changes: Vec<String>,
}

pub fn edits(before: &CardSet, after: &CardSet) -> Vec<Edit> {
    let buildings = tally::building_names().enumerate().map(|(kind, name)| {
        let of = |set: &CardSet| {
            Vec::from_iter(
                set.cards().iter().copied().filter(|it| tally::kind(it.blueprint) == kind),
            )
        };
        Edit { subject: name.into(), changes: of_buildings([of(before), of(after)]) }
    });
    let pairs = counterparts(before.assistants(), after.assistants());
    let assistants = pairs.into_iter().filter_map(|[before, after]| {
        let changes = match before.zip(after).map(|(before, after)| [title(&before), title(&after)])
        {
            Some([before, after]) => {
                Vec::from_iter((before != after).then(|| format!("was {before}")))
            }
            None => vec![if after.is_some() { "added" } else { "removed" }.into()],
        };
        Some(Edit { subject: title(&after.or(before)?), changes })
    });
    buildings.chain(assistants).filter(|edit| !edit.changes.is_empty()).collect()
}

fn of_buildings(both: [Vec<Card>; 2]) -> Vec<String> {
    let figures = |name: &str, figure: fn(&Card) -> u8| {
        let [before, after] = both.each_ref().map(|cards| {
            let mut figures = Vec::from_iter(cards.iter().map(figure));
            figures.sort_unstable();
            Vec::from_iter(figures.iter().map(u8::to_string)).join(", ")
        });
        (before != after).then(|| format!("{name} {before} → {after}"))
    };
    let [copies, other_copies] = both.each_ref().map(Vec::len);
    if copies != other_copies {
        return vec![format!("copies {copies} → {other_copies}")];
    }
    let suns = both.each_ref().map(|cards| cards.iter().filter(|card| card.sun).count());
    let count =
        |cards: &[Card], it: Blueprint| cards.iter().filter(|card| card.blueprint == it).count();
    let has_new_needs =
        both[1].iter().any(|it| count(&both[0], it.blueprint) != count(&both[1], it.blueprint));
    let changes = [
        figures("cost", |card| card.cost),
        figures("VP", |card| card.vp),
        has_new_needs.then(|| "other resources".into()),
        (suns[0] != suns[1]).then(|| format!("half suns {} → {}", suns[0], suns[1])),
    ];
    changes.into_iter().flatten().collect()
}

/// Matches each assistant before the edit with its counterpart after the edit. Unchanged assistants
/// are matched first, then those that require the same buildings, and then the rest in order.
pub(super) fn counterparts(
    before: &[Assistant],
    after: &[Assistant],
) -> Vec<[Option<Assistant>; 2]> {
    let tests: [fn(&Assistant, &Assistant) -> bool; 3] = [
        |a, b| (a.requires, a.cost, a.vp) == (b.requires, b.cost, b.vp),
        |a, b| a.requires == b.requires,
        |_, _| true,
    ];
    let mut pairs = Vec::from_iter(before.iter().map(|&it| [Some(it), None]));
    let mut left = after.to_vec();
    for is_same in tests {
        for [before, after] in pairs.iter_mut().filter(|[_, after]| after.is_none()) {
            let found = left.iter().position(|it| before.is_some_and(|own| is_same(&own, it)));
            *after = found.map(|place| left.remove(place));
        }
    }
    pairs.extend(left.into_iter().map(|it| [None, Some(it)]));
    pairs
}

#[cfg(test)]
mod tests {
    use omg_model::{Producer, Resource, Resources, RuleSet};

    use super::*;

    #[test]
    fn only_the_changed_cards_are_named_whatever_the_order_of_the_rows() {
        let printed = omg_deck::standard_cards(RuleSet::Tabletop, 0);
        let is_cooperage = |card: &Card| card.producer() == Some(Producer::Cooperage);
        let cards = printed.cards().iter().rev();
        let cards =
            cards.map(|&card| if is_cooperage(&card) { Card { cost: 9, ..card } } else { card });
        let edited = CardSet::new(cards.collect(), printed.assistants().into()).unwrap();
        let changes = vec!["cost 11, 11, 11, 11 → 9, 9, 9, 9".into()];
        assert_eq!(edits(&printed, &edited), [Edit { subject: "Cooperage".into(), changes }]);
    }

    #[test]
    fn an_assistant_is_followed_through_sorting_and_a_new_price() {
        let who = |cost, kind| Assistant::new(cost, 2, Resources::of(kind, 2));
        let [wood, clay, dearer, new] = [
            who(3, Resource::Wood),
            who(3, Resource::Clay),
            who(5, Resource::Wood),
            who(3, Resource::Wool),
        ];
        assert_eq!(
            counterparts(&[wood, clay], &[new, clay, dearer]),
            [[Some(wood), Some(dearer)], [Some(clay), Some(clay)], [None, Some(new)]]
        );
    }
}
