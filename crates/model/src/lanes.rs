//! Arithmetic on the eight bytes of a word at once, with no branch and no carry between them.

const HIGH_BITS: u64 = 0x8080_8080_8080_8080;
const EVEN_BYTES: u64 = 0x00FF_00FF_00FF_00FF;

#[inline]
pub(crate) fn saturating_sub(a: u64, b: u64) -> u64 {
    let wrapped = ((a | HIGH_BITS) - (b & !HIGH_BITS)) ^ (!(a ^ b) & HIGH_BITS);
    let borrowed = ((!a & b) | (!(a ^ b) & wrapped)) & HIGH_BITS;
    wrapped & !((borrowed >> 7) * 0xFF)
}

#[inline]
pub(crate) fn saturating_add(a: u64, b: u64) -> u64 {
    !saturating_sub(!a, b)
}

#[inline]
pub(crate) fn sum(bytes: u64) -> u16 {
    let pairs = (bytes & EVEN_BYTES) + (bytes >> 8 & EVEN_BYTES);
    (pairs.wrapping_mul(0x0001_0001_0001_0001) >> 48) as u16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pair_of_bytes_is_worked_out_as_if_alone() {
        for (a, b) in (0..=u8::MAX).flat_map(|a| (0..=u8::MAX).map(move |b| (a, b))) {
            let (left, right) = ([a, b, 255, a, 0, b, a, 1], [b, a, b, 255, a, 0, b, a]);
            let each = |f: fn(u8, u8) -> u8| std::array::from_fn(|i| f(left[i], right[i]));
            let [x, y] = [left, right].map(u64::from_le_bytes);
            assert_eq!(saturating_sub(x, y).to_le_bytes(), each(u8::saturating_sub));
            assert_eq!(saturating_add(x, y).to_le_bytes(), each(u8::saturating_add));
            assert_eq!(sum(x), left.map(u16::from).iter().sum::<u16>());
        }
    }
}
