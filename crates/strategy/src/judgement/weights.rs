//! What the rules of thumb count each thing as, mostly in coins. `tuning.rs` fits these.

/// Each line is a name, its value, and the step by which tuning tries it.
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident = $value:literal, $step:literal;)*) => {
        #[derive(Clone, Debug)]
        pub(crate) struct Weights {
            $($(#[$doc])* pub(super) $name: f32,)*
        }

        impl Weights {
            pub(crate) const TUNED: Self = Self { $($name: $value,)* };

            #[cfg(test)]
            pub(super) fn dials(&mut self) -> Vec<(&'static str, &mut f32, f32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

weights! {
    /// Rounds to plan for, for each building that the larger site still lacks.
    pace = 0.38, 0.2;
    /// A card in the hand, until the final round.
    card = 2.31, 0.4;
    /// What a coin spent now would have earned in each round to come.
    interest = 0.12, 0.03;
    /// The coins to have left for the next round's purchase.
    reserve = 6.23, 1.5;
    /// Each coin short of that.
    broke = 0.54, 0.15;

    /// Runs a round of a chain that takes only hand cards.
    hand_runs = 0.42, 0.3;
    /// Runs a round of a chain whose goods the site makes.
    stock_runs = 1.92, 0.3;
    /// The share of those runs that is left if the chain takes a second input.
    second_runs = 0.23, 0.2;
    /// Of the income by which a new building beats the site's best, each round.
    upgrade = 0.88, 0.15;
    /// Of a new building's whole income, each round.
    variety = 0.36, 0.05;
    /// What all that is multiplied by for a second copy.
    second_copy = -0.90, 0.3;
    /// Of what a new building's chain could make of the goods and cards now held.
    stocked = 0.48, 0.15;
    /// Of what a chain on the site gains from a new building's good, each round.
    supplier = 0.28, 0.1;
    /// A resource office, each round.
    office = 0.39, 0.25;
    /// Each building on the site that needs what the office gives, each round.
    office_use = 0.85, 0.15;
    /// A draw office, each round.
    draw_office = 1.43, 0.3;
    /// A colour that meets an offered assistant's requirement, each round.
    colour = 1.29, 0.2;

    /// Any hire.
    hire = -0.90, 1.0;
    /// An assistant, each round.
    assistant = -0.63, 0.3;
    /// Of their building's income, each round.
    assistant_income = 0.28, 0.1;
    /// Of a chain's gain, in choosing an assistant's building.
    assistant_chain = 0.31, 0.5;
    /// Of the income gained by moving an assistant, each round.
    move_income = 0.30, 0.1;
    /// What a move must gain.
    move_fee = 8.36, 1.0;

    /// Of what a chain on the site could gain from a good that is made.
    onward = 0.24, 0.15;
    /// The same in the final round.
    final_onward = 0.78, 0.2;
    /// Cards spent on a start, for each unit of the shortfall that the hand could cover.
    cards_to_start = 0.66, 0.2;

    /// A hand is swapped if it is worth less than this,
    swap = 7.32, 1.5;
    /// plus this for each card,
    swap_a_card = 0.56, 0.4;
    /// plus this for each round to come.
    swap_a_round = 0.83, 0.3;
    /// Of what the site's chains could make of a hand.
    swap_chains = 0.22, 0.2;
    /// The coins that a player deciding on a swap expects to make.
    swap_hope = 4.25, 1.5;
}
