//! Where a slider may stop: at short decimals, and exactly at its marks.

use crate::{
    math::Real,
    scene::{Scale, ScaleMark, Slider},
};

#[derive(Clone, Copy)]
pub struct Ruler<'a> {
    pub ends: [f64; 2],
    /// `None` while there are no marks to show.
    pub scale: Option<&'a Scale>,
}

pub enum Stop {
    Plain(Real),
    Mark(ScaleMark),
}

/// The smallest of 1, 2 and 5 times a power of ten that is at least this size.
fn round_step(size: f64) -> Real {
    let power = Real::power_of_ten(size.log10().clamp(-90.0, 90.0).floor() as i32);
    let steps = [1, 2, 5, 10].map(|times| &power * Real::from(times));
    steps.into_iter().find(|step| step.to_f64() >= size * (1.0 - 1e-9)).unwrap_or(power)
}

fn multiple(value: f64, step: &Real) -> Real {
    Real::from_f64(value).unwrap_or_default().round_to(step)
}

/// Ends that hold those from before, the value, and the marks that are not far off.
pub fn widened<'a>(
    before: Option<[f64; 2]>,
    slider: &Slider,
    marks: impl Iterator<Item = &'a ScaleMark>,
) -> [f64; 2] {
    let value = slider.value.to_f64();
    let [mut low, mut high] =
        before.unwrap_or(if slider.is_angle { [0.0, 360.0] } else { [-5.0, 5.0] });
    let near = marks
        .map(|mark| mark.value.to_f64())
        .filter(|mark| mark.abs() <= 30.0_f64.max(3.0 * value.abs()));
    // A mark needs room for the band beyond it.
    for (at, room) in near.map(|mark| (mark, 0.5)).chain([(value, 0.0)]) {
        let step = round_step((at.abs() / 4.0).max(1.0)).to_f64();
        if at - room < low {
            low = ((at / step).ceil() - 1.0) * step;
            low -= if at - room < low { step } else { 0.0 };
        } else if at + room > high {
            high = ((at / step).floor() + 1.0) * step;
            high += if at + room > high { step } else { 0.0 };
        }
    }
    [low, high]
}

impl<'a> Ruler<'a> {
    fn length(&self) -> f64 {
        self.ends[1] - self.ends[0]
    }

    /// From 0 to 1 between its ends.
    pub fn share(&self, value: f64) -> f64 {
        (value - self.ends[0]) / self.length()
    }

    /// Those between its ends.
    pub fn marks(&self) -> impl DoubleEndedIterator<Item = &'a ScaleMark> + use<'a> {
        let [low, high] = self.ends;
        self.scale
            .into_iter()
            .flat_map(|scale| &scale.marks)
            .filter(move |mark| (low..=high).contains(&mark.value.to_f64()))
    }

    /// A mark within `reach` pixels pulls it in, and a whole number within a third of that. `pixel` is a share of its length.
    pub fn stop_at(&self, share: f64, pixel: f64, reach: f64) -> Stop {
        let (value, pixel) =
            (self.ends[0] + share.clamp(0.0, 1.0) * self.length(), pixel * self.length());
        let gap = |at: &Real| (at.to_f64() - value).abs() / pixel;
        let mark = self.marks().min_by(|a, b| gap(&a.value).total_cmp(&gap(&b.value)));
        if let Some(mark) = mark.filter(|mark| gap(&mark.value) < reach) {
            return Stop::Mark(mark.clone());
        }
        let round = Some(multiple(value, &round_step(25.0 * pixel)))
            .filter(|round| gap(round) < reach / 3.0);
        self.plain(round.unwrap_or_else(|| multiple(value, &round_step(pixel))))
    }

    /// Within its ends, which need not be round.
    fn plain(&self, value: Real) -> Stop {
        let fine = round_step(self.length() * 1e-9);
        Stop::Plain(value.clamp(multiple(self.ends[0], &fine), multiple(self.ends[1], &fine)))
    }

    /// The first mark on the way from one value to another, but for one at the start.
    pub fn mark_between(&self, from: f64, to: f64) -> Option<ScaleMark> {
        let is_passed = |mark: &&ScaleMark| {
            let at = mark.value.to_f64();
            at != from && (from.min(to)..=from.max(to)).contains(&at)
        };
        let mut passed = self.marks().filter(is_passed);
        if to > from { passed.next() } else { passed.next_back() }.cloned()
    }

    /// One key's step, which no mark is stepped over in.
    pub fn step(&self, now: f64, way: f64, is_fine: bool) -> Stop {
        let step = round_step(self.length() / if is_fine { 1000.0 } else { 50.0 });
        let count = now / step.to_f64();
        let next =
            if way > 0.0 { (count + 1e-6).floor() + 1.0 } else { (count - 1e-6).ceil() - 1.0 };
        let next = multiple(next * step.to_f64(), &step);
        self.mark_between(now, next.to_f64()).map_or_else(|| self.plain(next), Stop::Mark)
    }

    /// The next mark that way, or else the end.
    pub fn leap(&self, now: f64, way: f64) -> Stop {
        let end = self.ends[usize::from(way > 0.0)];
        self.mark_between(now, end).map_or_else(|| self.end(way), Stop::Mark)
    }

    pub fn end(&self, way: f64) -> Stop {
        self.plain(Real::from_f64(self.ends[usize::from(way > 0.0)] + way).unwrap_or_default())
    }
}
