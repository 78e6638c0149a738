//! Odds, advice, computer players and the review.
