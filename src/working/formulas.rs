//! The working for each quantity.

use super::{
    Derivation,
    expr::{Expr, Function},
    sheet::{Sheet, Term, both},
    vectors::Letter,
};
use crate::{
    math::{Intersection, Plane, Rational, Vector},
    scene::{Letters, PlaneInput, Subject},
    solution::{Quantity, QueryAnswer, RayAnswer, Solution, Value},
    style::palette::Role,
};

impl Term {
    fn named(quantity: Quantity, letters: &Letters, value: &Vector<Rational>) -> Self {
        Self {
            symbol: symbol(quantity, letters),
            numbers: Expr::vector(value).tinted(quantity.role()),
        }
    }

    fn named_number(quantity: Quantity, letters: &Letters, value: &Rational) -> Self {
        Self {
            symbol: symbol(quantity, letters),
            numbers: Expr::number(value).tinted(quantity.role()),
        }
    }
}

fn symbol(quantity: Quantity, letters: &Letters) -> Expr {
    Expr::symbol(&quantity.symbol(letters), &quantity.tex(letters), quantity.role())
}

struct Working<'a> {
    solution: &'a Solution,
    plane: &'a Plane<Rational>,
    letters: &'a Letters,
    n: Term,
    sheet: Sheet,
}

/// `None` where there is no point or no ray to derive it from.
pub fn derive(quantity: Quantity, subject: &Subject, solution: &Solution) -> Option<Derivation> {
    let letters = &subject.letters;
    let mut working = Working {
        solution,
        plane: &solution.plane,
        letters,
        n: Term::named(Quantity::Normal, letters, solution.plane.normal()),
        sheet: Sheet::new(quantity.is_rounded(subject), subject.has_decimals()),
    };
    working.sheet.is_angle_whole = solution.is_whole_at(Quantity::Angle, 0);
    let (query, ray) = (solution.query.as_ref(), solution.ray.as_ref());
    let steps = match quantity {
        Quantity::Normal => working.normal(&subject.plane),
        Quantity::Constant => working.constant(&subject.plane),
        Quantity::Distance => working.distance(query?),
        Quantity::NormalsAway => working.normals_away(query?),
        Quantity::ClosestPoint => working.closest_point(query?),
        Quantity::Steps => working.steps(ray?, &subject.plane),
        Quantity::HitPoint => working.hit_point(ray?),
        Quantity::Reflected => working.reflected(ray?),
        Quantity::Bounced => working.bounced(ray?),
        Quantity::EndPoint => working.end_point(ray?),
        Quantity::Angle => working.angle(ray?),
    };
    if let Some(value) = solution.value(quantity) {
        working.sheet.line(symbol(quantity, letters), steps, &value, quantity.role());
    }
    Some(working.sheet.finish(quantity.heading()))
}

