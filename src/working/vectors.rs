//! Vector arithmetic as a book shows it, component by component.

use super::{
    Expr, Markup,
    expr::Function,
    prose,
    sheet::{Sheet, Term, both},
};
use crate::{
    math::{Real, Vector},
    notation::{AXES, Name},
    style::palette::Role,
    value::Value,
};

/// A vector's symbol and colour.
#[derive(Clone)]
pub struct Letter {
    text: String,
    tex: String,
    role: Role,
}

/// A named vector, with its value.
#[derive(Clone)]
pub struct Known {
    pub term: Term,
    pub value: Vector<Real>,
    pub role: Role,
}

impl Letter {
    /// One of the program's own small letters.
    pub fn bold(text: &str, role: Role) -> Self {
        Self::vector(&Name::known(text), role)
    }

    /// A small letter is set bold, with its index or primes after it.
    pub fn vector(name: &Name, role: Role) -> Self {
        let (text, tex) = (name.as_str(), name.tex());
        let is_small =
            text.starts_with(|c: char| c.is_ascii_lowercase()) && !tex.contains(r"\text");
        Self {
            text: text.into(),
            tex: if is_small {
                tex.replacen(&text[..1], &format!(r"\mathbf{{{}}}", &text[..1]), 1)
            } else {
                tex
            },
            role,
        }
    }

    pub fn named(text: &str, tex: &str, role: Role) -> Self {
        Self { text: text.into(), tex: tex.into(), role }
    }

    pub fn point(name: &Name, role: Role) -> Self {
        Self::named(name.as_str(), &name.tex(), role)
    }

    pub fn is(&self, value: Vector<Real>) -> Known {
        Known {
            term: Term::vector(&self.text, &self.tex, self.role, &value),
            value,
            role: self.role,
        }
    }
}

/// As it stands in a sentence, where a vector is set as one.
impl std::fmt::Display for Letter {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&in_sentence(&self.text, &self.tex))
    }
}

fn in_sentence(text: &str, tex: &str) -> String {
    let is_vector = tex.contains(r"\mathbf") || tex.contains(r"\overrightarrow");
    if is_vector { prose::math(text, tex) } else { text.into() }
}

impl Known {
    pub fn part(&self, axis: usize) -> Expr {
        Expr::number(&self.value[axis]).tinted(self.role)
    }

    /// As it stands in a sentence.
    pub fn name(&self) -> String {
        match self.term.symbol.untinted() {
            Expr::Symbol { text, tex } => in_sentence(text, tex),
            other => other.print(Markup::Text),
        }
    }

    /// x² + y² + z² under a root.
    pub fn root_of_squares(&self) -> Expr {
        let [x, y, z] = [0, 1, 2].map(|axis| self.part(axis).apply(Function::Power(2)));
        (x + y + z).apply(Function::Root)
    }

    /// a₁b₁ + a₂b₂ + a₃b₃.
    pub fn products(&self, other: &Self) -> Expr {
        let [x, y, z] = [0, 1, 2].map(|axis| self.part(axis) * other.part(axis));
        x + y + z
    }
}

pub fn unknown(name: &str) -> Expr {
    Expr::symbol(name, &Name::known(name).tex(), Role::Ink)
}

impl Sheet {
    /// One of the working's own vectors, with a prime if the user has that letter.
    pub fn bold(&self, letter: &str, role: Role) -> Letter {
        let name = match letter.strip_suffix('′') {
            Some(original) => self.letters.image_of(&self.letters.get(original)),
            None => self.letters.get(letter),
        };
        Letter::vector(&name, role)
    }

    /// `r = a + tu`, for a sentence.
    pub fn line_in_words(&self, point: &Known, parameter: &str, along: &Known) -> String {
        let running = Letter::vector(&Name::known(self.running), Role::Ink);
        let symbols = [point, along].map(|own| own.term.symbol.untinted());
        let [[point, along], [point_tex, along_tex]] = [Markup::Text, Markup::TintedLatex]
            .map(|markup| symbols.map(|symbol| symbol.print(markup)));
        prose::math(
            &format!("{} = {point} + {parameter}{along}", running.text),
            &format!(r"{}={point_tex}+{}\,{along_tex}", running.tex, Name::known(parameter).tex()),
        )
    }

    pub fn way(&self) -> Letter {
        self.bold("w", Role::Closest)
    }

    pub fn across(&self) -> Letter {
        self.bold("n", Role::Normal)
    }

    /// The vector AB, in the points' own letters if they are short.
    pub fn joining(&mut self, from: &Known, to: &Known) -> Known {
        let names = [from, to].map(|point| Name::known(&prose::plain(&point.name())));
        let are_letters = names.iter().all(|name| {
            name.as_str().starts_with(char::is_uppercase) && !name.tex().contains(r"\text")
        });
        let text = names.iter().map(Name::as_str).collect::<String>();
        let letter = match are_letters {
            true => {
                let tex = names.iter().map(Name::tex).collect::<String>();
                Letter::named(&text, &format!(r"\overrightarrow{{{tex}}}"), Role::Ray)
            }
            false => {
                let name = self.letters.take("w");
                Letter::vector(&name, Role::Closest)
            }
        };
        self.difference(&letter, to, from)
    }

