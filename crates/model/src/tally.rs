//! Reads counts of resources or goods. They are written as `{ "wood": 2 }`, without the zeros, so
//! that saved games stay readable.

use std::collections::BTreeMap;
use std::ops::IndexMut;

use serde::{Deserialize, Deserializer};

pub(crate) fn deserialize<'de, D, K, V, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    K: Deserialize<'de> + Ord,
    V: Deserialize<'de>,
    T: Default + IndexMut<K, Output = V>,
{
    let mut tally = T::default();
    for (key, count) in BTreeMap::<K, V>::deserialize(deserializer)? {
        tally[key] = count;
    }
    Ok(tally)
}
