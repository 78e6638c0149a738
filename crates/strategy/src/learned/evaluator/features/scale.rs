//! Scales, by which the network is told an amount.
//!
//! A scale has one input for each of some rising marks. The two marks on either side of an amount
//! share a weight of 1. On the scale 1, 3, 6, an amount of 4 gives two thirds to the mark 3 and one
//! third to the mark 6.

use super::steps;

/// No scale has a mark above this.
const HIGHEST_MARK: usize = 120;

/// Where an amount lies on a scale: the places of two marks, each with its weight in steps.
#[derive(Clone, Copy)]
pub(super) struct Reading(pub(super) [(u8, i8); 2]);

/// A scale for whole numbers, whose readings are worked out when the program is compiled.
pub(super) struct Scale([Reading; HIGHEST_MARK + 1]);

impl Reading {
    #[inline(always)]
    pub(super) const fn of(amount: f32, marks: &[f32]) -> Self {
        let mut above = 0;
        let mut mark = 0;
        while mark < marks.len() - 1 {
            above += (marks[mark] < amount) as usize;
            mark += 1;
        }
        // The first mark has none below it, and is measured from 0.
        let has_below = (above > 0) as u8 as f32;
        let below = above.saturating_sub(1);
        let floor = has_below * marks[below];
        let share = ((amount - floor) / (marks[above] - floor)).min(1.0);
        Self([(below as u8, steps(has_below * (1.0 - share))), (above as u8, steps(share))])
    }
}

impl Scale {
    pub(super) const fn new(marks: &[f32]) -> Self {
        assert!(marks[marks.len() - 1] <= HIGHEST_MARK as f32);
        let mut readings = [Reading([(0, 0); 2]); HIGHEST_MARK + 1];
        let mut amount = 0;
        while amount < readings.len() {
            readings[amount] = Reading::of(amount as f32, marks);
            amount += 1;
        }
        Self(readings)
    }

    #[inline(always)]
    pub(super) fn read(&self, amount: impl Into<usize>) -> Reading {
        self.0[amount.into().min(HIGHEST_MARK)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amount_is_shared_by_the_marks_on_either_side() {
        let scale = Scale::new(&[1., 3., 7.]);
        assert_eq!(scale.read(0_u8).0, [(0, 0), (0, 0)]);
        assert_eq!(scale.read(1_u8).0, [(0, 0), (0, 32)]);
        assert_eq!(scale.read(4_u8).0, [(1, 24), (2, 8)]);
        assert_eq!(scale.read(999_u16).0, [(1, 0), (2, 32)]);
    }
}