    pub fn vector(&mut self, letter: &Letter, steps: Vec<Expr>, value: Vector<Real>) -> Known {
        let known = letter.is(value);
        self.line(
            known.term.symbol.clone(),
            steps,
            &Value::Vector(known.value.clone()),
            known.role,
        );
        known
    }

    pub fn difference(&mut self, letter: &Letter, to: &Known, from: &Known) -> Known {
        let (value, mut steps) =
            (&to.value - &from.value, both([&to.term, &from.term], |[to, from]| to - from));
        let formula = steps[0].print(Markup::Text);
        if self.found.get(&formula, &value).is_some() {
            steps.pop();
        }
        let known = self.vector(letter, steps, value);
        self.found.note(formula, &known);
        known
    }

    /// One line for each component, since that is where the slips are made.
    pub fn cross(&mut self, letter: &Letter, a: &Known, b: &Known) -> Known {
        let (value, mut steps) =
            (a.value.cross(&b.value), both([&a.term, &b.term], |[a, b]| a.cross(b)));
        let (known, formula) = (letter.is(value.clone()), steps[0].print(Markup::Text));
        let numbers = steps.pop().map(|numbers| self.styled(numbers));
        if self.recalls(&formula, &value) {
            return self.vector(letter, steps, value);
        }
        self.found.note(formula, &known);
        self.equation(known.term.symbol.clone(), steps.remove(0));
        let exact = !self.rounded_inputs && !numbers.iter().any(Expr::is_rounded);
        if let Some(line) = self.lines.last_mut() {
            line.links[0].exact = true;
            line.links.extend(numbers.map(|expr| super::Link { exact, expr }));
        }
        for (axis, name) in AXES.into_iter().enumerate() {
            let (next, last) = ((axis + 1) % 3, (axis + 2) % 3);
            let symbol = Expr::symbol(
                &format!("{}_{name}", letter.text),
                &if letter.text.chars().count() == 1 {
                    format!("{}_{name}", letter.tex.replace(r"\mathbf", ""))
                } else {
                    format!("{{{}}}_{name}", letter.tex.replace(r"\mathbf", ""))
                },
                letter.role,
            );
            let steps = vec![a.part(next) * b.part(last) - a.part(last) * b.part(next)];
            self.work(symbol, steps, &value[axis].clone().into(), letter.role);
        }
        known
    }

    pub fn dot(&mut self, a: &Known, b: &Known) -> Real {
        let value = a.value.dot(&b.value);
        self.work(
            a.term.symbol.clone().dot(b.term.symbol.clone()),
            vec![a.products(b)],
            &value.clone().into(),
            Role::Ink,
        );
        value
    }

    pub fn length(&mut self, vector: &Known) {
        let square = vector.value.length_squared();
        let steps = vec![vector.root_of_squares(), Expr::number(&square).apply(Function::Root)];
        let length = square.square_root().into();
        self.work(vector.term.symbol.clone().apply(Function::Norm), steps, &length, Role::Closest);
    }

    /// Solves a·t + b = c for t, and gives t as a term.
    pub fn solve(&mut self, name: &str, [a, b, c]: [&Real; 3]) -> (Term, Real) {
        self.equation(Expr::sum([(a, Some(unknown(name))), (b, None)]), Expr::number(c));
        let value = (c - b) / a;
        if *a != 1.into() || !b.is_zero() {
            self.work(unknown(name), Vec::new(), &value.clone().into(), Role::Ink);
        }
        (Term { symbol: unknown(name), numbers: Expr::number(&value) }, value)
    }

    /// Writes two equations a·p + b·q = c, and their one solution.
    pub fn solve_two(&mut self, names: [&str; 2], rows: [[Real; 3]; 2]) -> [(Term, Real); 2] {
        for [a, b, c] in &rows {
            self.equation(
                Expr::sum([(a, Some(unknown(names[0]))), (b, Some(unknown(names[1])))]),
                Expr::number(c),
            );
        }
        let [[a, b, c], [d, e, f]] = &rows;
        let determinant = a * e - b * d;
        self.say(format!("Solve these together for {} and {}.", names[0], names[1]));
        let values = [(names[0], c * e - b * f), (names[1], a * f - c * d)];
        values.map(|(name, above)| {
            let value = above / &determinant;
            self.work(unknown(name), Vec::new(), &value.clone().into(), Role::Ink);
            (Term { symbol: unknown(name), numbers: Expr::number(&value) }, value)
        })
    }
}
