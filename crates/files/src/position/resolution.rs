//! Runs the resolver on a position file, and describes the result.

use omg_model::{Account, GoodKinds, Goods};
use omg_production::{Spare, pay, resolve};

use super::PositionFile;

/// The best production for a position file, and the payment for its purchase.
pub struct Resolution {
    pub account: Account,
    pub cost: Option<u8>,
    pub payment: Option<Goods>,
}

impl Resolution {
    pub fn of(&PositionFile { ref position, cost, building, .. }: &PositionFile) -> Self {
        let account = resolve(position).account;
        let owned = position.buildings.iter().filter_map(|building| building.blueprint.producer());
        let spare = Spare::new(GoodKinds::NONE, owned.chain(building));
        Self { payment: cost.and_then(|cost| pay(&account.goods, cost, spare)), cost, account }
    }

    pub fn summary(&self) -> Vec<String> {
        let paid = self.cost.map(|cost| omg_words::payment(cost, self.payment.as_ref()));
        omg_words::production(&self.account).into_iter().chain(paid).collect()
    }

    /// The `# Expect:` comment in which a position file in the snapshot folder states its result.
    pub fn expectation(&self) -> String {
        let Account { coins_before, coins_after, hand_spent, .. } = self.account;
        let paid = self.payment.map(|payment| format!(", paid {}", payment.coins()));
        format!(
            "# Expect: coins_before {coins_before}, coins_after {coins_after}, hand_spent {}{}",
            hand_spent.total(),
            paid.unwrap_or_default()
        )
    }
}
