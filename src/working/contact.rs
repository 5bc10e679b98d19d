//! The working for one contact of a path: when it comes, and how the ball leaves it.

use super::{
    Derivation, Expr, Letter,
    expr::Function,
    sheet::{Sheet, Term, both},
};
use crate::{
    math::{Contact, Real, Vector},
    scene::Letters,
    solution::trajectory::Trajectory,
    style::palette::Role,
    value::Notation,
};

/// A normal, its term, and the wall's point that the ball touches.
struct Push {
    normal: Vector<Real>,
    term: Term,
    closest: Vector<Real>,
    is_on_face: bool,
}

/// When the contact at this place in the path comes, and then its bounce.
pub fn derive_contact(
    trajectory: &Trajectory,
    index: usize,
    has_decimals: bool,
) -> [Derivation; 2] {
    let contact = &trajectory.path.contacts[index];
    let push = |(order, (closest, normal)): (usize, (_, Vector<Real>))| {
        let (text, tex) = trajectory.normal_name(contact, order);
        let is_on_face = trajectory.level.barriers[contact.walls[order]].faces(&contact.point);
        Push { term: Term::vector(&text, &tex, Role::Normal, &normal), normal, closest, is_on_face }
    };
    let pushes: Vec<_> = trajectory.touches(contact).into_iter().enumerate().map(push).collect();
    let [mut when, mut how] = [(); 2].map(|()| {
        Sheet::new(
            Notation { is_rounded: !trajectory.is_exact_at(contact.step), has_decimals },
            Letters::default(),
        )
    });
    moment(&mut when, trajectory, index, &pushes);
    bounce(&mut how, trajectory, contact, &pushes);
    [when.finish("When it touches"), how.finish("How it leaves")]
}

fn helper(
    sheet: &mut Sheet,
    (text, tex, role): (&str, &str, Role),
    steps: Vec<Expr>,
    value: Vector<Real>,
) -> Term {
    sheet.vector(&Letter::named(text, tex, role), steps, value).term
}

fn incoming(contact: &Contact<Real>) -> Term {
    Term::vector("v", r"\mathbf{v}", Role::Ray, &contact.incoming)
}

fn moment(sheet: &mut Sheet, trajectory: &Trajectory, index: usize, pushes: &[Push]) {
    let (path, radius) = (&trajectory.path, &trajectory.level.ball.radius);
    let contact = &path.contacts[index];
    let earlier = path.contacts[..index].last().filter(|earlier| earlier.step == contact.step);
    let start = earlier.map_or(&path.positions[contact.step - 1], |earlier| &earlier.point);
    let spent = earlier.map(|earlier| Term::number("k₀", "k_0", Role::Hit, &earlier.k));
    let (x, v) = (Term::vector("X", "X", Role::Ray, start), incoming(contact));
    let k = Term::number("k", "k", Role::Hit, &contact.k);
    let since = if spent.is_some() {
        "X and k₀ are the last contact's"
    } else {
        "X is where the step starts"
    };

    let fastest = pushes.iter().min_by_key(|push| push.normal.dot(&(&contact.point - start)));
    let steps = match fastest.filter(|_| *start != contact.point) {
        None => {
            sheet.remark =
                Some("The ball is touching already, and moving in, so no time passes.".into());
            Vec::new()
        }
        Some(push) if !push.is_on_face => {
            sheet.remark = Some(format!(
                "At an edge, k is the first time that the centre C is r from it. {since}."
            ));
            Vec::new()
        }
        Some(push) => {
            let (n, d) =
                (&push.term, Term::number("d", "d", Role::Plane, &push.normal.dot(&push.closest)));
            let r = Term::number("r", "r", Role::Reflected, radius);
            sheet.remark = Some(format!("The wall is n·X = d, with n towards the ball. {since}."));
            let terms = [n, &x, &d, &r, &n.norm(&push.normal), &v, spent.as_ref().unwrap_or(&k)];
            both(terms, |[n, x, d, r, length, v, k0]| {
                let gap = n.clone().dot(x) - d;
                let share = if radius.is_zero() { gap } else { gap - r * length }
                    / v.dot(n).apply(Function::Negate);
                if spent.is_some() { k0 + share } else { share }
            })
        }
    };
    sheet.line(k.symbol.clone(), steps, &contact.k.clone().into(), Role::Hit);
    let steps = both([&x, &k, spent.as_ref().unwrap_or(&k), &v], |[x, k, k0, v]| {
        x + if spent.is_some() { k - k0 } else { k } * v
    });
    helper(sheet, ("C", "C", Role::Hit), steps, contact.point.clone());
}

