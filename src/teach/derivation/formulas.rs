//! The working for each quantity.

use super::{
    Derivation, Line, Link,
    expr::{Expr, Function, Markup},
};
use crate::{
    math::{Intersection, Plane, Rational, Vector},
    scene::{PlaneInput, Scene, vertex_name},
    solution::{Quantity, QueryAnswer, RayAnswer, Solution, Value},
    style::palette::Role,
};

/// The significant digits of a rounded answer.
const ANSWER_DIGITS: u32 = 5;

/// A named input: its symbol for the formula, and its numbers for the line below.
struct Term {
    symbol: Expr,
    numbers: Expr,
}

impl Term {
    fn vector(text: &str, tex: &str, role: Role, value: &Vector<Rational>) -> Self {
        Self { symbol: Expr::symbol(text, tex, role), numbers: Expr::vector(value).tinted(role) }
    }

    fn number(text: &str, tex: &str, role: Role, value: &Rational) -> Self {
        Self { symbol: Expr::symbol(text, tex, role), numbers: Expr::number(value).tinted(role) }
    }

    fn named(quantity: Quantity, value: &Vector<Rational>) -> Self {
        Self::vector(quantity.symbol(), quantity.tex(), quantity.role(), value)
    }

    fn named_number(quantity: Quantity, value: &Rational) -> Self {
        Self::number(quantity.symbol(), quantity.tex(), quantity.role(), value)
    }
}

/// Writes a formula once, and gives it in symbols and with the numbers put in.
fn both<const N: usize>(terms: [&Term; N], formula: impl Fn([Expr; N]) -> Expr) -> Vec<Expr> {
    vec![
        formula(terms.map(|term| term.symbol.clone())),
        formula(terms.map(|term| term.numbers.clone())),
    ]
}

struct Working<'a> {
    solution: &'a Solution,
    plane: &'a Plane<Rational>,
    n: Term,
    rounded_inputs: bool,
    derivation: Derivation,
}

/// `None` where the scene has no Q or no ray to derive it from.
pub fn derive(quantity: Quantity, scene: &Scene, solution: &Solution) -> Option<Derivation> {
    let mut working = Working {
        solution,
        plane: &solution.plane,
        n: Term::named(Quantity::Normal, solution.plane.normal()),
        rounded_inputs: quantity.is_rounded(scene),
        derivation: Derivation { quantity, lines: Vec::new(), remark: None },
    };
    let steps = match quantity {
        Quantity::Normal => working.normal(),
        Quantity::Constant => working.constant(&scene.plane),
        _ if Quantity::OF_QUERY.contains(&quantity) => {
            working.about_query(quantity, solution.query.as_ref()?)
        }
        _ => working.about_ray(quantity, solution.ray.as_ref()?),
    };
    if let Some(value) = solution.value(quantity) {
        working.line(quantity.into(), steps, &value, quantity.role());
    }
    Some(working.derivation)
}

