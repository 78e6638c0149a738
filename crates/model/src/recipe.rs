//! The resources that a building needs in order to start.

use serde::{Deserialize, Serialize};

use crate::{Resource, Resources};

/// What a building needs in order to start, or the part of that which is still missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Recipe {
    Exactly(Resources),
    /// This many resources of any kind, as the Glassmaker needs.
    Any(u8),
}

impl Recipe {
    #[inline]
    pub fn total(self) -> u16 {
        match self {
            Self::Exactly(needs) => needs.total(),
            Self::Any(count) => count.into(),
        }
    }

    /// What is still needed once `supply` is counted.
    #[inline]
    pub fn missing(self, supply: Resources) -> Self {
        match self {
            Self::Exactly(needs) => Self::Exactly(needs - supply),
            Self::Any(count) => {
                Self::Any(count.saturating_sub(supply.total().try_into().unwrap_or(u8::MAX)))
            }
        }
    }

    /// The part of `supply` that counts towards this recipe.
    #[inline]
    pub fn served_by(self, supply: Resources) -> Resources {
        match self {
            Self::Exactly(needs) => needs.min_each(supply),
            Self::Any(mut wanted) => {
                let mut served = Resources::NONE;
                for resource in Resource::ALL {
                    served[resource] = supply[resource].min(wanted);
                    wanted -= served[resource];
                }
                served
            }
        }
    }
}
