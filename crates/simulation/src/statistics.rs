//! Student's t-tests, and Holm's correction for multiple comparisons.

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, StudentsT};
use statrs::statistics::Statistics;

/// The significance level: a finding may be due to chance one time in twenty.
pub(crate) const SIGNIFICANCE: f64 = 0.05;

/// A sample's mean, and the figures that say how precise the mean is.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    mean: f64,
    /// The variance of the mean.
    variance: f64,
    degrees_of_freedom: f64,
    /// The standard deviation of the observations. For a difference of two samples, it is pooled.
    deviation: f64,
    count: f64,
}

/// A mean with its 95% interval. There is no interval if the observations do not vary.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Estimate {
    pub mean: f64,
    pub low: Option<f64>,
    pub high: Option<f64>,
    /// The standard deviation of the observations. For a difference of two groups, it is pooled.
    pub sd: Option<f64>,
}

impl Sample {
    pub(crate) fn of(figures: &[f64]) -> Self {
        let count = figures.len() as f64;
        let variance = figures.variance() / count;
        Self {
            mean: figures.mean(),
            variance,
            degrees_of_freedom: count - 1.0,
            deviation: figures.std_dev(),
            count,
        }
    }

    /// This sample minus an independent one, by Welch's method, which does not assume equal
    /// variances.
    pub(crate) fn minus(self, other: Self) -> Self {
        let variance = self.variance + other.variance;
        let part = |sample: Self| sample.variance.powi(2) / sample.degrees_of_freedom;
        let degrees_of_freedom = variance.powi(2) / (part(self) + part(other));
        let squares = |sample: Self| (sample.count - 1.0) * sample.deviation.powi(2);
        let count = self.count + other.count;
        let deviation = ((squares(self) + squares(other)) / (count - 2.0)).sqrt();
        Self { mean: self.mean - other.mean, variance, degrees_of_freedom, deviation, count }
    }

    pub(crate) fn estimate(self) -> Estimate {
        let margin = self.standard_error().and_then(|error| margin(error, self.degrees_of_freedom));
        Estimate {
            mean: self.mean,
            low: margin.map(|margin| self.mean - margin),
            high: margin.map(|margin| self.mean + margin),
            sd: Some(self.deviation).filter(|it| it.is_finite()),
        }
    }

    /// Student's t, and its degrees of freedom.
    pub(crate) fn t(self) -> Option<(f64, f64)> {
        Some((self.mean / self.standard_error()?, self.degrees_of_freedom))
    }

    /// Cohen's d: the mean in standard deviations.
    pub(crate) fn effect_size(self) -> Option<f64> {
        (self.deviation > 0.0).then(|| self.mean / self.deviation)
    }

    /// The two-sided p-value: the chance of a mean at least this far from 0 if the true mean is 0.
    pub(crate) fn p(self) -> Option<f64> {
        let t = StudentsT::new(0.0, self.standard_error()?, self.degrees_of_freedom).ok()?;
        Some(2.0 * t.sf(self.mean.abs()))
    }

    /// The standard error.
    fn standard_error(self) -> Option<f64> {
        (self.variance > 0.0).then(|| self.variance.sqrt())
    }
}

/// Half the width of a 95% interval.
pub(crate) fn margin(standard_error: f64, degrees_of_freedom: f64) -> Option<f64> {
    let t = StudentsT::new(0.0, 1.0, degrees_of_freedom).ok()?;
    Some(standard_error * t.inverse_cdf(1.0 - SIGNIFICANCE / 2.0))
}

/// Applies Holm's correction to the p-value `own`. `all` is every p-value of the study, including
/// `own`.
pub(crate) fn holm(own: f64, all: &[f64]) -> f64 {
    let scaled = |&p: &f64| p * all.iter().filter(|&&other| other >= p).count() as f64;
    all.iter().filter(|&&p| p <= own).map(scaled).fold(0.0, f64::max).min(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    const A: [f64; 5] = [1.0, 2.0, 3.0, 4.0, 5.0];
    const B: [f64; 5] = [2.0, 4.0, 6.0, 8.0, 10.0];

    fn figures(sample: Sample) -> String {
        let Estimate { mean, low, high, .. } = sample.estimate();
        format!("{mean:.5} {low:.5?} {high:.5?} {:.5?}", sample.p())
    }

    /// The figures are those of scipy 1.17's `ttest_1samp` and `ttest_ind(equal_var=False)`.
    #[test]
    fn the_tests_agree_with_scipy() {
        assert_eq!(figures(Sample::of(&A)), "3.00000 Some(1.03676) Some(4.96324) Some(0.01324)");
        assert_eq!(
            figures(Sample::of(&B).minus(Sample::of(&A))),
            "3.00000 Some(-0.88774) Some(6.88774) Some(0.10753)"
        );
        assert_eq!(figures(Sample::of(&[2.0]).minus(Sample::of(&A))), "-1.00000 None None None");
    }

    /// A has a variance of 2.5 and B of 10, so their pooled deviation is 2.5.
    #[test]
    fn two_groups_have_welchs_degrees_of_freedom_and_a_pooled_deviation() {
        let difference = Sample::of(&B).minus(Sample::of(&A));
        let figures = (difference.t(), difference.estimate().sd, difference.effect_size());
        assert_eq!(
            format!("{figures:.4?}"),
            "(Some((1.8974, 5.8824)), Some(2.5000), Some(1.2000))"
        );
    }

    #[test]
    fn holm_multiplies_the_smallest_most_and_keeps_the_order() {
        let all = [0.01, 0.04, 0.03];
        assert_eq!(all.map(|own| holm(own, &all)), [0.03, 0.06, 0.06]);
    }
}