impl Working<'_> {
    /// Adds `subject = steps = answer`. A first step is a formula in symbols, so it is exact.
    fn line(&mut self, subject: Expr, steps: Vec<Expr>, value: &Value, role: Role) {
        let has_formula = !steps.is_empty();
        let mut links: Vec<Link> = Vec::new();
        for expr in steps
            .into_iter()
            .chain(self.answers(value).into_iter().map(|answer| answer.tinted(role)))
        {
            let previous = links.last().map(|link| &link.expr);
            if previous
                .is_some_and(|previous| previous.print(Markup::Text) == expr.print(Markup::Text))
            {
                continue;
            }
            let is_formula = has_formula && previous.is_none();
            let exact = is_formula
                || !(self.rounded_inputs
                    || expr.is_rounded()
                    || previous.is_some_and(Expr::is_rounded));
            links.push(Link { exact, expr });
        }
        self.derivation.lines.push(Line { subject, links });
    }

    /// The exact form if there is a readable one, then the decimal if that says more.
    fn answers(&self, value: &Value) -> Vec<Expr> {
        let decimals: Vec<_> =
            value.rationals().iter().map(|number| Expr::decimal(number, ANSWER_DIGITS)).collect();
        let decimal = <[Expr; 3]>::try_from(decimals)
            .map_or_else(|mut single| single.remove(0), |parts| Expr::Vector(parts.into()));
        let exact = match value {
            Value::Number(number) => Some(Expr::number(number)),
            Value::Vector(vector) => Some(Expr::vector(vector)),
            Value::Length(length) => Expr::surd(length),
            Value::Degrees(_) => {
                let shown = decimal.print(Markup::Text);
                return vec![
                    Expr::Number { shown, rounded: !self.solution.is_whole_at(Quantity::Angle, 0) }
                        .apply(Function::Degrees),
                ];
            }
        };
        match exact.filter(|exact| !exact.is_rounded() && !self.rounded_inputs) {
            Some(exact) if value.ends_within(8) => vec![exact],
            Some(exact) => vec![exact, decimal],
            None => vec![decimal],
        }
    }

    /// Adds a line for an intermediate vector, and gives it back as a term.
    fn helper(
        &mut self,
        (text, tex, role): (&str, &str, Role),
        steps: Vec<Expr>,
        value: Vector<Rational>,
    ) -> Term {
        let term = Term::vector(text, tex, role, &value);
        self.line(term.symbol.clone(), steps, &Value::Vector(value), role);
        term
    }

    fn normal(&self) -> Vec<Expr> {
        let vertices = self.solution.polygon.as_ref().map_or(&[][..], |polygon| polygon.vertices());
        if let [a, b, c] = vertices {
            let ab = Term::vector("AB", "AB", Role::edge(0), &(b - a));
            let bc = Term::vector("BC", "BC", Role::edge(1), &(c - b));
            return both([&ab, &bc], |[ab, bc]| ab.cross(bc));
        }
        let symbol = |index: usize| {
            let name = vertex_name(index);
            Expr::symbol(&name, &crate::figure::vertex_tex(index), Role::Plane)
        };
        let sum = |term: &dyn Fn(usize, usize) -> Expr| {
            (0..vertices.len()).map(|i| term(i, (i + 1) % vertices.len())).reduce(|a, b| a + b)
        };
        let symbols = sum(&|i, j| symbol(i).cross(symbol(j)));
        symbols
            .into_iter()
            .chain(sum(&|i, j| Expr::vector(&vertices[i].cross(&vertices[j]))))
            .collect()
    }

    fn constant(&mut self, input: &PlaneInput) -> Vec<Expr> {
        if let PlaneInput::Equation(_) = input {
            self.derivation.remark =
                Some("It is the right side, once the variable terms stand on the left.");
            return Vec::new();
        }
        if !input.vertices().is_empty() {
            self.derivation.remark = Some("P is the first vertex, A.");
        }
        both([&self.n, &self.p()], |[n, p]| n.dot(p))
    }

    fn p(&self) -> Term {
        Term::vector("P", "P", Role::Plane, self.plane.point())
    }

    fn about_query(&mut self, quantity: Quantity, query: &QueryAnswer) -> Vec<Expr> {
        let q = Term::vector("Q", "Q", Role::Query, &query.point);
        let d = Term::named_number(Quantity::Constant, self.plane.constant());
        let gap = both([&self.n, &q, &d], |[n, q, d]| n.dot(q) - d);
        let (gap_value, square) = (
            Expr::number(&self.plane.evaluate(&query.point)),
            Expr::number(&self.plane.normal().length_squared()),
        );
        let (below, below_value) = match quantity {
            Quantity::Distance => {
                let [x, y, z] = self
                    .plane
                    .normal()
                    .map(|c| Expr::number(c).tinted(Role::Normal).apply(Function::Square))
                    .0;
                (
                    vec![
                        self.n.symbol.clone().apply(Function::Norm),
                        (x + y + z).apply(Function::Root),
                    ],
                    square.apply(Function::Root),
                )
            }
            Quantity::NormalsAway => (both([&self.n, &self.n], |[a, b]| a.dot(b)), square),
            _ => {
                let t = Term::named_number(Quantity::NormalsAway, &query.normals_away);
                return both([&q, &t, &self.n], |[q, t, n]| q - t * n);
            }
        };
        gap.into_iter()
            .zip(below)
            .map(|(above, below)| above / below)
            .chain([gap_value / below_value])
            .collect()
    }

    fn about_ray(&mut self, quantity: Quantity, answer: &RayAnswer) -> Vec<Expr> {
        let (plane, ray) = (self.plane, &answer.ray);
        let origin = Term::vector("V₀", "V_0", Role::Ray, &ray.origin);
        let v = Term::vector("v", r"\mathbf{v}", Role::Ray, &ray.vector);
        let (approach, square) = (ray.vector.dot(plane.normal()), plane.normal().length_squared());
        let crossing = answer.intersection.crossing();
        let k = Term::named_number(
            Quantity::Steps,
            &crossing.map(|crossing| crossing.k.clone()).unwrap_or_default(),
        );

        match quantity {
            Quantity::Steps | Quantity::HitPoint if crossing.is_none() => {
                self.approach(&v, &approach);
                self.derivation.remark = Some(match answer.intersection {
                    Intersection::InPlane => {
                        "Here k would be 0/0: every k gives a point of the plane."
                    }
                    Intersection::ZeroVector => "Here v is zero, so every k gives the same point.",
                    _ => "Here k would divide by zero: no k reaches the plane.",
                });
                Vec::new()
            }
            Quantity::Steps => {
                let offset = plane.point() - &ray.origin;
                let height = Expr::number(&offset.dot(plane.normal()));
                let w = self.helper(
                    ("w", r"\mathbf{w}", Role::Hit),
                    both([&self.p(), &origin], |[p, origin]| p - origin),
                    offset,
                );
                let mut steps = both([&w, &v, &self.n], |[w, v, n]| w.dot(n.clone()) / v.dot(n));
                steps.push(height / Expr::number(&approach));
                steps
            }
            Quantity::HitPoint => both([&origin, &k, &v], |[origin, k, v]| origin + k * v),
            Quantity::Reflected => {
                self.approach(&v, &approach);
                let [v_n, n_n] = [(&v, &approach), (&self.n, &square)].map(|(term, value)| Term {
                    symbol: term.symbol.clone().dot(self.n.symbol.clone()),
                    numbers: Expr::number(value),
                });
                both([&v, &v_n, &n_n, &self.n], |[v, v_n, n_n, n]| {
                    v - Expr::whole(2) * (v_n / n_n) * n
                })
            }
            Quantity::Bounced => self.bounced(&v, answer),
            Quantity::EndPoint => match crossing.filter(|crossing| crossing.bounces()) {
                Some(hit) => {
                    let leaving = Term::named(
                        if answer.is_imperfect() { Quantity::Bounced } else { Quantity::Reflected },
                        &answer.bounced,
                    );
                    both(
                        [&Term::named(Quantity::HitPoint, &hit.point), &k, &leaving],
                        |[i, k, leaving]| i + (Expr::whole(1) - k) * leaving,
                    )
                }
                None => {
                    self.derivation.remark =
                        Some("The step bounces only if 0 < k ≤ 1, so this one runs straight.");
                    both([&origin, &v], |[origin, v]| origin + v)
                }
            },
            _ if ray.vector.is_zero() => {
                self.derivation.remark =
                    Some("A zero vector has no direction, so it makes no angle.");
                Vec::new()
            }
            _ => {
                let (n, length) = (self.n.symbol.clone(), ray.vector.length_squared());
                let root = |square: &Rational, role| {
                    Expr::number(square).apply(Function::Root).tinted(role)
                };
                let steps = vec![
                    v.symbol.clone().dot(n.clone()).apply(Function::Abs)
                        / (v.symbol.apply(Function::Norm) * n.apply(Function::Norm)),
                    Expr::number(&approach.abs())
                        / (root(&length, Role::Ray) * root(&square, Role::Normal)),
                ];
                let cosine = crate::math::Scalar::over_root(approach.abs(), length * square);
                self.line(
                    Expr::from(quantity).apply(Function::Cosine),
                    steps,
                    &cosine.into(),
                    Role::Ink,
                );
                Vec::new()
            }
        }
    }

    /// The line `v·n = …`.
    fn approach(&mut self, v: &Term, value: &Rational) {
        let mut steps = both([v, &self.n], |[v, n]| v.dot(n));
        let subject = steps.remove(0);
        let exact = !steps[0].is_rounded() && !self.rounded_inputs;
        self.line(subject, steps, &Value::Number(value.clone()), Role::Ink);
        if let Some(line) = self.derivation.lines.last_mut() {
            line.links[0].exact = exact;
        }
    }

    fn bounced(&mut self, v: &Term, answer: &RayAnswer) -> Vec<Expr> {
        let across_value = self.plane.normal_part(&answer.ray.vector);
        let along_value = &answer.ray.vector - &across_value;
        let steps = both([v, &self.n], |[v, n]| v.dot(n.clone()) / n.clone().dot(n.clone()) * n);
        let across = self.helper(("v⊥", r"\mathbf{v}_{\perp}", Role::Normal), steps, across_value);
        let along = self.helper(
            ("v∥", r"\mathbf{v}_{\parallel}", Role::Closest),
            both([v, &across], |[v, across]| v - across),
            along_value,
        );
        let e = Term::number("e", "e", Role::Ink, &answer.surface.restitution);
        let mu = Term::number("μ", r"\mu", Role::Ink, &answer.surface.friction);
        both([&mu, &along, &e, &across], |[mu, along, e, across]| {
            (Expr::whole(1) - mu) * along - e * across
        })
    }
}
