//! What a game's questions about one plane share: the letters of their working, and of their mistakes.

use crate::{
    math::{Intersection, Plane, Real, Vector},
    questions::{Asked, Claim, Question},
    scene::Subject,
    solution::{QueryAnswer, RayAnswer, Solution},
    style::palette::Role,
    working::{Expr, Sheet, Term, both},
};

pub struct Terms<'a> {
    pub sheet: &'a mut Sheet,
    asked: &'a Asked,
    pub subject: &'a Subject,
    pub solution: &'a Solution,
    pub n: Term,
}

impl<'a> Terms<'a> {
    pub fn new(sheet: &'a mut Sheet, asked: &'a Asked) -> Option<Self> {
        let (subject, solution) = asked.subject()?;
        let n = Term::vector("n", r"\mathbf{n}", Role::Normal, solution.plane.normal());
        Some(Self { sheet, asked, subject, solution, n })
    }

    pub fn symbol(&self, question: Question) -> Expr {
        Expr::symbol(
            &question.symbol(&self.subject.letters),
            &question.tex(&self.subject.letters),
            question.role(),
        )
    }

    pub fn vector(&self, question: Question, value: &Vector<Real>) -> Term {
        Term { symbol: self.symbol(question), numbers: Expr::vector(value).tinted(question.role()) }
    }

    pub fn number(&self, question: Question, value: &Real) -> Term {
        Term { symbol: self.symbol(question), numbers: Expr::number(value).tinted(question.role()) }
    }

    /// The last line: these steps, and the answer if there is one.
    pub fn answer(self, steps: Vec<Expr>) -> Option<()> {
        let question = self.asked.question;
        if self.asked.value.reason().is_none() {
            self.sheet.line(self.symbol(question), steps, &self.asked.value, question.role());
        }
        Some(())
    }

    /// The same, with a remark on it.
    pub fn remarked(self, remark: &str, steps: Vec<Expr>) -> Option<()> {
        self.sheet.remark = Some(remark.into());
        self.answer(steps)
    }

    pub fn p(&self) -> Term {
        Term::point(&self.subject.letters.get("P"), Role::Plane, self.solution.plane.point())
    }

    pub fn q(&self) -> Option<Term> {
        Some(Term::point(&self.subject.letters.get("Q"), Role::Query, q(self.solution)?))
    }

    pub fn d(&self) -> Term {
        self.number(Question::Constant, self.solution.plane.constant())
    }

    /// n·Q − d over something, given in symbols, in numbers, and worked out.
    pub fn gap_over(&self, below: impl IntoIterator<Item = Expr>) -> Option<Vec<Expr>> {
        let mut above = both([&self.n, &self.q()?, &self.d()], |[n, q, d]| n.dot(q) - d);
        above.push(Expr::number(&self.solution.plane.evaluate(q(self.solution)?)));
        Some(above.into_iter().zip(below).map(|(above, below)| above / below).collect())
    }

    /// The ray's answers, then V₀ and v.
    pub fn ray(&self) -> Option<(&'a RayAnswer, [Term; 2])> {
        let answer = self.solution.ray.as_ref()?;
        let origin = Term::vector("V₀", "V_0", Role::Ray, &answer.ray.origin);
        Some((answer, [origin, Term::vector("v", r"\mathbf{v}", Role::Ray, &answer.ray.vector)]))
    }

    /// The line `v·n = …`.
    pub fn approach(&mut self) -> Option<Real> {
        let (answer, [_, v]) = self.ray()?;
        let (mut steps, value) = (
            both([&v, &self.n], |[v, n]| v.dot(n)),
            answer.ray.vector.dot(self.solution.plane.normal()),
        );
        self.sheet.work(steps.remove(0), steps, &value.clone().into(), Role::Ink);
        Some(value)
    }

    /// The line and the remark that say why there is no k.
    pub fn without_k(mut self) -> Option<()> {
        self.approach();
        let remark = match self.solution.ray.as_ref()?.intersection {
            Intersection::InPlane => "Here k would be 0/0: every k gives a point of the plane.",
            Intersection::ZeroVector => "Here v is zero, so every k gives the same point.",
            _ => "Here k would divide by zero: no k reaches the plane.",
        };
        self.remarked(remark, Vec::new())
    }
}

pub fn query(asked: &Asked) -> Option<&QueryAnswer> {
    asked.solution()?.query.as_ref()
}

pub fn ray(asked: &Asked) -> Option<&RayAnswer> {
    asked.solution()?.ray.as_ref()
}

/// What a wrong formula gives.
pub fn on(asked: &Asked, formula: fn(&Subject, &Solution) -> Option<Claim>) -> Option<Claim> {
    asked.subject().and_then(|(subject, solution)| formula(subject, solution))
}

pub fn vector(vector: Vector<Real>) -> Option<Claim> {
    Some(vector.into())
}

pub fn q(solution: &Solution) -> Option<&Vector<Real>> {
    solution.query.as_ref().map(|query| &query.point)
}

pub fn with_opposite_d(solution: &Solution) -> Option<Plane<Real>> {
    Plane::from_coefficients(solution.plane.normal(), -solution.plane.constant()).ok()
}
