//! Gives each different set of goods a number, which is much quicker to compare and to hash.

use std::ops::Index;

use omg_model::Goods;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct PurseId(u32);

pub(super) struct Purses {
    goods: Vec<Goods>,
    ids: FxHashMap<Goods, PurseId>,
}

impl Purses {
    pub(super) fn with_capacity(room: usize) -> Self {
        let ids = FxHashMap::with_capacity_and_hasher(room, Default::default());
        Self { goods: Vec::with_capacity(room), ids }
    }

    #[inline]
    pub(super) fn id_of(&mut self, goods: &Goods) -> PurseId {
        *self.ids.entry(*goods).or_insert_with(|| {
            self.goods.push(*goods);
            PurseId(self.goods.len() as u32 - 1)
        })
    }
}

impl Index<PurseId> for Purses {
    type Output = Goods;

    #[inline]
    fn index(&self, id: PurseId) -> &Goods {
        &self.goods[id.0 as usize]
    }
}
