//! The weights in the rules of thumb's formulas, mostly in coins. `tuning.rs` fits them.

use omg_model::Producer;

/// For each of [`Producer::ALL`], a correction in coins a round for what the other weights miss.
const KINDS: [f32; Producer::ALL.len()] = [
    0.00,  // Charburner
    -1.27, // Sawmill
    -0.03, // Iron Smelter
    -0.22, // Cooperage
    -0.34, // Tool Maker
    1.91,  // Glassmaker
    -0.36, // Window Manufacturer
    -0.75, // Mill
    0.03,  // Bakery
    -0.86, // Shoemaker
    -0.30, // Food Factory
    0.33,  // Brick Manufacturer
    1.06,  // Cattle Ranch
    -0.72, // Tannery
    0.34,  // Weaving Mill
    -0.13, // Tailor's Shop
    0.44,  // Butcher
];

/// Defines `Weights`. Each line gives a weight's name, its value, and the step by which tuning
/// nudges it.
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident = $value:literal, $step:literal;)*) => {
        #[derive(Clone, Debug)]
        pub(crate) struct Weights {
            $($(#[$doc])* pub(super) $name: f32,)*
            pub(super) kinds: [f32; Producer::ALL.len()],
        }

        impl Weights {
            pub(crate) const TUNED: Self = Self { $($name: $value,)* kinds: KINDS };

            #[cfg(test)]
            pub(super) fn dials(&mut self) -> Vec<(&'static str, &mut f32, f32)> {
                let kinds = Producer::ALL.iter().zip(&mut self.kinds).skip(1);
                let kinds = kinds.map(|(producer, worth)| (producer.name(), worth, 0.4));
                [$((stringify!($name), &mut self.$name, $step),)*].into_iter().chain(kinds).collect()
            }
        }
    };
}

weights! {
    /// The rounds to plan for, for each building that the larger town still lacks.
    pace = 0.30, 0.2;
    /// The base value of a hand card before the final round.
    card = 1.91, 0.4;
    /// A hand card's extra value for each round to come.
    card_a_round = 0.05, 0.1;
    /// A hand card's extra value in a small hand. This weight is divided by the hand's size.
    last_card = 4.39, 1.5;
    /// Building a card is charged this share of what the town's chains could gain from the card.
    fodder = 0.34, 0.2;
    /// Replaces `fodder` in the final round.
    final_fodder = 1.02, 0.3;
    /// What a coin spent now would have earned in each round to come.
    interest = 0.12, 0.03;
    /// The coins that the player should have left for the next round's purchase.
    reserve = 6.73, 1.5;
    /// The penalty for each coin by which the player falls short of `reserve`.
    broke = 0.65, 0.15;

    /// The runs in a round of a chain that takes only hand cards.
    hand_runs = 0.46, 0.3;
    /// The runs in a round of a chain whose input goods the town makes.
    stock_runs = 2.34, 0.3;
    /// The factor on a chain's runs if the chain takes a second input.
    second_runs = 0.06, 0.2;
    /// The weight, each round, of the income by which a new building beats the town's best
    /// building.
    upgrade = 1.23, 0.15;
    /// The weight, each round, of a new building's whole income.
    variety = 0.38, 0.05;
    /// The factor on a new building's value in each round if the town already has such a building.
    second_copy = 0.06, 0.3;
    /// The weight of what a new building's chain could make from the goods and cards now held.
    stocked = 0.47, 0.15;
    /// The weight, each round, of what a chain in the town gains from a new building's good.
    supplier = 0.39, 0.1;
    /// Like `supplier`, but counted only once, for the final round's chains.
    final_supplier = 0.10, 0.3;
    /// The weight, counted once, of the gain of a new chain whose input goods the town makes.
    final_customer = 1.01, 0.3;
    /// The value of a resource office in each round.
    office = 0.90, 0.25;
    /// A resource office's extra value in each round, for each building that needs its resource.
    office_use = 1.26, 0.15;
    /// The value of a draw office in each round.
    draw_office = 1.09, 0.3;
    /// The value, each round, of a colour that meets the requirement of an assistant on offer.
    colour = 1.38, 0.2;

    /// The value, counted once, of hiring any assistant before the final round.
    hire = -0.84, 1.0;
    /// The base value of an assistant in each round.
    assistant = -0.96, 0.3;
    /// Added to `assistant` if the town already has an assistant.
    next_assistant = -0.32, 0.3;
    /// Added to `assistant` if the hire would leave the worker no choice of building.
    crowding = 0.66, 0.3;
    /// The weight, each round, of the income of a new assistant's building.
    assistant_income = 0.71, 0.1;
    /// The weight of a building's chain gain, when choosing a building for an assistant.
    assistant_chain = 0.68, 0.5;
    /// The weight, each round, of the income gained by moving an assistant.
    move_income = 0.22, 0.1;
    /// The value that moving an assistant must gain to be worthwhile.
    move_fee = 7.61, 1.0;

    /// A newly made good is credited with this share of what a chain in the town could gain from
    /// it.
    onward = 0.34, 0.15;
    /// Replaces `onward` in the final round.
    final_onward = 1.07, 0.2;
    /// The cards spent on starting a building, for each missing unit that the hand could cover.
    cards_to_start = 0.62, 0.2;

    /// The base value of a fresh hand. A hand that is worth less than a fresh hand is swapped.
    swap = 8.63, 1.5;
    /// A fresh hand's extra value for each card.
    swap_a_card = 0.82, 0.4;
    /// A fresh hand's extra value for each round to come.
    swap_a_round = 0.62, 0.3;
    /// The weight, in the current hand's value, of what the town's best chain could make from it.
    swap_chains = 0.47, 0.2;
    /// The coins that a player expects to produce this round, when deciding whether to swap.
    swap_hope = 5.08, 1.5;
}
