//! Arithmetic on all eight bytes of a `u64` at once, without branches or carries between bytes.

const HIGH_BITS: u64 = 0x8080_8080_8080_8080;
const LOW_BITS: u64 = 0x0101_0101_0101_0101;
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

/// Whether each byte of `a` is at least as large as the matching byte of `b`.
#[inline]
pub(crate) fn covers(a: u64, b: u64) -> bool {
    let low_bits_cover = (a | HIGH_BITS) - (b & !HIGH_BITS);
    ((a & !b) | (!(a ^ b) & low_bits_cover)) & HIGH_BITS == HIGH_BITS
}

/// The index of the `n`th lowest set bit, counting from 0. `word` must have more than `n` bits set.
#[inline]
pub(crate) fn nth_bit(word: u64, n: u8) -> u8 {
    let pairs = word - (word >> 1 & 0x5555_5555_5555_5555);
    let nibbles = (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333);
    let bits_so_far = ((nibbles + (nibbles >> 4)) & 0x0F0F_0F0F_0F0F_0F0F).wrapping_mul(LOW_BITS);
    let passed = (((u64::from(n) * LOW_BITS) | HIGH_BITS) - bits_so_far) & HIGH_BITS;
    let place = ((passed >> 7).wrapping_mul(LOW_BITS) >> 56) as u8 * 8;
    let bits_passed = (bits_so_far << 8 >> place) as u8;
    place + nth_bit_of_byte((word >> place) as u8, n - bits_passed)
}

#[inline]
fn nth_bit_of_byte(byte: u8, n: u8) -> u8 {
    static PLACES: [[u8; 8]; 256] = {
        let mut places = [[0; 8]; 256];
        let mut byte = 0;
        while byte < places.len() {
            let mut rest = byte;
            while rest != 0 {
                places[byte][(byte ^ rest).count_ones() as usize] = rest.trailing_zeros() as u8;
                rest &= rest - 1;
            }
            byte += 1;
        }
        places
    };
    PLACES[usize::from(byte)][usize::from(n)]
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
            let left = [a, b, 255, a, 0, b, a, 1];
            let right = [b, a, b, 255, a, 0, b, a];
            let each = |f: fn(u8, u8) -> u8| std::array::from_fn(|i| f(left[i], right[i]));
            let [x, y] = [left, right].map(u64::from_le_bytes);
            assert_eq!(saturating_sub(x, y).to_le_bytes(), each(u8::saturating_sub));
            assert_eq!(saturating_add(x, y).to_le_bytes(), each(u8::saturating_add));
            assert_eq!(sum(x), left.map(u16::from).iter().sum::<u16>());
            assert_eq!(covers(x | y << 8, y), saturating_sub(y, x | y << 8) == 0);
            assert_eq!(covers(u64::from(a) << 24, u64::from(b) << 24), a >= b);
        }
    }

    #[test]
    fn every_set_bit_is_found_by_its_rank() {
        let mut dice = crate::Dice::new(1, crate::Stream::Draws);
        let sparse = (0..1000).map(|_| dice.seed() & dice.seed());
        for word in sparse.chain([1, 1 << 63, u64::MAX]) {
            for (place, n) in (0..64).filter(|place| word >> place & 1 == 1).zip(0..) {
                assert_eq!(nth_bit(word, n), place);
            }
        }
    }
}
