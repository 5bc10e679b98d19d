//! Roots against values that are worked by hand, and signs against arithmetic with 200 digits.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::Signed;
use proptest::prelude::*;

use super::*;
use crate::{checks::testing::seeded, math::exact_sine};

fn whole(value: i64) -> Real {
    value.into()
}

fn root(value: i64) -> Real {
    whole(value).square_root()
}

#[test]
fn roots_print_as_a_book_has_them() {
    let printed = [
        (root(8), "2*sqrt(2)"),
        (whole(1) / root(3), "sqrt(3)/3"),
        (-root(6) / whole(6), "-sqrt(6)/6"),
        (root(12) + root(27), "5*sqrt(3)"),
        (root(6) * root(10), "2*sqrt(15)"),
        ((whole(4) + root(56)) / whole(15), "(4 + 2*sqrt(14))/15"),
        (whole(1) / (whole(1) + root(2)), "sqrt(2) - 1"),
        ((whole(-1) - root(5)) / whole(2), "-(1 + sqrt(5))/2"),
        (whole(12) / (root(2) + root(3) + root(5)), "3*sqrt(2) + 2*sqrt(3) - sqrt(30)"),
    ];
    for (number, text) in printed {
        assert_eq!(number.to_string(), text);
    }
}

#[test]
fn a_nested_root_is_undone_where_it_can_be() {
    let printed = [
        (whole(3) + root(8), "1 + sqrt(2)"),
        (whole(3) - root(8), "sqrt(2) - 1"),
        (whole(2) + root(3), "(sqrt(2) + sqrt(6))/2"),
        (whole(10) + root(24) + root(40) + root(60), "sqrt(2) + sqrt(3) + sqrt(5)"),
        (whole(2) + root(2), "sqrt(2 + sqrt(2))"),
        (whole(8) + root(32), "2*sqrt(2 + sqrt(2))"),
        ((whole(5) + root(5)) / whole(8), "sqrt(10 + 2*sqrt(5))/4"),
    ];
    for (square, text) in printed {
        assert_eq!(square.square_root().to_string(), text);
        assert_eq!(square.square_root().squared(), square);
    }
    let [upper, lower] = [root(2), -root(2)].map(|part| (whole(2) + part).square_root());
    assert_eq!((&upper * &lower).to_string(), "sqrt(2)");
    assert_eq!((whole(1) + &upper).squared().square_root().to_string(), "1 + sqrt(2 + sqrt(2))");
}

#[test]
fn the_square_of_a_large_prime_hides_no_zero() {
    let [p, q] = [1_000_000_007, 998_244_353].map(whole);
    let hidden = (p.squared() * &q * whole(3)).square_root();
    assert!((&hidden - &p * q.square_root() * root(3)).is_zero());
    assert_eq!((hidden / (q * whole(3)).square_root()).rational(), p.rational());
}

#[test]
fn the_exact_sines_are_the_sines() {
    let exact: Vec<_> =
        (0..=180).filter_map(|halves| Some((halves, exact_sine(&Real::new(halves, 2))?))).collect();
    assert_eq!(exact.len(), 13);
    for (halves, sine) in exact {
        assert!(
            (sine.to_f64() - (halves as f64 / 2.0).to_radians().sin()).abs() < 1e-15,
            "{halves}"
        );
    }
    assert_eq!(exact_sine(&whole(15)), Some((root(6) - root(2)) / whole(4)));
}

#[test]
fn six_roots_are_within_the_limit_and_their_products_are_no_more() {
    let six = [2, 3, 5, 7, 11, 13, 6, 1001].map(root);
    assert!(Field::holds(&six));
    assert!(!Field::holds(six.iter().chain([&root(17)])));
    let sum = six.into_iter().fold(whole(1), |sum, root| sum + root);
    assert_eq!((whole(1) / &sum * sum).rational(), Some(&1.into()));
}

/// A calculation, made both exactly and in whole multiples of 10⁻²⁶⁰, of which 200 places can be trusted.
#[derive(Clone, Debug)]
struct Both(Real, BigInt);

fn unit() -> BigInt {
    BigInt::from(10).pow(260)
}

impl Both {
    fn of(value: i64) -> Self {
        Self(value.into(), unit() * value)
    }

    fn root(&self) -> Self {
        // The root of a zero that is a few places off would lose half its digits.
        let near = if self.sign().is_eq() { 0.into() } else { (self.1.abs() * unit()).sqrt() };
        Self(self.0.abs().square_root(), near)
    }

    fn with(&self, operator: u8, other: &Self) -> Self {
        match operator {
            0 => Self(&self.0 + &other.0, &self.1 + &other.1),
            1 => Self(&self.0 - &other.0, &self.1 - &other.1),
            2 if other.sign().is_ne() => Self(&self.0 / &other.0, &self.1 * unit() / &other.1),
            _ => Self(&self.0 * &other.0, &self.1 * &other.1 / unit()),
        }
    }

    fn sign(&self) -> Ordering {
        (&self.1 / BigInt::from(10).pow(60)).cmp(&0.into())
    }
}

fn number() -> impl Strategy<Value = Both> {
    let leaf = prop_oneof![
        (-9..10_i64).prop_map(Both::of),
        proptest::sample::select(&[2, 3, 5, 6, 8, 12, 15, 50][..]).prop_map(|n| Both::of(n).root()),
    ];
    leaf.prop_recursive(3, 8, 2, |inner| {
        prop_oneof![
            4 => (inner.clone(), 0..4_u8, inner.clone()).prop_map(|(a, operator, b)| a.with(operator, &b)),
            1 => inner.prop_map(|square| square.root()),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_sign_agrees_with_200_digits(a in number(), b in number(), places in 5..150_u32) {
        let [size, other] = [&a, &b].map(|own| own.with(3, own).root());
        let scale = BigInt::from(10).pow(places);
        let cut = &a.1 * &scale / unit();
        let near = Both(Real::from_integer(cut.clone()) / Real::from_integer(scale.clone()), cut * unit() / scale);
        let planted = [
            a.with(1, &b),
            // Its own leading digits, so that all of those cancel.
            a.with(1, &near),
            // √a·√b = √(ab), and √a + √b = √(a + b + 2√(ab)).
            size.root().with(3, &other.root()).with(1, &size.with(3, &other).root()),
            size.root().with(0, &other.root()).with(1, &size.with(0, &other).with(0, &size.with(3, &other).root().with(3, &Both::of(2))).root()),
            a.with(0, &b).with(3, &a.with(1, &b)).with(1, &a.with(3, &a)).with(0, &b.with(3, &b)),
        ];
        for number in planted {
            prop_assert_eq!(number.0.sign(), number.sign(), "{}", number.0);
            prop_assert_eq!(number.0 == 0.into(), number.sign().is_eq());
            let float = (Real::from_integer(number.1.clone()) / Real::from_integer(unit())).to_f64();
            prop_assert!((number.0.to_f64() - float).abs() <= 1e-15 * float.abs() + 1e-200);
        }
    }

    #[test]
    fn what_is_printed_reads_back_as_the_same_number(a in number()) {
        let read: crate::notation::Entry = a.0.to_string().parse().unwrap();
        prop_assert_eq!(read.value(), &a.0);
    }
}
