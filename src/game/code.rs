//! A scene as guarded functions, with a program that calls them. The programs themselves are in `assets/programs`.

use glam::DVec3;

use crate::{
    math::{Real, Vector},
    notation::VectorEntry,
    scene::{PointInput, floats::direction},
    solution::{Answers, Solution, SolvedPlane, level::Barrier, trajectory::Trajectory},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// With glam.
    Rust,
    /// Plain C++17.
    Cpp,
}

/// A compiler takes minutes over a longer list.
const MOST_WALLS: usize = 2000;

/// Only numbers are put into the program, never the user's text.
pub fn program(language: Language, answers: &Answers) -> Result<String, &'static str> {
    let written = match (&answers.trajectory, answers.solution()) {
        (Some(trajectory), _) if trajectory.level.wall_count() > MOST_WALLS => {
            return Err("--code writes out every wall, and is limited to 2,000 of them");
        }
        (Some(trajectory), _) if !trajectory.level.is_empty() => language.ball(trajectory),
        (_, Some(solution)) if solution.query.is_some() || solution.ray.is_some() => {
            language.one_plane(solution)
        }
        // A lone plane is shown at work on the origin.
        (_, Some(solution)) => {
            let query = SolvedPlane::of(solution.plane.clone(), None)
                .query(&PointInput::at(VectorEntry::whole([0; 3])), false);
            language.one_plane(&Solution { query: Some(query), ..solution.clone() })
        }
        _ => return Err("--code needs a plane"),
    };
    written.ok_or("a number in this scene lies beyond f64")
}

fn number(value: &Real) -> Option<String> {
    Some(value.to_f64()).filter(|value| value.is_finite()).map(|value| format!("{value:?}"))
}

/// Keeps the lines between `@if NAME` and `@end` for the names that are wanted, and after `@if !NAME` for the others.
fn filled(template: &str, wanted: &[(&str, bool)], holes: &[(&str, &str)]) -> String {
    let (mut program, mut open) = (String::new(), Vec::new());
    for line in template.lines() {
        match line.strip_prefix("@if ") {
            Some(name) => {
                open.push(wanted.contains(&(name.trim_start_matches('!'), !name.starts_with('!'))))
            }
            None if line == "@end" => drop(open.pop()),
            None if open.contains(&false) => {}
            None => program += &format!("{line}\n"),
        }
    }
    let vector =
        include_str!("../../assets/programs/vector.cpp.in").lines().collect::<Vec<_>>().join("\n");
    holes.iter().fold(program.replace("@VECTOR@", &vector), |program, (hole, text)| {
        program.replace(hole, text)
    })
}

impl Language {
    fn floats(self, vector: DVec3) -> Option<String> {
        let DVec3 { x, y, z } = Some(vector).filter(|vector| vector.is_finite())?;
        Some(match self {
            Self::Rust => format!("DVec3::new({x:?}, {y:?}, {z:?})"),
            Self::Cpp => format!("Vec3{{{x:?}, {y:?}, {z:?}}}"),
        })
    }

    fn vector(self, vector: &Vector<Real>) -> Option<String> {
        self.floats(vector.to_f64().into())
    }

    fn vectors(self, vectors: &[Vector<Real>]) -> Option<String> {
        Some(
            vectors
                .iter()
                .map(|vector| self.vector(vector))
                .collect::<Option<Vec<_>>>()?
                .join(", "),
        )
    }

    fn binding(self, name: &str, value: &str) -> String {
        format!("{} {name} = {value};", if self == Self::Rust { "let" } else { "const auto" })
    }

    fn list(self, items: &str) -> String {
        if self == Self::Rust { format!("vec![{items}]") } else { format!("{{{items}}}") }
    }

    fn record(self, name: &str, fields: Vec<(&str, String)>) -> String {
        let field =
            |(name, value)| if self == Self::Rust { format!("{name}: {value}") } else { value };
        format!("{name} {{ {} }}", fields.into_iter().map(field).collect::<Vec<_>>().join(", "))
    }

