//! Sweeps of small calculations whose cases are known by hand.

use super::*;

fn whole(value: i64) -> Real {
    value.into()
}

fn search() -> Arc<Search> {
    Search::new(50_000_000, false)
}

/// The signs from left to right, and the values at which they change.
fn signs(formula: impl Fn(&Real) -> Real) -> (String, Vec<Real>) {
    let mut sign = |k: &Real| Ok(['-', '0', '+'][(formula(k).sign() as i8 + 1) as usize]);
    let cases = sweep(&search(), "k", 0, &mut sign).unwrap().in_order().merged(char::eq);
    let later =
        cases.at.iter().zip(&cases.between[1..]).flat_map(|(at, after)| [at.answer, *after]);
    (
        [cases.between[0]].into_iter().chain(later).collect(),
        cases.at.into_iter().map(|at| at.value).collect(),
    )
}

fn roots(formula: impl Fn(&Real) -> Real) -> Vec<String> {
    let cases = sweep(&search(), "k", 0, &mut |k| Ok(formula(k).is_zero())).unwrap().in_order();
    let text = |root: &Real| {
        if root.is_constructible() { root.to_string() } else { format!("{:.6}", root.to_f64()) }
    };
    cases.at.iter().filter(|at| at.answer).map(|at| text(&at.value)).collect()
}

/// From the highest power down.
fn polynomial(coefficients: &[i64], k: &Real) -> Real {
    coefficients.iter().fold(whole(0), |value, next| value * k + whole(*next))
}

#[test]
fn rational_and_quadratic_roots_are_exact_at_any_degree() {
    let mixed = |k: &Real| {
        polynomial(&[3, -2], k) * polynomial(&[1, -2, -1], k) * polynomial(&[1, 0, 0, -2], k) * k
    };
    assert_eq!(roots(mixed), ["1 - sqrt(2)", "0", "2/3", "1.259921", "1 + sqrt(2)"]);
    assert_eq!(roots(|k| polynomial(&[1, 0, 1], k)), [""; 0]);
    assert_eq!(
        roots(|k| polynomial(&[1, 0, -2, 0, -1], k)),
        ["-sqrt(1 + sqrt(2))", "sqrt(1 + sqrt(2))"]
    );
    let with_a_root = |k: &Real| (k - whole(3).square_root()) * polynomial(&[1, 0, 1, 1], k);
    assert_eq!(roots(with_a_root), ["-0.682328", "sqrt(3)"]);
}

#[test]
fn roots_that_nearly_coincide_are_both_found() {
    // Mignotte's k⁵ − 2(1000k − 1)² has two roots about 4.5e-11 apart.
    let (pattern, at) = signs(|k| k.power(5) - whole(2) * polynomial(&[1000, -1], k).squared());
    assert_eq!(pattern, "-0+0-0+");
    assert!((at[1].to_f64() - at[0].to_f64() - 4.472e-11).abs() < 1e-14);
}

#[test]
fn a_root_that_came_from_squaring_is_no_root() {
    // √(k² + 3) = 2k has k = 1, and not k = −1.
    assert_eq!(roots(|k| polynomial(&[1, 0, 3], k).square_root() - k - k), ["1"]);
    assert_eq!(signs(|k| k.squared().square_root() - k), ("+00".into(), vec![whole(0)]));
}

#[test]
fn a_double_root_of_a_cubic_is_seen_to_touch() {
    let (pattern, at) = signs(|k| polynomial(&[1, 0, -1, -1], k).squared());
    assert_eq!((pattern.as_str(), at[0].to_f64()), ("+0+", 1.324_717_957_244_746));
}

#[test]
fn a_second_unknown_is_eliminated() {
    let search = search();
    let mut pairs = |a: &Real| {
        let circle_and_line = |b: &Real| [a.squared() + b.squared() - whole(25), a + b - whole(7)];
        let inner = sweep(&search, "b", 1, &mut |b| Ok(Real::are_zero(&circle_and_line(b))))?;
        Ok(inner
            .special()
            .filter(|b| b.answer)
            .map(|b| format!("{a}, {}", b.value))
            .collect::<Vec<_>>())
    };
    let cases = sweep(&search, "a", 0, &mut pairs).unwrap().in_order();
    assert!(cases.between.iter().all(Vec::is_empty));
    assert_eq!(cases.at.into_iter().flat_map(|a| a.answer).collect::<Vec<_>>(), ["3, 4", "4, 3"]);
}

#[test]
fn a_search_stops_at_its_limits() {
    let high = sweep(&search(), "k", 0, &mut |k| Ok(k.power(MOST_DEGREE + 1).is_zero()));
    assert_eq!(high.err(), Some(Obstacle::Degree));
    let dear =
        sweep(&Search::new(50, false), "k", 0, &mut |k| Ok((k + whole(1)).power(20).is_zero()));
    assert_eq!(dear.err(), Some(Obstacle::Work));
}

#[test]
fn letters_print_as_a_book_has_them() {
    let search = search();
    let (k, l) = (search.letter("k"), search.letter("l"));
    let printed = [
        (polynomial(&[2, -1, 1], &k) / whole(3), "(2k^2 - k + 1)/3"),
        (whole(3) - &k, "3 - k"),
        ((k.squared() - whole(1)) / (whole(2) * &k + whole(2)), "(k - 1)/2"),
        (whole(1) / (whole(2) * &k), "1/(2k)"),
        ((&k + &l) / (&k * &l - whole(1)), "(l + k)/(k*l - 1)"),
        ((polynomial(&[1, -2], &k).squared() / whole(9)).square_root(), "abs(k - 2)/3"),
        (
            (polynomial(&[1, -2], &k).squared() / polynomial(&[1, 0, 5], &k)).square_root(),
            "abs(k - 2)/sqrt(k^2 + 5)",
        ),
        (polynomial(&[2, 0, 2], &k).square_root(), "sqrt(2k^2 + 2)"),
        (&k / polynomial(&[1, 0, 1], &k).square_root(), "k/sqrt(k^2 + 1)"),
    ];
    for (number, text) in printed {
        assert_eq!(number.to_string(), text);
    }
    assert!(!search.has_branched());
}
