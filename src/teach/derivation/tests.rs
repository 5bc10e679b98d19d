use glam::DVec3;
use proptest::prelude::*;

use super::{
    expr::{Function, Operator},
    *,
};
use crate::{
    checks::testing::{example, ordinary_subjects, seeded, solved, subject, wild_subjects},
    notation::Entry,
    style::typeset::{Shape, typeset},
};

/// A number or a vector, worked out in plain f64 from what is shown.
#[derive(Clone, Copy, Debug)]
enum Worked {
    Number(f64),
    Vector(DVec3),
}
use Worked::{Number, Vector};

fn work(expr: &Expr, symbol: &dyn Fn(&str) -> Worked) -> Worked {
    let number = |expr| match work(expr, symbol) {
        Number(number) => number,
        other => panic!("{other:?} is not a number"),
    };
    match expr {
        Expr::Symbol { text, .. } => symbol(text),
        Expr::Number { shown, .. } => Number(shown.parse::<Entry>().unwrap().value().to_f64()),
        Expr::Vector(parts) => Vector(parts.each_ref().map(number).into()),
        Expr::Tinted(_, inner) | Expr::Unary(Function::Degrees, inner) => work(inner, symbol),
        Expr::Unary(function, inner) => Number(match (function, work(inner, symbol)) {
            (Function::Negate, Number(x)) => -x,
            (Function::Root, Number(x)) => x.sqrt(),
            (Function::Square, Number(x)) => x * x,
            (Function::Abs, Number(x)) => x.abs(),
            (Function::Cosine, Number(x)) => x.to_radians().cos(),
            (Function::Norm, Vector(v)) => v.length(),
            other => panic!("{other:?}"),
        }),
        Expr::Binary(operator, parts) => {
            match (operator, work(&parts[0], symbol), work(&parts[1], symbol)) {
                (Operator::Plus, Number(a), Number(b)) => Number(a + b),
                (Operator::Minus, Number(a), Number(b)) => Number(a - b),
                (Operator::Times, Number(a), Number(b)) => Number(a * b),
                (Operator::Over, Number(a), Number(b)) => Number(a / b),
                (Operator::Plus, Vector(a), Vector(b)) => Vector(a + b),
                (Operator::Minus, Vector(a), Vector(b)) => Vector(a - b),
                (Operator::Times, Number(a), Vector(b)) => Vector(a * b),
                (Operator::Dot, Vector(a), Vector(b)) => Number(a.dot(b)),
                (Operator::Cross, Vector(a), Vector(b)) => Vector(a.cross(b)),
                other => panic!("{other:?}"),
            }
        }
    }
}

fn meaning(name: &str, subject: &Subject, solution: &Solution) -> Worked {
    let point = |vector: &crate::math::Vector<_>| DVec3::from(vector.to_f64());
    if let Some(quantity) =
        Quantity::all().find(|quantity| quantity.symbol(&subject.letters) == name)
    {
        let floats = solution.value(quantity).unwrap().floats();
        return if let [number] = floats[..] {
            Number(number)
        } else {
            Vector(DVec3::from_slice(&floats))
        };
    }
    let vertex = |index: usize| point(&subject.plane.vertices()[index].value());
    if let Some(index) = (0..subject.plane.vertices().len())
        .find(|index| subject.letters.vertex(*index).as_str() == name)
    {
        return Vector(vertex(index));
    }
    let (p, n) = (point(solution.plane.point()), point(solution.plane.normal()));
    let ray = || subject.ray.as_ref().unwrap();
    let v = || point(&ray().vector.value());
    match name {
        "P" => Vector(p),
        "Q" => Vector(point(&subject.query.as_ref().unwrap().point.value())),
        "V₀" => Vector(point(&ray().origin.value())),
        "v" => Vector(v()),
        "w" => Vector(p - point(&ray().origin.value())),
        "v⊥" => Vector(v().project_onto(n)),
        "v∥" => Vector(v().reject_from(n)),
        "e" => Number(ray().restitution.value().to_f64()),
        "μ" => Number(ray().friction.value().to_f64()),
        "AB" => Vector(vertex(1) - vertex(0)),
        "BC" => Vector(vertex(2) - vertex(1)),
        _ => panic!("unknown symbol {name}"),
    }
}

/// `=` must hold to the precision of this check, and `≈` to the digits shown.
fn check_arithmetic(subject: &Subject) {
    let Ok(solution) = Solution::exact(subject) else { return };
    let value = |expr: &Expr| match work(expr, &|name| meaning(name, subject, &solution)) {
        Number(number) => DVec3::X * number,
        Vector(vector) => vector,
    };
    for line in Derivation::all(subject, &solution).iter().flat_map(|derivation| &derivation.lines)
    {
        let (truth, mut previous) = (value(&line.subject), value(&line.subject));
        for link in &line.links {
            let (shown, scale) = (value(&link.expr), 1.0 + truth.length());
            let context = format!(
                "{} at {}",
                line.subject.print(Markup::Text),
                link.expr.print(Markup::Text)
            );
            assert!(shown.distance(truth) <= 1e-4 * scale, "{context}: {shown} is not {truth}");
            assert!(
                !link.exact || shown.distance(previous) <= 1e-10 * scale,
                "{context}: = is claimed"
            );
            previous = shown;
        }
    }
}

