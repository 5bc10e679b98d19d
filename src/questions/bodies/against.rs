//! A sphere against something else. Every case compares a distance from the centre with the radius.

use std::cmp::Ordering;

use super::{
    name_at,
    round::{centre_letter, centre_name, radius_name, state, term},
};
use crate::{
    math::{Real, Sphere, SphereRelation, Vector},
    notation::{Name, forms},
    questions::{Asked, Claim, Mark, Mistake, Operand, segments, shared},
    scene::floats::position,
    style::palette::Role,
    value::Value,
    working::{Expr, Face, Function, Known, Letter, Markup, Sheet, Stated, Term, both},
};

type Point = Vector<Real>;

pub struct Against<'a> {
    asked: &'a Asked,
    /// The sphere's operand, and then the other.
    operands: [&'a Operand; 2],
    pub sphere: &'a Sphere<Real>,
    /// The other's point that is nearest to the centre. Of a second sphere, it is the centre.
    near: Point,
}

impl<'a> Against<'a> {
    pub fn of(asked: &'a Asked) -> Option<Self> {
        let shapes: Vec<_> =
            asked.operands.iter().filter(|operand| operand.size().is_none()).collect();
        let [first, second] = shapes[..] else { return None };
        let operands =
            if let Value::Sphere(_) = **first { [first, second] } else { [second, first] };
        let Value::Sphere(sphere) = &**operands[0] else { return None };
        let near = match &**operands[1] {
            Value::Sphere(other) => other.centre().clone(),
            other => segments::nearest(&Value::Point(sphere.centre().clone()), other)?[1].clone(),
        };
        Some(Self { asked, operands, sphere, near })
    }

