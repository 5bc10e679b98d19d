//! The working for one contact of a path: when it comes, and how the ball leaves it.

use super::{
    Derivation, Expr, Letter,
    expr::Function,
    sheet::{Sheet, Term, both},
};
use crate::{
    math::{Contact, Real, Vector},
    scene::{Letters, floats::position},
    solution::trajectory::{Touched, Trajectory, normal_name},
    style::palette::Role,
    value::Notation,
};

/// A wall that pushes, and the term for its normal.
struct Push {
    wall: Touched,
    term: Term,
}

/// When the contact at this place in the path comes, and then its bounce.
pub fn derive_contact(
    trajectory: &Trajectory,
    index: usize,
    has_decimals: bool,
) -> [Derivation; 2] {
    let contact = &trajectory.path.contacts[index];
    let touches = trajectory.touches(contact);
    let count = touches.len();
    let push = |(order, wall): (usize, Touched)| {
        let (text, tex) = normal_name(order, count);
        Push { term: Term::vector(&text, &tex, Role::Normal, &wall.normal), wall }
    };
    let pushes: Vec<_> = touches.into_iter().enumerate().map(push).collect();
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

fn wall_velocity(velocity: &Vector<Real>) -> Term {
    Term::vector("w", r"\mathbf{w}", Role::Plane, velocity)
}

fn moment(sheet: &mut Sheet, trajectory: &Trajectory, index: usize, pushes: &[Push]) {
    let (path, ball) = (&trajectory.path, &trajectory.level.ball);
    let contact = &path.contacts[index];
    let earlier = path.contacts[..index].last().filter(|earlier| earlier.step == contact.step);
    let start = earlier.map_or(&path.positions[contact.step - 1], |earlier| &earlier.point);
    let spent = earlier.map(|earlier| Term::number("k₀", "k_0", Role::Hit, &earlier.k));
    let (x, v) = (Term::vector("X", "X", Role::Ray, start), incoming(contact));
    let (k, r) = (
        Term::number("k", "k", Role::Hit, &contact.k),
        Term::number("r", "r", Role::Reflected, &ball.radius),
    );
    let (dt, has_dt) = (Term::number("dt", "dt", Role::Ink, &ball.dt), ball.dt != 1.into());
    let since = if spent.is_some() {
        "X and k₀ are the last contact's"
    } else {
        "X is where the step starts"
    };
    let share = &contact.k - earlier.map_or(Real::default(), |earlier| earlier.k.clone());
    let motion = |push: &Push| (&contact.incoming - &push.wall.barrier.velocity).scaled(&ball.dt);
    let fastest = pushes.iter().min_by_key(|push| push.wall.normal.dot(&motion(push)));
    let steps = match fastest.filter(|_| !share.is_zero()) {
        None => {
            sheet.remark =
                Some("The ball is touching already, and moving in, so no time passes.".into());
            Vec::new()
        }
        Some(push @ Push { wall, term: n }) => {
            let (w, moves) = (&wall.barrier.velocity, !wall.barrier.velocity.is_zero());
            let steps = both([&v, &wall_velocity(w), &dt], |[v, w, dt]| {
                let seen = if moves { v - w } else { v };
                if has_dt { dt * seen } else { seen }
            });
            let u = match has_dt || moves {
                true => helper(sheet, ("u", r"\mathbf{u}", Role::Ray), steps, motion(push)),
                false => v.clone(),
            };
            let meaning = if moves {
                " u is one step's way as the wall sees it."
            } else if has_dt {
                " u is one step's way."
            } else {
                ""
            };
            // The wall is taken where it was at X's time.
            let back = w.scaled(&(&share * &ball.dt));
            let (lead, steps) = match wall.is_on_face {
                true => {
                    let d = Term::number(
                        "d",
                        "d",
                        Role::Plane,
                        &wall.normal.dot(&(&wall.closest - back)),
                    );
                    let steps = both(
                        [n, &x, &d, &r, &n.norm(&wall.normal), &u],
                        |[n, x, d, r, length, u]| {
                            let gap = n.clone().dot(x) - d;
                            (if ball.radius.is_zero() { gap } else { gap - r * length })
                                / u.dot(n).apply(Function::Negate)
                        },
                    );
                    ("The wall is n·X = d, with n towards the ball.", steps)
                }
                false => at_rim(sheet, wall, [start + back, motion(push)], (&r, &ball.radius)),
            };
            sheet.remark = Some(format!("{lead} {since}.{meaning}"));
            let before = spent
                .iter()
                .flat_map(|k0| [k0.symbol.clone(), k0.numbers.clone()])
                .map(Some)
                .chain([None, None]);
            steps
                .into_iter()
                .zip(before)
                .map(|(share, k0)| k0.into_iter().fold(share, |share, k0| k0 + share))
                .collect()
        }
    };
    sheet.line(k.symbol.clone(), steps, &contact.k.clone().into(), Role::Hit);
    let steps = both([&x, &k, spent.as_ref().unwrap_or(&k), &v, &dt], |[x, k, k0, v, dt]| {
        let share = if spent.is_some() { k - k0 } else { k };
        x + if has_dt { share * dt * v } else { share * v }
    });
    helper(sheet, ("C", "C", Role::Hit), steps, contact.point.clone());
}

/// Writes the quadratic whose first root is when a centre, moving from a start by a way, is r from
/// an edge or a corner. Gives a sentence on it, and that root's formula.
fn at_rim(
    sheet: &mut Sheet,
    wall: &Touched,
    [start, way]: [Vector<Real>; 2],
    (r, radius): (&Term, &Real),
) -> (&'static str, Vec<Expr>) {
    let corners = wall.barrier.polygon.as_ref().map_or(&[][..], |polygon| polygon.vertices());
    let (touched, hair) = (position(&wall.closest), 1e-9 * radius.to_f64());
    let detour = |(a, b): &(&Vector<Real>, &Vector<Real>)| {
        let [a, b] = [a, b].map(|end| position(end));
        a.distance(touched) + touched.distance(b) - a.distance(b)
    };
    let edge = corners
        .iter()
        .zip(corners.iter().cycle().skip(1))
        .filter(|(a, b)| a != b)
        .min_by(|a, b| detour(a).total_cmp(&detour(b)));
    let corner = corners.iter().find(|corner| position(corner).distance(touched) <= hair);
    let (lead, [p, q]) = match (corner, edge) {
        (None, Some((a, b))) => {
            let along = b - a;
            let across = |own: Vector<Real>| {
                &own - along.scaled(&(own.dot(&along) / along.length_squared()))
            };
            (
                "Seen along the edge, p leads from it to X, and q is a step's way. The ball touches when ‖p + tq‖ = r.",
                [across(start - a), across(way)],
            )
        }
        _ => (
            "p leads from the corner to X, and q is a step's way. The ball touches when ‖p + tq‖ = r.",
            [start - corner.unwrap_or(&wall.closest), way],
        ),
    };
    let values = [q.length_squared(), p.dot(&q), p.length_squared() - radius * radius];
    let p = helper(sheet, ("p", r"\mathbf{p}", Role::Closest), Vec::new(), p);
    let q = helper(sheet, ("q", r"\mathbf{q}", Role::Ray), Vec::new(), q);
    let formulas = [
        both([&q], |[q]| q.clone().dot(q)),
        both([&p, &q], |[p, q]| p.dot(q)),
        both([&p, r], |[p, r]| p.clone().dot(p) - r.apply(Function::Power(2))),
    ];
    let [a, b, c] = [0, 1, 2].map(|place| {
        let name = ["a", "b", "c"][place];
        let term = Term::number(name, name, Role::Ink, &values[place]);
        sheet.line(
            term.symbol.clone(),
            formulas[place].clone(),
            &values[place].clone().into(),
            Role::Ink,
        );
        term
    });
    let t = Expr::symbol("t", "t", Role::Hit);
    let square = a.symbol.clone() * t.clone().apply(Function::Power(2));
    sheet.equation(
        square + Expr::whole(2) * b.symbol.clone() * t + c.symbol.clone(),
        Expr::whole(0),
    );
    let root = both([&a, &b, &c], |[a, b, c]| {
        (b.clone().apply(Function::Negate)
            - (b.apply(Function::Power(2)) - a.clone() * c).apply(Function::Root))
            / a
    });
    (lead, root)
}

fn bounce(sheet: &mut Sheet, trajectory: &Trajectory, contact: &Contact<Real>, pushes: &[Push]) {
    const ALONG: (&str, &str, Role) = ("v∥", r"\mathbf{v}_{\parallel}", Role::Closest);
    const ACROSS: (&str, &str, Role) = ("v⊥", r"\mathbf{v}_{\perp}", Role::Normal);
    let mut velocities = pushes.iter().map(|push| &push.wall.barrier.velocity);
    let frame = velocities.find(|own| !own.is_zero()).cloned().unwrap_or_default();
    let (velocity, w) = (&(&contact.incoming - &frame), wall_velocity(&frame));
    let seen = both([&incoming(contact), &w], |[v, w]| v - w);
    let v = match frame.is_zero() {
        true => incoming(contact),
        false => helper(sheet, ("s", r"\mathbf{s}", Role::Ray), seen, velocity.clone()),
    };
    let part = |along: &Vector<Real>| along.scaled(&(velocity.dot(along) / along.length_squared()));
    let projection =
        |along: &Term| both([&v, along], |[v, n]| v.dot(n.clone()) / n.clone().dot(n.clone()) * n);
    let rest = |part: &Term| both([&v, part], |[v, part]| v - part);
    let mut remarks = Vec::from_iter(
        (!frame.is_zero())
            .then_some("The wall moves at w, so the bounce turns s, the velocity that it sees."),
    );
    let (sliding, along, across) = match pushes {
        [Push { wall, term }] if !wall.normal.is_zero() => {
            remarks.extend((!wall.is_on_face).then_some("n runs from the edge to the centre."));
            let sliding = velocity - part(&wall.normal);
            let across = helper(sheet, ACROSS, projection(term), velocity - &sliding);
            (sliding.clone(), helper(sheet, ALONG, rest(&across), sliding), across)
        }
        [a, b] if !a.wall.normal.cross(&b.wall.normal).is_zero() => {
            remarks.push("Two walls push at once, so v∥ runs along their crease c.");
            let crease = a.wall.normal.cross(&b.wall.normal);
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
    let pushing = trajectory.pushing(contact);
    let surfaces = || pushing.iter().map(|wall| &wall.surface);
    let friction = surfaces().map(|surface| surface.friction.clone()).max().unwrap_or_default();
    let mut restitution =
        surfaces().map(|surface| surface.restitution.clone()).min().unwrap_or_default();
    let (striking, rest_speed) = (velocity - &sliding, &trajectory.level.ball.rest_speed);
    if striking.length_squared() <= rest_speed * rest_speed && !restitution.is_zero() {
        remarks.push("‖v⊥‖ is within the rest speed, so e is 0.");
        restitution = 0.into();
    }
    let in_one_round = sliding.scaled(&(Real::from(1) - &friction)) - striking.scaled(&restitution);
    let miss = (in_one_round + &frame - &contact.velocity).length_squared();
    let (e, mu) = (
        Term::number("e", "e", Role::Ink, &restitution),
        Term::number("μ", r"\mu", Role::Ink, &friction),
    );
    let mut steps = both([&mu, &along, &e, &across, &w], |[mu, along, e, across, w]| {
        let kept = (Expr::whole(1) - mu) * along;
        (if frame.is_zero() { kept } else { w + kept }) - e * across
    });
    if miss > velocity.length_squared() * Real::power_of_ten(-18) {
        (sheet.lines, steps) = (Vec::new(), Vec::new());
        remarks = vec![if !frame.is_zero() {
            "These walls move differently, so the bounce is worked as seen from where none of them advances."
        } else {
            "One bounce led into another of these walls, so it was repeated until v′ led into none."
        }];
    }
    helper(sheet, ("v′", r"\mathbf{v}'", Role::Reflected), steps, contact.velocity.clone());
    sheet.remark = (!remarks.is_empty()).then(|| remarks.join(" "));
}