#[test]
fn a_distance_is_worked_as_a_textbook_would() {
    let subject = subject("equation = 'x - 2y + z = 0'", "point = [1, 1, 0]", "");
    let expected = "Signed distance
  s = (n·Q - d)/‖n‖
    = ((1, -2, 1)·(1, 1, 0) - 0)/sqrt(1^2 + (-2)^2 + 1^2)
    = (-1)/sqrt(6)
    = -sqrt(6)/6
    ≈ -0.40825
";
    assert_eq!(
        as_text(&[derive(Quantity::Distance, &subject, &solved(&subject)).unwrap()]),
        expected
    );
}

#[test]
fn a_rounded_input_is_never_followed_by_an_equals_sign() {
    let subject = subject("equation = 'y = 0'", "point = [0, 'sqrt(2)', 0]", "");
    let line = &derive(Quantity::Distance, &subject, &solved(&subject)).unwrap().lines[0];
    assert!(line.links[0].exact && line.links[1..].iter().all(|link| !link.exact));
}

#[test]
fn every_example_adds_up() {
    for name in crate::scene::gallery::all()
        .map(|example| example.name)
        .filter(|name| *name != "far-from-origin")
    {
        check_arithmetic(&example(name));
    }
}

/// Every link that has only numbers in it must come to the line's last one.
pub(super) fn check_numbers(derivation: &Derivation) -> usize {
    fn has_symbols(expr: &Expr) -> bool {
        match expr {
            Expr::Symbol { .. } => true,
            Expr::Number { .. } => false,
            Expr::Vector(parts) => parts.iter().any(has_symbols),
            Expr::Binary(_, parts) => parts.iter().any(has_symbols),
            Expr::Tinted(_, inner) | Expr::Unary(_, inner) => has_symbols(inner),
        }
    }
    let value = |expr: &Expr| match work(expr, &|_| unreachable!()) {
        Number(number) => DVec3::X * number,
        Vector(vector) => vector,
    };
    let mut compared = 0;
    for line in &derivation.lines {
        let links: Vec<_> = line.links.iter().filter(|link| !has_symbols(&link.expr)).collect();
        for pair in links.windows(2) {
            let (before, after) = (value(&pair[0].expr), value(&pair[1].expr));
            let tolerance = if pair[1].exact { 1e-10 } else { 2e-4 } * (1.0 + after.length());
            assert!(
                before.distance(after) <= tolerance,
                "{}",
                as_text(std::slice::from_ref(derivation))
            );
            compared += 1;
        }
    }
    compared
}

#[test]
fn every_contact_of_every_example_adds_up() {
    let mut compared = 0;
    for example in crate::scene::gallery::all() {
        let answers = crate::solution::Answers::of(&example.file().scene, Default::default());
        for flight in answers.ball().into_iter() {
            let all = (0..flight.path.contacts.len())
                .flat_map(|index| derive_contact(flight, index, true));
            compared += all.map(|derivation| check_numbers(&derivation)).sum::<usize>();
        }
    }
    assert!(compared > 500);
}

#[test]
fn letters_and_signs_are_set_in_latex_and_not_numbered() {
    let tex = as_latex("ł α ² √ č Ж", &[]);
    assert!(tex.contains(r"{ł ${}\alpha$ ${}^2$ ${}\surd$ \v{c} \cyrillic{Ж}{Zh}}"), "{tex}");
}

#[test]
fn the_users_names_are_in_the_working_and_our_letters_give_way() {
    let scene = crate::checks::testing::scene(
        "[plane]\npoint = [0, 1, 0]\nnormal = [0, 2, 0]\n[[query]]\npoint = 'P(1, 2, 3)'\n[[query]]\npoint = 'R(0, 0, 0)'",
    );
    let subject = scene.first_subject().unwrap();
    let text = as_text(&Derivation::all(&subject, &solved(&subject)));
    for line in ["d = n·P₀", "s = (n·P - d)/‖n‖", "R′ = P - t * n", "= (1, 2, 3) - 1/2 * (0, 2, 0)"]
    {
        assert!(text.contains(line), "{line} is missing from\n{text}");
    }
}

#[test]
fn a_title_stays_text_in_latex() {
    let tex = as_latex(r"\input{x} 50% $a_b$ 平", &[]);
    assert!(
        tex.contains(r"\section*{\textbackslash{}input\{x\} 50\% \$a\_b\$ \letter{平}{[U+5E73]}}"),
        "{tex}"
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_line_evaluates_to_its_result(subject in ordinary_subjects()) {
        check_arithmetic(&subject);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_line_typesets_with_glyphs_and_rules_alone(subject in prop_oneof![ordinary_subjects(), wild_subjects()]) {
        let derivations = Solution::exact(&subject).map(|solution| Derivation::all(&subject, &solution)).unwrap_or_default();
        for link in derivations.iter().flat_map(|derivation| &derivation.lines).flat_map(|line| &line.links) {
            let tex = link.expr.print(Markup::TintedLatex);
            let formula = typeset(&tex);
            prop_assert!(formula.width > 0.0 && formula.shapes.iter().all(|(shape, _)| !matches!(shape, Shape::Outline(_))), "{}", tex);
        }
    }
}