impl Working<'_> {
    fn normal(&mut self, input: &PlaneInput) -> Vec<Expr> {
        let vertices = self.solution.polygon.as_ref().map_or(&[][..], |polygon| polygon.vertices());
        let edge = |from: usize| {
            let [start, end] = [from, from + 1].map(|index| self.letters.vertex(index));
            let letter = Letter::named(
                &format!("{start}{end}"),
                &(start.tex() + &end.tex()),
                Role::edge(from),
            );
            letter.is(&vertices[from + 1] - &vertices[from])
        };
        let factors = match (input, vertices) {
            (_, [_, _, _]) => Some([0, 1].map(edge)),
            (PlaneInput::Equation(equation), _) => equation.spanning().map(|[_, u, v]| {
                [("u", u, 0), ("v", v, 1)].map(|(name, vector, index)| {
                    Letter::bold(name, Role::edge(index)).is(vector.value())
                })
            }),
            _ => None,
        };
        if let Some([a, b]) = factors {
            self.sheet.cross(&Letter::bold("n", Role::Normal), &a, &b);
            return Vec::new();
        }
        let symbol = |index: usize| {
            let name = self.letters.vertex(index);
            Expr::symbol(name.as_str(), &name.tex(), Role::Plane)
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
        if let PlaneInput::Equation(equation) = input {
            if let Some([point, ..]) = equation.spanning() {
                let point = Term::vector("a", r"\mathbf{a}", Role::Plane, &point.value());
                self.stop("a is the point that the equation starts from.");
                return both([&self.n, &point], |[n, a]| n.dot(a));
            }
            return self.stop("It is the right side, once the variable terms stand on the left.");
        }
        if !input.vertices().is_empty() {
            self.sheet.remark = Some(format!(
                "{} is the first vertex, {}.",
                self.letters.get("P"),
                self.letters.vertex(0)
            ));
        }
        both([&self.n, &self.p()], |[n, p]| n.dot(p))
    }

    /// No steps, and a remark on why.
    fn stop(&mut self, remark: &str) -> Vec<Expr> {
        self.sheet.remark = Some(remark.into());
        Vec::new()
    }

    fn p(&self) -> Term {
        Term::point(&self.letters.get("P"), Role::Plane, self.plane.point())
    }

    fn q(&self, query: &QueryAnswer) -> Term {
        Term::point(&self.letters.get("Q"), Role::Query, &query.point)
    }

    /// n·Q − d over something, given in symbols, in numbers, and worked out.
    fn gap_over(&self, query: &QueryAnswer, below: impl IntoIterator<Item = Expr>) -> Vec<Expr> {
        let d = Term::named_number(Quantity::Constant, self.letters, self.plane.constant());
        let mut above = both([&self.n, &self.q(query), &d], |[n, q, d]| n.dot(q) - d);
        above.push(Expr::number(&self.plane.evaluate(&query.point)));
        above.into_iter().zip(below).map(|(above, below)| above / below).collect()
    }

    fn distance(&self, query: &QueryAnswer) -> Vec<Expr> {
        let normal = self.plane.normal();
        let [x, y, z] =
            normal.map(|c| Expr::number(c).tinted(Role::Normal).apply(Function::Square)).0;
        let roots = [x + y + z, Expr::number(&normal.length_squared())]
            .map(|square| square.apply(Function::Root));
        self.gap_over(query, [self.n.symbol.clone().apply(Function::Norm)].into_iter().chain(roots))
    }

    fn normals_away(&self, query: &QueryAnswer) -> Vec<Expr> {
        let square = Expr::number(&self.plane.normal().length_squared());
        self.gap_over(
            query,
            both([&self.n, &self.n], |[a, b]| a.dot(b)).into_iter().chain([square]),
        )
    }

    fn closest_point(&self, query: &QueryAnswer) -> Vec<Expr> {
        let t = Term::named_number(Quantity::NormalsAway, self.letters, &query.normals_away);
        both([&self.q(query), &t, &self.n], |[q, t, n]| q - t * n)
    }

    /// k, or else the line and the remark that say why there is none.
    fn k(&mut self, answer: &RayAnswer) -> Option<Term> {
        let remark = match &answer.intersection {
            Intersection::Hit(at) | Intersection::Behind(at) => {
                return Some(Term::named_number(Quantity::Steps, self.letters, &at.k));
            }
            Intersection::InPlane => "Here k would be 0/0: every k gives a point of the plane.",
            Intersection::ZeroVector => "Here v is zero, so every k gives the same point.",
            Intersection::Parallel => "Here k would divide by zero: no k reaches the plane.",
        };
        self.approach(&ray_terms(answer)[1], &0.into());
        self.stop(remark);
        None
    }

    fn steps(&mut self, answer: &RayAnswer, input: &PlaneInput) -> Vec<Expr> {
        let Some([origin, v]) = self.k(answer).map(|_| ray_terms(answer)) else {
            return Vec::new();
        };
        let offset = self.plane.point() - &answer.ray.origin;
        let [height, approach] = [&offset, &answer.ray.vector]
            .map(|along| Expr::number(&along.dot(self.plane.normal())));
        if let PlaneInput::Equation(_) = input {
            self.sheet.say("Put V₀ + k·v into n·X = d, and solve for k.");
            let d = Term::named_number(Quantity::Constant, self.letters, self.plane.constant());
            let steps = both([&d, &origin, &v, &self.n], |[d, origin, v, n]| {
                (d - n.clone().dot(origin)) / v.dot(n)
            });
            return steps.into_iter().chain([height / approach]).collect();
        }
        let w = self.sheet.helper(
            ("w", r"\mathbf{w}", Role::Hit),
            both([&self.p(), &origin], |[p, origin]| p - origin),
            offset,
        );
        let mut steps = both([&w, &v, &self.n], |[w, v, n]| w.dot(n.clone()) / v.dot(n));
        steps.push(height / approach);
        steps
    }

    fn hit_point(&mut self, answer: &RayAnswer) -> Vec<Expr> {
        let [origin, v] = ray_terms(answer);
        self.k(answer)
            .map_or(Vec::new(), |k| both([&origin, &k, &v], |[origin, k, v]| origin + k * v))
    }

    fn reflected(&mut self, answer: &RayAnswer) -> Vec<Expr> {
        let ([_, v], normal) = (ray_terms(answer), self.plane.normal());
        let (approach, square) = (answer.ray.vector.dot(normal), normal.length_squared());
        self.approach(&v, &approach);
        let [v_n, n_n] = [(&v, &approach), (&self.n, &square)].map(|(term, value)| Term {
            symbol: term.symbol.clone().dot(self.n.symbol.clone()),
            numbers: Expr::number(value),
        });
        both([&v, &v_n, &n_n, &self.n], |[v, v_n, n_n, n]| v - Expr::whole(2) * (v_n / n_n) * n)
    }

    fn end_point(&mut self, answer: &RayAnswer) -> Vec<Expr> {
        let Some(hit) = answer.intersection.crossing().filter(|crossing| crossing.bounces()) else {
            self.stop("The step bounces only if 0 < k ≤ 1, so this one runs straight.");
            return both(ray_terms(answer).each_ref(), |[origin, v]| origin + v);
        };
        let leaving = if answer.is_imperfect() { Quantity::Bounced } else { Quantity::Reflected };
        let terms = [
            Term::named(Quantity::HitPoint, self.letters, &hit.point),
            Term::named_number(Quantity::Steps, self.letters, &hit.k),
            Term::named(leaving, self.letters, &answer.bounced),
        ];
        both(terms.each_ref(), |[i, k, leaving]| i + (Expr::whole(1) - k) * leaving)
    }

    fn angle(&mut self, answer: &RayAnswer) -> Vec<Expr> {
        let (vector, normal) = (&answer.ray.vector, self.plane.normal());
        if vector.is_zero() {
            return self.stop("A zero vector has no direction, so it makes no angle.");
        }
        let ([_, v], n, approach) =
            (ray_terms(answer), self.n.symbol.clone(), vector.dot(normal).abs());
        let root = |vector: &Vector<Rational>, role| {
            Expr::number(&vector.length_squared()).apply(Function::Root).tinted(role)
        };
        let steps = vec![
            v.symbol.clone().dot(n.clone()).apply(Function::Abs)
                / (v.symbol.apply(Function::Norm) * n.apply(Function::Norm)),
            Expr::number(&approach) / (root(vector, Role::Ray) * root(normal, Role::Normal)),
        ];
        let cosine = crate::math::Scalar::over_root(
            approach,
            vector.length_squared() * normal.length_squared(),
        );
        self.sheet.line(
            symbol(Quantity::Angle, self.letters).apply(Function::Cosine),
            steps,
            &cosine.into(),
            Role::Ink,
        );
        self.stop("θ is measured from the normal. The angle to the plane itself is 90° − θ.")
    }

    /// The line `v·n = …`.
    fn approach(&mut self, v: &Term, value: &Rational) {
        let mut steps = both([v, &self.n], |[v, n]| v.dot(n));
        let subject = steps.remove(0);
        self.sheet.work(subject, steps, &Value::Number(value.clone()), Role::Ink);
    }

    fn bounced(&mut self, answer: &RayAnswer) -> Vec<Expr> {
        let [_, v] = &ray_terms(answer);
        let across_value = self.plane.normal_part(&answer.ray.vector);
        let along_value = &answer.ray.vector - &across_value;
        let steps = both([v, &self.n], |[v, n]| v.dot(n.clone()) / n.clone().dot(n.clone()) * n);
        let across =
            self.sheet.helper(("v⊥", r"\mathbf{v}_{\perp}", Role::Normal), steps, across_value);
        let along = self.sheet.helper(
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

/// V₀ and v.
fn ray_terms(answer: &RayAnswer) -> [Term; 2] {
    [
        Term::vector("V₀", "V_0", Role::Ray, &answer.ray.origin),
        Term::vector("v", r"\mathbf{v}", Role::Ray, &answer.ray.vector),
    ]
}
