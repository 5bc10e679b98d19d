use glam::DVec3;
use proptest::prelude::*;

use super::{
    expr::{Function, Operator},
    *,
};
use crate::{
    checks::testing::{asked, ordinary_subjects, seeded, subject, wild_subjects},
    notation::Entry,
    questions::{Question, Target},
    scene::{Scene, Subject},
    solution::Solution,
    style::typeset::{Shape, typeset},
};
use Worked::{Number, Vector};

/// A number or a vector, worked out in plain f64 from what is shown.
#[derive(Clone, Copy, Debug)]
enum Worked {
    Number(f64),
    Vector(DVec3),
}

fn work(expr: &Expr, symbol: &dyn Fn(&str) -> Worked) -> Worked {
    let number = |expr| match work(expr, symbol) {
        Number(number) => number,
        other => panic!("{other:?} is not a number"),
    };
    match expr {
        Expr::Symbol { text, .. } => symbol(text),
        Expr::Number { shown, .. } => Number(shown.parse::<Entry>().unwrap().value().to_f64()),
        Expr::Vector(parts, _) => Vector(parts.each_ref().map(number).into()),
        Expr::Tinted(_, inner) | Expr::Unary(Function::Degrees, inner) => work(inner, symbol),
        Expr::Unary(function, inner) => Number(match (function, work(inner, symbol)) {
            (Function::Negate, Number(x)) => -x,
            (Function::Root, Number(x)) => x.sqrt(),
            (Function::Power(2), Number(x)) => x * x,
            (Function::Abs, Number(x)) => x.abs(),
            (Function::Cosine, Number(x)) => x.to_radians().cos(),
            (Function::Sine, Number(x)) => x.to_radians().sin(),
            (Function::Norm | Function::Length, Vector(v)) => v.length(),
            other => panic!("{other:?}"),
        }),
        Expr::Binary(operator, parts) => {
            match (operator, work(&parts[0], symbol), work(&parts[1], symbol)) {
                (Operator::Plus, Number(a), Number(b)) => Number(a + b),
                (Operator::Minus, Number(a), Number(b)) => Number(a - b),
                (Operator::Times, Number(a), Number(b)) => Number(a * b),
                (Operator::Over, Number(a), Number(b)) => Number(a / b),
                (Operator::Over, Vector(a), Number(b)) => Vector(a / b),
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

fn all_working(scene: &Scene) -> Vec<Derivation> {
    Question::of_subject()
        .filter_map(|question| Target::of_first(question, scene).asked(scene).ok()?.working())
        .collect()
}

fn meaning(name: &str, subject: &Subject, solution: &Solution) -> Worked {
    let point = |vector: &crate::math::Vector<_>| DVec3::from(vector.to_f64());
    if let Some(question) =
        Question::of_subject().find(|question| question.symbol(&subject.letters) == name)
    {
        let floats = asked(question, subject).value.floats();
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
        "n_x" | "n_y" | "n_z" => Number(n[usize::from(name.as_bytes()[2] - b'x')]),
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
    for line in all_working(&subject.scene()).iter().flat_map(|derivation| &derivation.lines) {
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
    assert_eq!(as_text(&[asked(Question::SignedDistance, &subject).working().unwrap()]), expected);
}

#[test]
fn a_rounded_input_is_never_followed_by_an_equals_sign() {
    let subject = subject("equation = 'y = 0'", "point = [0, 'pi', 0]", "");
    let line = &asked(Question::SignedDistance, &subject).working().unwrap().lines[0];
    assert!(line.links[0].exact && line.links[1..].iter().all(|link| !link.exact));
}

#[test]
fn every_example_adds_up() {
    let examples = crate::scene::gallery::all().filter(|example| example.name != "far-from-origin");
    for subject in examples.filter_map(|example| example.file().scene.first_subject()) {
        check_arithmetic(&Subject { letters: Default::default(), ..subject });
    }
}

/// Each line must hold, with a letter standing for what its own line gives it. Gives how many sides
/// were compared.
pub fn check_numbers(derivation: &Derivation) -> usize {
    fn symbols(expr: &Expr) -> Vec<&str> {
        match expr {
            Expr::Symbol { text, .. } => vec![text],
            Expr::Number { .. } => Vec::new(),
            Expr::Vector(parts, _) => parts.iter().flat_map(symbols).collect(),
            Expr::Binary(_, parts) => parts.iter().flat_map(symbols).collect(),
            Expr::Tinted(_, inner) | Expr::Unary(_, inner) => symbols(inner),
        }
    }
    let mut known = std::collections::HashMap::new();
    for line in &derivation.lines {
        let plain =
            line.links.iter().map(|link| &link.expr).filter(|expr| symbols(expr).is_empty());
        let name = line.subject.print(Markup::Text);
        if let Some(best) = plain
            .rev()
            .min_by_key(|expr| expr.is_rounded())
            .filter(|_| symbols(&line.subject) == [&name])
        {
            known.insert(name, work(best, &|_| unreachable!()));
        }
    }
    let value = |expr: &Expr| {
        symbols(expr).iter().all(|name| known.contains_key(*name)).then(|| {
            match work(expr, &|name| known[name]) {
                Number(number) => DVec3::X * number,
                Vector(vector) => vector,
            }
        })
    };
    let mut compared = 0;
    // An equation that has no solution ends in a claim that is said to be false.
    let is_refuted = derivation.remark.iter().any(|remark| remark.contains(" is false"));
    for line in &derivation.lines {
        if is_refuted && symbols(&line.subject).is_empty() {
            assert_ne!(value(&line.subject), value(&line.links[0].expr));
            compared += 1;
            continue;
        }
        let mut before = value(&line.subject).map(|value| (value, 2e-3));
        for link in &line.links {
            let Some(after) = value(&link.expr) else { continue };
            let is_plain = symbols(&link.expr).is_empty();
            if let Some((before, slack)) = before {
                let tolerance =
                    if link.exact && is_plain { slack } else { 2e-3 } * (1.0 + after.length());
                assert!(
                    before.distance(after) <= tolerance,
                    "{}",
                    as_text(std::slice::from_ref(derivation))
                );
                compared += 1;
            }
            before = Some((after, if is_plain { 1e-10 } else { 2e-3 }));
        }
    }
    compared
}

pub fn check_typesets(derivation: &Derivation) {
    for line in &derivation.lines {
        for expr in line.links.iter().map(|link| &link.expr).chain([&line.subject]) {
            let tex = expr.print(Markup::TintedLatex);
            let formula = typeset(&tex);
            assert!(
                formula.width > 0.0
                    && formula
                        .shapes
                        .iter()
                        .filter(|(shape, _)| matches!(shape, Shape::Outline(_)))
                        .count()
                        <= tex.matches(r"\overrightarrow").count(),
                "{tex}"
            );
        }
    }
}

#[test]
fn every_contact_of_every_example_adds_up() {
    let mut compared = 0;
    for example in crate::scene::gallery::all() {
        let answers = crate::solution::Answers::of(&example.file().scene, Default::default());
        for trajectory in answers.ball().into_iter() {
            let all = (0..trajectory.path.contacts.len()).flat_map(|index| {
                [Question::ContactTime, Question::ContactBounce].map(|question| {
                    answers.ask_at(question, Some(index)).unwrap().working().unwrap()
                })
            });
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
    let text = as_text(&all_working(&scene));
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
        all_working(&subject.scene()).iter().for_each(check_typesets);
    }
}
