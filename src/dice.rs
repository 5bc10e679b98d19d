//! Seeded choices that come out the same on every machine.

use crate::math::Vector;

pub type Whole = Vector<i64>;

/// SplitMix64. It is spelled out here because problem numbers must outlive any library's updates.
pub struct Dice(pub u64);

impl Dice {
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        options[((mixed ^ (mixed >> 31)) % options.len() as u64) as usize]
    }

    /// A small vector that passes a test.
    pub fn vector(&mut self, accept: impl Fn(&Whole) -> bool) -> Whole {
        loop {
            let vector = Vector([(); 3].map(|()| self.pick(&[-3, -2, -1, 0, 1, 2, 3])));
            if accept(&vector) {
                return vector;
            }
        }
    }
}