fn bounce(sheet: &mut Sheet, trajectory: &Trajectory, contact: &Contact<Real>, pushes: &[Push]) {
    const ALONG: (&str, &str, Role) = ("v∥", r"\mathbf{v}_{\parallel}", Role::Closest);
    const ACROSS: (&str, &str, Role) = ("v⊥", r"\mathbf{v}_{\perp}", Role::Normal);
    let (velocity, v) = (&contact.incoming, incoming(contact));
    let part = |along: &Vector<Real>| along.scaled(&(velocity.dot(along) / along.length_squared()));
    let projection =
        |along: &Term| both([&v, along], |[v, n]| v.dot(n.clone()) / n.clone().dot(n.clone()) * n);
    let rest = |part: &Term| both([&v, part], |[v, part]| v - part);
    let mut remarks = Vec::new();
    let (sliding, along, across) = match pushes {
        [wall] if !wall.normal.is_zero() => {
            remarks.extend((!wall.is_on_face).then_some("n runs from the edge to the centre."));
            let sliding = velocity - part(&wall.normal);
            let across = helper(sheet, ACROSS, projection(&wall.term), velocity - &sliding);
            (sliding.clone(), helper(sheet, ALONG, rest(&across), sliding), across)
        }
        [a, b] if !a.normal.cross(&b.normal).is_zero() => {
            remarks.push("Two walls push at once, so v∥ runs along their crease c.");
            let crease = a.normal.cross(&b.normal);
            let steps = both([&a.term, &b.term], |[a, b]| a.cross(b));
            let c = helper(sheet, ("c", r"\mathbf{c}", Role::Closest), steps, crease.clone());
            let along = helper(sheet, ALONG, projection(&c), part(&crease));
            let across = helper(sheet, ACROSS, rest(&along), velocity - part(&crease));
            (part(&crease), along, across)
        }
        _ => {
            remarks.push("Together the walls leave no way to slide.");
            let along = helper(sheet, ALONG, Vec::new(), Vector::default());
            let across = helper(sheet, ACROSS, rest(&along), velocity.clone());
            (Vector::default(), along, across)
        }
    };
    let surfaces = || contact.walls.iter().map(|wall| &trajectory.level.barriers[*wall].surface);
    let friction = surfaces().map(|surface| surface.friction.clone()).max().unwrap_or_default();
    let mut restitution =
        surfaces().map(|surface| surface.restitution.clone()).min().unwrap_or_default();
    let (striking, rest_speed) = (velocity - &sliding, &trajectory.level.ball.rest_speed);
    if striking.length_squared() <= rest_speed * rest_speed && !restitution.is_zero() {
        remarks.push("‖v⊥‖ is within the rest speed, so e is 0.");
        restitution = 0.into();
    }
    let in_one_round = sliding.scaled(&(Real::from(1) - &friction)) - striking.scaled(&restitution);
    let miss = (in_one_round - &contact.velocity).length_squared();
    let (e, mu) = (
        Term::number("e", "e", Role::Ink, &restitution),
        Term::number("μ", r"\mu", Role::Ink, &friction),
    );
    let mut steps = both([&mu, &along, &e, &across], |[mu, along, e, across]| {
        (Expr::whole(1) - mu) * along - e * across
    });
    if miss > velocity.length_squared() * Real::power_of_ten(-18) {
        (sheet.lines, steps) = (Vec::new(), Vec::new());
        remarks = vec![
            "One bounce led into another of these walls, so it was repeated until v′ led into none.",
        ];
    }
    helper(sheet, ("v′", r"\mathbf{v}'", Role::Reflected), steps, contact.velocity.clone());
    sheet.remark = (!remarks.is_empty()).then(|| remarks.join(" "));
}
