//! An object itself. Its working leads from the form that it was given in to the form that other working uses.

use crate::{
    questions::{Asked, Mistake, Rules},
    scene::{Input, LineInput, PlaneInput, floats::position},
    style::palette::Role,
    working::{Face, Letter, Sheet},
};

pub const RULES: Rules = Rules {
    key: "equation",
    fields: &["equation"],
    name: "equation",
    heading: |asked| Some(asked.say("Equation of {0}")),
    role: Role::Plane,
    value: |asked| Some(asked.operands.first()?.shape.value.clone()),
    work,
    mistakes,
    ..Rules::PLAIN
};

pub fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let own = asked.operands.first().filter(|own| own.shape.is_given)?;
    let (point, first, second) = match own.shape.input.as_ref()? {
        Input::Plane(PlaneInput::Vertices(vertices)) => {
            let [a, b, c] = [0, 1, 2].map(|at| {
                Letter::point(&asked.letters.vertex(at), Role::Plane).is(vertices[at].value())
            });
            (!(&b.value - &a.value).cross(&(&c.value - &a.value)).is_zero()).then_some(())?;
            sheet.say("Two directions in the plane are");
            let [u, v] = [("u", &b), ("v", &c)]
                .map(|(letter, to)| sheet.difference(&sheet.bold(letter, Role::Ray), to, &a));
            (a, u, v)
        }
        Input::Plane(PlaneInput::Equation(equation)) => {
            let [point, u, v] = equation.spanning()?;
            let [point, u, v] = [("a", point), ("u", u), ("v", v)]
                .map(|(letter, vector)| sheet.bold(letter, Role::Ray).is(vector.value()));
            sheet.say("Its normal is perpendicular to the two directions of its equation.");
            (point, u, v)
        }
        Input::Line(LineInput::Equation(equation)) => {
            let [first, second] = &equation.planes()?;
            let [first, second] = [("n₁", first), ("n₂", second)].map(|(letter, plane)| Face {
                name: own.name.clone(),
                normal: sheet.bold(letter, Role::Normal).is(plane.normal().clone()),
                constant: plane.constant().clone(),
            });
            sheet.say(asked.say("Each equation of {0} is a plane."));
            let line = sheet.common_line(&first, &second, &equation.point.value());
            sheet.state_line(&line.point, &line.along);
            return Some(());
        }
        _ => return None,
    };
    let normal = sheet.cross(&sheet.across(), &first, &second);
    sheet.state_plane(&point, &normal);
    Some(())
}

pub fn mistakes(asked: &Asked) -> Option<Vec<Mistake>> {
    let through = match asked
        .operands
        .iter()
        .find_map(|own| own.shape.input.as_ref().filter(|_| own.shape.plane.is_some()))?
    {
        Input::Plane(PlaneInput::Vertices(vertices)) => &vertices[..],
        Input::Plane(PlaneInput::Equation(equation)) => {
            equation.spanning().map_or(&[][..], |vectors| &vectors[..1])
        }
        _ => &[],
    };
    Some(Mistake::of_plane(&asked.value, through.iter().map(|point| position(&point.value()))))
}