    fn other(&self) -> &'a Value {
        self.operands[1]
    }

    /// From the centre.
    pub fn distance(&self) -> Real {
        (&self.near - self.sphere.centre()).length()
    }

    /// The other's corner that is furthest from the centre, if it has corners.
    fn far(&self) -> Option<&Point> {
        self.other().corners().iter().max_by_key(|corner| self.sphere.power(corner))
    }

    /// The numbers of which one is zero where they touch.
    pub fn clearances(&self) -> Vec<Real> {
        match self.other().round() {
            Some(other) => self.sphere.clearance(other)[..1].into(),
            None => [&self.near]
                .into_iter()
                .chain(self.far())
                .map(|point| self.sphere.power(point))
                .collect(),
        }
    }

    pub fn is_close_call(&self) -> bool {
        let square = self.sphere.radius_squared().to_f64() + position(&self.near).length_squared();
        let size = self
            .other()
            .round()
            .map_or(square, |other| (square + other.radius_squared().to_f64()).powi(2));
        self.clearances().iter().any(|number| number.to_f64().abs() <= 1e-13 * size)
    }

    pub fn relation(&self) -> SphereRelation {
        if let Some(other) = self.other().round() {
            return self.sphere.relation_to_sphere(other);
        }
        match self.clearances().iter().map(Real::sign).collect::<Vec<_>>()[..] {
            [Ordering::Greater, ..] => SphereRelation::Apart,
            [Ordering::Equal, ..] | [_, Ordering::Equal] => SphereRelation::Touching,
            [_, Ordering::Less] => SphereRelation::Inside,
            _ => SphereRelation::Crossing,
        }
    }

    /// Where they share no point: the way from the centre towards the other, and how far along it
    /// the sphere and the other are.
    fn reaches(&self) -> Option<(Point, [Real; 2])> {
        let (radius, centre) = (self.sphere.radius(), self.sphere.centre());
        let (way, other) = match (self.relation(), self.other().round().map(Sphere::radius)) {
            (SphereRelation::Apart, other) => (&self.near - centre, -other.unwrap_or_default()),
            (SphereRelation::Inside, Some(other)) if other < radius => (&self.near - centre, other),
            (SphereRelation::Inside, Some(other)) => {
                return Some((centre - &self.near, [radius, other - self.distance()]));
            }
            (SphereRelation::Inside, None) => (self.far()? - centre, 0.into()),
            _ => return None,
        };
        let reach = way.length() + other;
        Some((way, [radius, reach]))
    }

    /// The least distance from its surface.
    pub fn gap(&self) -> Real {
        self.reaches().map_or_else(Real::default, |(_, [own, other])| (own - other).abs())
    }

    /// The ends of that gap, in the order of the operands. `None` if it has none, or could run any way.
    pub fn ends(&self) -> Option<[Point; 2]> {
        let (way, mut reaches) = self.reaches().filter(|(way, _)| !way.is_zero())?;
        if !std::ptr::eq(self.operands[0], &self.asked.operands[0]) {
            reaches.reverse();
        }
        Some(reaches.map(|reach| self.sphere.centre() + way.scaled(&(reach / way.length()))))
    }

    fn distance_name(&self) -> Name {
        self.asked.letters.get("D")
    }

    /// Works the distance from the centre, and gives the centre, the radius and the other as they were stated.
    fn measure(&self, sheet: &mut Sheet) -> Option<(Known, Term, Option<Stated>)> {
        let (asked, [round, other]) = (self.asked, self.operands);
        let (centre, radius) =
            state(sheet, asked, round, if other.round().is_some() { "₁" } else { "" })?;
        let (name, symbol) = (self.distance_name(), term(&self.distance_name(), &0.into()).symbol);
        let second = state(sheet, asked, other, "₂");
        let stated = sheet.state(asked).pop().filter(|_| !matches!(**other, Value::Segment(_)));
        let end = match (&stated, second) {
            (_, Some((second, _))) => {
                sheet.say(format!("Find the distance {name} between the centres."));
                second
            }
            (Some(stated), _) => {
                sheet.say(format!("Find the distance {name} from the centre to {}.", other.name));
                if let Stated::Plane(plane) = stated {
                    sheet.distance_to_plane(symbol, &centre, plane);
                    return Some((centre, radius, Some(stated.clone())));
                }
                sheet.foot(&centre, stated, &Letter::point(&self.foot_name(), Role::Closest))
            }
            _ => {
                sheet.say(format!(
                    "Find the distance {name} from the centre to the nearest point of {}.",
                    other.name
                ));
                sheet.vector(
                    &Letter::point(&self.foot_name(), Role::Closest),
                    Vec::new(),
                    self.near.clone(),
                )
            }
        };
        let way = sheet.joining(&centre, &end);
        let steps = vec![way.term.symbol.clone().apply(Function::Norm), way.root_of_squares()];
        sheet.line(symbol, steps, &self.distance().into(), Role::Closest);
        Some((centre, radius, stated))
    }

    fn foot_name(&self) -> Name {
        name_at(self.asked, &self.near).unwrap_or_else(|| self.asked.letters.get("R"))
    }

    /// The same, and then says how they lie.
    pub fn compare(&self, sheet: &mut Sheet) -> Option<(Known, Term, Option<Stated>)> {
        let (centre, radius, stated) = self.measure(sheet)?;
        let (distance, [own, other]) =
            (self.distance(), self.operands.map(|operand| &operand.name));
        let letter = radius.symbol.print(Markup::Text);
        let mut limits = vec![self.sphere.radius()];
        if let Some(second) = self.other().round().map(Sphere::radius) {
            let terms = [
                &radius,
                &term(
                    &self.asked.letters.get(&format!("{}₂", radius_name(self.asked, self.other()))),
                    &second,
                ),
            ];
            limits = vec![&limits[0] + &second, (&limits[0] - &second).abs()];
            let formulas =
                [both(terms, |[a, b]| a + b), both(terms, |[a, b]| (a - b).apply(Function::Abs))];
            for (mut steps, limit) in formulas.into_iter().zip(&limits) {
                sheet.work(steps.remove(0), steps, &limit.clone().into(), Role::Closest);
            }
        }
        if distance.varies() || limits[0].varies() {
            for (lead, limit) in ["They touch where", "or where"].into_iter().zip(&limits) {
                sheet.say(lead);
                sheet.equation(Expr::number(&distance), Expr::number(limit));
            }
            return Some((centre, radius, stated));
        }
        let name = self.distance_name();
        sheet.conclude(match (self.relation(), self.other()) {
            (SphereRelation::Same, _) => "They have one centre and one radius, so they are one sphere.".into(),
            (SphereRelation::Apart, Value::Sphere(_)) => format!("{name} is more than the sum of the radii, so they are apart."),
            (SphereRelation::Inside, Value::Sphere(_)) => format!("{name} is less than the difference of the radii, so one is inside the other."),
            (SphereRelation::Touching, Value::Sphere(_)) if distance == limits[0] => format!("{name} is the sum of the radii, so they touch from outside."),
            (SphereRelation::Touching, Value::Sphere(_)) => format!("{name} is the difference of the radii, so one touches the other from inside."),
            (_, Value::Sphere(_)) => format!("{name} is between the difference and the sum of the radii, so they meet in a circle."),
            (SphereRelation::Apart, Value::Point(_)) => format!("{name} is more than {letter}, so {other} is outside {own}."),
            (SphereRelation::Touching, Value::Point(_)) => format!("{name} equals {letter}, so {other} is on {own}."),
            (_, Value::Point(_)) => format!("{name} is less than {letter}, so {other} is inside {own}, and not on it."),
            (SphereRelation::Apart, _) => format!("{name} is more than {letter}, so {other} misses {own}."),
            (SphereRelation::Touching, _) if distance == limits[0] => format!("{name} equals {letter}, so {other} touches {own} at one point."),
            (SphereRelation::Touching, _) => format!("{name} is less than {letter}, and the furthest corner of {other} is on {own}, so it touches from inside."),
            (SphereRelation::Inside, _) => format!("Even the furthest corner of {other} is nearer than {letter}, so it is inside {own}."),
            (_, Value::Plane(_)) => format!("{name} is less than {letter}, so {other} cuts {own} in a circle."),
            (_, Value::Line(_)) => format!("{name} is less than {letter}, so {other} passes through {own} at two points."),
            _ => format!("{name} is less than {letter}, and {other} reaches outside, so it crosses {own}."),
        });
        Some((centre, radius, stated))
    }

    pub fn work_gap(&self, sheet: &mut Sheet) -> Option<()> {
        let (_, radius, _) = self.compare(sheet)?;
        let (asked, distance) = (self.asked, term(&self.distance_name(), &self.distance()));
        sheet.go_on();
        let steps = match (self.relation(), self.other()) {
            (SphereRelation::Apart | SphereRelation::Inside, Value::Point(_))
            | (SphereRelation::Apart, Value::Line(_) | Value::Plane(_)) => {
                both([&distance, &radius], |[distance, radius]| {
                    (distance - radius).apply(Function::Abs)
                })
            }
            _ => Vec::new(),
        };
        sheet.say("The least distance from its surface is");
        sheet.line(asked.measure("Gap"), steps, &self.gap().into(), Role::Closest);
        Some(())
    }

    pub fn work_meet(&self, sheet: &mut Sheet) -> Option<()> {
        let (asked, [round, other]) = (self.asked, self.operands);
        if let Value::Line(_) | Value::Segment(_) = self.other() {
            let (centre, _) = state(sheet, asked, round, "")?;
            let Stated::Line(line) = sheet.state(asked).pop()? else { return None };
            let chord = self.common();
            let named: Vec<_> =
                chord.corners().iter().cloned().zip(self.names_of(&chord)).collect();
            sheet.pierce_sphere(&line, (&centre, self.sphere.radius_squared()), &named);
            return Some(());
        }
        let (centre, radius, stated) = self.compare(sheet)?;
        (asked.value.point().is_some() || matches!(asked.value, Value::Circle(_))).then_some(())?;
        let (plane, mut distance) = (stated, term(&self.distance_name(), &self.distance()));
        let plane = match (plane, self.other()) {
            (Some(plane @ Stated::Plane(_)), _) => plane,
            (_, Value::Sphere(second)) => {
                let plane = forms::tidy_plane(&self.sphere.radical_plane(second)?);
                let equation = Value::Plane(plane.clone()).printed(sheet.notation()).text();
                sheet.go_on();
                sheet.say(format!("Take the equation of {} from that of {}. The squares cancel, and leave the plane {equation}, with the normal {}.", other.name, round.name, sheet.across()));
                Stated::Plane(Face {
                    name: Name::known("that plane"),
                    normal: sheet.across().is(plane.normal().clone()),
                    constant: plane.constant().clone(),
                })
            }
            _ => return Some(()),
        };
        sheet.go_on();
        let Value::Circle(circle) = &asked.value else {
            sheet.say("That point is the foot of the perpendicular from the centre.");
            sheet.foot(&centre, &plane, &asked.result());
            return Some(());
        };
        sheet.say("The circle's centre is the foot of the perpendicular from the sphere's.");
        let foot = sheet.foot(
            &centre,
            &plane,
            &Letter::point(&self.circle_centre_name()?, Role::Reflected),
        );
        if let Value::Sphere(_) = self.other() {
            let way = sheet.joining(&centre, &foot);
            distance = way.term.norm(&way.value);
        }
        sheet.say("Its radius is the third side of a right triangle.");
        let steps = both([&radius, &distance], |[radius, distance]| {
            (radius.apply(Function::Power(2)) - distance.apply(Function::Power(2)))
                .apply(Function::Root)
        });
        sheet.line(
            term(&radius_name(asked, &asked.value), &0.into()).symbol,
            steps,
            &circle.radius().into(),
            Role::Reflected,
        );
        Some(())
    }

    /// All that they share, though the question may have picked one point of it.
    fn common(&self) -> Value {
        shared::of(self.other(), self.operands[0]).unwrap_or(Value::nothing(""))
    }

    fn names_of(&self, points: &Value) -> Vec<Name> {
        let mut names = super::names(self.asked, points);
        let own = points.corners().iter().position(|point| Some(point) == self.asked.value.point());
        own.into_iter().for_each(|place| names[place] = self.asked.result_name());
        names
    }

    fn circle_centre_name(&self) -> Option<Name> {
        Some(centre_name(self.asked, self.asked.value.round()?, centre_letter(&self.asked.value)))
    }

    /// The distance and the radius, and with a circle the right triangle that they make.
    pub fn marks(&self) -> Vec<Mark> {
        let (asked, centre) = (self.asked, self.sphere.centre());
        let is_pair = self.other().round().is_some();
        let mut marks = vec![Mark::Named(
            position(centre),
            centre_name(asked, self.sphere, if is_pair { "M₁" } else { "M" }),
        )];
        if let Some(second) = self.other().round() {
            marks.push(Mark::Named(position(&self.near), centre_name(asked, second, "M₂")));
        }
        let name = asked.letters.get(if is_pair { "r₁" } else { "r" });
        let spoke = |to: &Value| {
            Mark::Spoke(position(centre), to.clone().into(), name.clone(), self.sphere.radius())
        };
        match (&asked.value, self.other()) {
            (_, Value::Line(_) | Value::Segment(_)) if !asked.value.corners().is_empty() => {
                marks.extend(
                    asked
                        .value
                        .corners()
                        .iter()
                        .zip(self.names_of(&asked.value))
                        .map(|(at, name)| Mark::Named(position(at), name)),
                );
                return marks;
            }
            (round @ Value::Circle(circle), _) => marks.extend(
                [
                    spoke(round),
                    Mark::Spoke(
                        position(circle.centre()),
                        round.clone().into(),
                        radius_name(asked, round),
                        circle.radius(),
                    ),
                ]
                .into_iter()
                .chain(
                    self.circle_centre_name()
                        .map(|name| Mark::Named(position(circle.centre()), name)),
                ),
            ),
            _ if self.relation() == SphereRelation::Touching => {
                marks.extend((!is_pair).then(|| Mark::Spot(position(&self.near))))
            }
            _ => {
                let circle = Some(self.common())
                    .filter(|_| matches!(self.other(), Value::Plane(_) | Value::Sphere(_)));
                marks.extend(
                    circle
                        .filter(|circle| circle.carrier().is_some())
                        .map(|circle| Mark::Body(circle.into())),
                );
                marks.push(spoke(self.operands[0]))
            }
        }
        if is_pair && asked.value.is_body() {
            marks.push(Mark::guide([centre, &self.near]));
        } else {
            marks.push(Mark::Ruler(
                [centre, &self.near].map(position),
                self.distance_name(),
                self.distance(),
            ));
            marks.extend(Mark::upright(&self.near, centre, self.other()));
        }
        marks
    }

    pub fn relation_mistakes(&self) -> Option<Vec<Mistake>> {
        let with_square =
            Sphere::around(self.sphere.centre().clone(), self.sphere.radius_squared().squared());
        let diagnosis = "That is what comes of comparing the distance with r². Compare it with r.";
        Some(vec![Mistake::slip(
            diagnosis,
            Claim::Word(with_square.relation(&self.other().flat()?).name()),
        )])
    }
}
