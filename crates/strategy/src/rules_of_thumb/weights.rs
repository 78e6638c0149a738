//! What the rules of thumb count each thing as, mostly in coins. `tuning.rs` fits these.

use omg_model::Producer;

/// What the rest leaves out of each of [`Producer::ALL`], each round.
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

/// Each line is a name, its value, and the step by which tuning tries it.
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
    /// Rounds to plan for, for each building that the larger site still lacks.
    pace = 0.30, 0.2;
    /// A card in the hand, until the final round.
    card = 1.91, 0.4;
    /// What that rises by with each round to come,
    card_a_round = 0.05, 0.1;
    /// and as the hand shrinks: this is divided by its size.
    last_card = 4.39, 1.5;
    /// Of what the site's chains would gain from a card that is built instead.
    fodder = 0.34, 0.2;
    /// The same in the final round.
    final_fodder = 1.02, 0.3;
    /// What a coin spent now would have earned in each round to come.
    interest = 0.12, 0.03;
    /// The coins to have left for the next round's purchase.
    reserve = 6.73, 1.5;
    /// Each coin short of that.
    broke = 0.65, 0.15;

    /// Runs a round of a chain that takes only hand cards.
    hand_runs = 0.46, 0.3;
    /// Runs a round of a chain whose goods the site makes.
    stock_runs = 2.34, 0.3;
    /// The share of those runs that is left if the chain takes a second input.
    second_runs = 0.06, 0.2;
    /// Of the income by which a new building beats the site's best, each round.
    upgrade = 1.23, 0.15;
    /// Of a new building's whole income, each round.
    variety = 0.38, 0.05;
    /// What all that is multiplied by for a second copy.
    second_copy = 0.06, 0.3;
    /// Of what a new building's chain could make of the goods and cards now held.
    stocked = 0.47, 0.15;
    /// Of what a chain on the site gains from a new building's good, each round.
    supplier = 0.39, 0.1;
    /// The same, just once, for the final round's chains.
    final_supplier = 0.10, 0.3;
    /// Of the gain of a new chain whose goods the site makes, just once.
    final_customer = 1.01, 0.3;
    /// A resource office, each round.
    office = 0.90, 0.25;
    /// Each building on the site that needs what the office gives, each round.
    office_use = 1.26, 0.15;
    /// A draw office, each round.
    draw_office = 1.09, 0.3;
    /// A colour that meets an offered assistant's requirement, each round.
    colour = 1.38, 0.2;

    /// Any hire.
    hire = -0.84, 1.0;
    /// An assistant, each round.
    assistant = -0.96, 0.3;
    /// What is added to that if the site has one already,
    next_assistant = -0.32, 0.3;
    /// or would leave the worker no choice of building.
    crowding = 0.66, 0.3;
    /// Of their building's income, each round.
    assistant_income = 0.71, 0.1;
    /// Of a chain's gain, in choosing an assistant's building.
    assistant_chain = 0.68, 0.5;
    /// Of the income gained by moving an assistant, each round.
    move_income = 0.22, 0.1;
    /// What a move must gain.
    move_fee = 7.61, 1.0;

    /// Of what a chain on the site could gain from a good that is made.
    onward = 0.34, 0.15;
    /// The same in the final round.
    final_onward = 1.07, 0.2;
    /// Cards spent on a start, for each unit of the shortfall that the hand could cover.
    cards_to_start = 0.62, 0.2;

    /// A hand is swapped if it is worth less than this,
    swap = 8.63, 1.5;
    /// plus this for each card,
    swap_a_card = 0.82, 0.4;
    /// plus this for each round to come.
    swap_a_round = 0.62, 0.3;
    /// Of what the site's chains could make of a hand.
    swap_chains = 0.47, 0.2;
    /// The coins that a player deciding on a swap expects to make.
    swap_hope = 5.08, 1.5;
}