    fn one_plane(self, solution: &Solution) -> Option<String> {
        let mut values = vec![
            ("p", self.vector(solution.plane.point())?),
            ("n", self.vector(solution.plane.normal())?),
        ];
        if let Some(query) = &solution.query {
            values.push(("q", self.vector(&query.point)?));
        }
        if let Some(answer) = &solution.ray {
            values.extend([
                ("v0", self.vector(&answer.ray.origin)?),
                ("v", self.vector(&answer.ray.vector)?),
                ("restitution", number(&answer.surface.restitution)?),
                ("friction", number(&answer.surface.friction)?),
            ]);
        }
        let scene: Vec<_> = values.iter().map(|(name, value)| self.binding(name, value)).collect();
        let vertices =
            self.vectors(solution.polygon.as_ref().map_or(&[], |polygon| polygon.vertices()))?;
        let template = match self {
            Self::Rust => include_str!("../../assets/programs/scene.rs.in"),
            Self::Cpp => include_str!("../../assets/programs/scene.cpp.in"),
        };
        let wanted = [
            ("query", solution.query.is_some()),
            ("ray", solution.ray.is_some()),
            ("polygon", solution.polygon.is_some()),
        ];
        Some(filled(
            template,
            &wanted,
            &[("@VERTICES@", &vertices), ("@SCENE@", &scene.join("\n    "))],
        ))
    }

    fn ball(self, trajectory: &Trajectory) -> Option<String> {
        let (level, ball) = (&trajectory.level, &trajectory.level.ball);
        let barriers: Vec<_> =
            (0..level.wall_count()).map(|wall| level.barrier(wall).into_owned()).collect();
        let has_dt = ball.dt != 1.into();
        let is_bounded = barriers.iter().any(|barrier| barrier.polygon.is_some());
        let wall = |barrier: &Barrier<Real>| {
            let mut fields = vec![
                ("point", self.vector(barrier.plane.point())?),
                ("normal", self.floats(direction(barrier.plane.normal()))?),
                ("one_sided", barrier.is_one_sided.to_string()),
                ("restitution", number(&barrier.surface.restitution)?),
                ("friction", number(&barrier.surface.friction)?),
            ];
            if level.moves() {
                fields.push(("velocity", self.vector(&barrier.velocity)?));
            }
            let vertices =
                self.vectors(barrier.polygon.as_ref().map_or(&[], |polygon| polygon.vertices()))?;
            fields.extend(is_bounded.then(|| ("vertices", self.list(&vertices))));
            Some(format!("\n        {},", self.record("Wall", fields)))
        };
        let walls = self.list(&(barriers.iter().map(wall).collect::<Option<String>>()? + "\n    "));
        let mut fields = vec![
            ("position", self.vector(&ball.position)?),
            ("velocity", self.vector(&ball.velocity)?),
            ("radius", number(&ball.radius)?),
            ("gravity", self.vector(&ball.gravity)?),
            ("rest_speed", number(&ball.rest_speed)?),
            ("sides", self.list("")),
        ];
        fields.extend(level.moves().then(|| ("time", "0.0".into())));
        let start = self.record("Ball", fields);
        let mut steps = self.binding("steps", &level.steps.to_string());
        if has_dt {
            steps += &format!("\n    {}", self.binding("dt", &number(&ball.dt)?));
        }
        let (template, scene) = match self {
            Self::Rust => (
                include_str!("../../assets/programs/ball.rs.in"),
                format!("let walls = {walls};\n    let mut ball = {start};\n    {steps}"),
            ),
            Self::Cpp => (
                include_str!("../../assets/programs/ball.cpp.in"),
                format!(
                    "const std::vector<Wall> walls = {walls};\n    auto ball = {start};\n    {steps}"
                ),
            ),
        };
        let places = trajectory
            .path
            .positions
            .iter()
            .chain(barriers.iter().map(|barrier| barrier.plane.point()));
        let size = places
            .flat_map(Vector::to_f64)
            .fold(f64::MIN_POSITIVE, |size, part| size.max(part.abs()));
        let slack = format!("1e{}", size.log10().clamp(-290.0, 300.0).ceil() - 12.0);
        let wanted = [
            ("bounded", is_bounded),
            ("rim", is_bounded && !ball.radius.is_zero()),
            ("corner", barriers.len() > 1),
            ("seams", is_bounded && !ball.radius.is_zero() && barriers.len() > 1),
            ("moving", level.moves()),
        ];
        let parameter = if self == Self::Rust { ", dt: f64" } else { ", double dt" };
        let [parameter, argument, times] =
            if has_dt { [parameter, ", dt", "dt * "] } else { [""; 3] };
        let holes = [
            ("@SLACK@", &*slack),
            ("@SCENE@", &scene),
            ("@DT_PARAMETER@", parameter),
            ("@DT_ARGUMENT@", argument),
            ("@DT_TIMES@", times),
            ("@SPAN@", if has_dt { "dt" } else { "1.0" }),
        ];
        Some(filled(template, &wanted, &holes))
    }
}
