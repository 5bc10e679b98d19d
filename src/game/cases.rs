//! Seeded scenes to test a program with. Every number is exact in f32, so that an edge case is
//! still one there.

use std::{fmt, str::FromStr};

use crate::{
    dice::{Dice, Whole},
    math::{Real, Vector},
    notation::{Entry, VectorEntry},
    scene::{Input, Kind, PlaneInput, PointInput, RayInput, Refusal, Scene, Style, WallInput},
};

/// The most cases in one run.
pub const MOST: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Ray,
    Ball,
    Sweep,
}

/// It prints as `ray-1-17`, which is all that is needed to make the scene again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    pub topic: Topic,
    pub seed: u32,
    pub number: u32,
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let topic = match self.topic {
            Topic::Ray => "ray",
            Topic::Ball => "ball",
            Topic::Sweep => "sweep",
        };
        write!(f, "{topic}-{}-{}", self.seed, self.number)
    }
}

impl FromStr for Case {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (topic, seed, number) = match text.split('-').collect::<Vec<_>>()[..] {
            ["ray", seed, number] => (Topic::Ray, seed, number),
            ["ball", seed, number] => (Topic::Ball, seed, number),
            ["sweep", seed, number] => (Topic::Sweep, seed, number),
            _ => return Err(()),
        };
        Ok(Self { topic, seed: seed.parse().map_err(drop)?, number: number.parse().map_err(drop)? })
    }
}

impl Case {
    /// Its scene, whose title says what kind of case it is.
    pub fn scene(self) -> Scene {
        let dice = &mut Dice(u64::from(self.seed) << 32 | u64::from(self.number));
        let (kind, scene) = match self.topic {
            Topic::Ray => ray_case(self.number, dice),
            Topic::Ball => ball_case(self.number, dice),
            Topic::Sweep => sweep_case(self.number, dice),
        };
        Scene { title: kind.into(), ..scene.expect("a case's numbers are small") }
    }
}

type Made = (&'static str, Result<Scene, Refusal>);

fn exact(vector: Whole) -> Vector<Real> {
    Vector::real(vector.0)
}

fn plane(point: Whole, normal: Whole) -> Input {
    let [point, normal] = [point, normal].map(|vector| VectorEntry::whole(vector.0));
    Input::Plane(PlaneInput::PointNormal { point, normal })
}

fn ray_case(number: u32, dice: &mut Dice) -> Made {
    const KINDS: [&str; 12] = [
        "hit",
        "parallel",
        "pointing away",
        "grazing",
        "from behind",
        "starts on the plane",
        "ends on the plane",
        "falls short",
        "in the plane",
        "head-on",
        "zero vector",
        "hit",
    ];
    let kind = KINDS[(number as usize + KINDS.len() - 1) % KINDS.len()];
    // Normalising a tilted n would drown a grazing v·n in rounding.
    let is_level = kind == "grazing" || dice.pick(&[true, false, false]);
    let n = dice.vector(|n| {
        let parts = n.0.iter().filter(|part| **part != 0).count();
        if is_level {
            parts == 1 && (kind != "grazing" || n.length_squared() == 1)
        } else {
            parts > 1
        }
    });
    let p = if dice.pick(&[true, false, false, false]) {
        Vector([0; 3])
    } else {
        dice.vector(|_| true)
    };
    let along = |dice: &mut Dice| {
        let other = dice
            .vector(|other| other.length_squared() <= 2 && other.cross(&n).length_squared() > 0);
        other.cross(&n)
    };
    let (on, aside) = (exact(p + along(dice)), exact(along(dice)));
    let (into, above) = (exact(dice.vector(|v| v.dot(&n) < 0)), &on + exact(n));
    let at = |k: Real, v: Vector<Real>| (&on - v.scaled(&k), v);
    let within = Real::new(dice.pick(&[1, 2, 3]), 4);
    let (origin, v) = match kind {
        "parallel" => (above, aside),
        "pointing away" => at(-within, -into),
        "grazing" => {
            (above, aside - exact(n).scaled(&Real::new(1, 1 << dice.pick(&[10, 14, 16, 18]))))
        }
        "from behind" => at(within, -into),
        "starts on the plane" => at(0.into(), if dice.pick(&[true, false]) { into } else { -into }),
        "ends on the plane" => at(1.into(), into),
        "falls short" => at(dice.pick(&[2, 3, 5]).into(), into),
        "in the plane" => (on.clone(), aside),
        "head-on" => at(within, -exact(n)),
        "zero vector" => (above, Vector::default()),
        _ => at(within, into),
    };
    let q = p + along(dice) + n.scaled(&dice.pick(&[2, 1, 1, 0, -1, -2]));
    let scene = || {
        let ray = RayInput::new(VectorEntry::spell(&origin)?, VectorEntry::spell(&v)?);
        let inputs =
            [plane(p, n), Input::Point(PointInput::at(VectorEntry::whole(q.0))), Input::Ray(ray)];
        Scene::of(inputs.map(|input| (None, input)))
    };
    (kind, scene())
}

fn ball_case(number: u32, dice: &mut Dice) -> Made {
    const KINDS: [&str; 9] = [
        "bounce",
        "fast",
        "resting",
        "near a corner",
        "settling",
        "into a corner",
        "crease",
        "room",
        "friction",
    ];
    let kind = KINDS[(number as usize + KINDS.len() - 1) % KINDS.len()];
    let (zero, long) = (Vector([0; 3]), dice.pick(&[1, 1, 2]));
    let (floor, side) = ((zero, Vector([0, long, 0])), (zero, Vector([1, 0, 0])));
    let (x, z, height) =
        (dice.pick(&[-3, -2, 2, 3]), dice.pick(&[-1, 0, 2]), dice.pick(&[5, 7, 9]));
    let (radius, mut e) = (dice.pick(&[1, 2, 4]), dice.pick(&[4, 4, 3, 2]));
    // All but the walls are in quarters.
    let (walls, origin, v, gravity, steps) = match kind {
        "bounce" | "friction" => (vec![floor], [0, radius + height, 0], [x, -2, z], 0, 8),
        "fast" => (vec![floor], [0, radius + height, 0], [x, -32, z], 0, 2),
        "resting" => (vec![floor], [0, radius, 0], [x, 0, z], -1, 4),
        "near a corner" => {
            (vec![floor, side], [radius + height, radius + 2, 0], [-16, -16, z], 0, 2)
        }
        "settling" => (vec![floor], [0, radius + height, 0], [x, 0, z], -1, 30),
        "into a corner" => {
            (vec![floor, side], [radius + height, radius + height, 0], [-4, -4, z], 0, 4)
        }
        "crease" => (
            vec![(zero, Vector([4, 3, 0])), (zero, Vector([-4, 3, 0]))],
            [1, 12, 0],
            [0, 0, 1],
            -1,
            12,
        ),
        _ => {
            let far =
                [(Vector([0, 6, 0]), Vector([0, -1, 0])), (Vector([8, 0, 0]), Vector([-1, 0, 0]))];
            ([[floor, side], far].concat(), [4 + height, 12, 0], [5 * x, height, z], 0, 12)
        }
    };
    match kind {
        "crease" => e = 0,
        "settling" => e = 2,
        _ => {}
    }
    let scene = || {
        let quarters =
            |parts: [i64; 3]| VectorEntry::spell(&Vector(parts.map(|part| Real::new(part, 4))));
        let mut ray = RayInput::new(quarters(origin)?, quarters(v)?);
        (ray.restitution, ray.ball.radius) =
            (Entry::spell(Real::new(e, 4))?, Entry::spell(Real::new(radius, 4))?);
        (ray.ball.gravity, ray.ball.steps) = (quarters([0, gravity, 0])?, Entry::whole(steps));
        ray.friction = Entry::spell(Real::new((kind == "friction").into(), 4))?;
        if gravity != 0 {
            ray.ball.rest_speed = Entry::spell(Real::new(19, 64))?;
        }
        let inputs =
            walls.iter().map(|(point, normal)| plane(*point, *normal)).chain([Input::Ray(ray)]);
        let mut scene = Scene::of(inputs.map(|input| (None, input)))?;
        scene
            .objects
            .iter_mut()
            .for_each(|object| object.wall.one_sided = object.kind() == Some(Kind::Plane));
        Ok(scene)
    };
    (kind, scene())
}

/// A ball against one triangle, which is solid from both sides.
fn sweep_case(number: u32, dice: &mut Dice) -> Made {
    const KINDS: [&str; 11] = [
        "face",
        "edge",
        "corner",
        "past an edge",
        "from behind",
        "edge, side on",
        "past a corner",
        "falls short",
        "touching, moving in",
        "touching, moving away",
        "along the face",
    ];
    let kind = KINDS[(number as usize + KINDS.len() - 1) % KINDS.len()];
    // The triangle has its right angle at the origin, and its legs along x and z. With r = 15, the
    // centre touches at whole coordinates: 15 is the length of (9, 12) and of (5, 10, 10).
    let (legs, inside, slant) = (
        [dice.pick(&[60, 80]), dice.pick(&[60, 100])],
        dice.pick(&[10, 15, 20]),
        dice.pick(&[-4, 0, 4, 8]),
    );
    let (down, (near, high)) = (dice.pick(&[-24, -40, -64]), dice.pick(&[(9, 12), (12, 9)]));
    let (at, v) = match kind {
        "edge" => ([inside, high, -near], [slant, down, 0]),
        "corner" => (dice.pick(&[[-5, 10, -10], [-10, 5, -10], [-10, 10, -5]]), [0, down, slant]),
        "past an edge" => ([inside, 0, -16], [slant, down, 0]),
        "past a corner" => ([-11, 0, -11], [0, down, 0]),
        "from behind" => ([inside, -15, 20], [slant, -down, 4]),
        "edge, side on" => ([inside, high, -near], [slant, 0, -down]),
        "touching, moving away" => ([inside, 15, 20], [slant, -down, 4]),
        "along the face" => ([inside, 16, 20], [down, 0, slant]),
        _ => ([inside, 15, 20], [slant, down, 4]),
    };
    let quarters = match kind {
        "falls short" => 5,
        "touching, moving in" | "touching, moving away" => 0,
        _ => dice.pick(&[1, 2, 3]),
    };
    let origin = [0, 1, 2].map(|axis| at[axis] - v[axis] * quarters / 4);
    // Turning the axes and moving the whole keeps every number exact.
    let (turn, offset) = (dice.pick(&[0, 1, 2]), dice.vector(|_| true));
    let placed = |own: [i64; 3], times: i64| {
        VectorEntry::spell(&Vector(
            [0, 1, 2].map(|axis| Real::new(own[(axis + turn) % 3] + times * offset[axis], 16)),
        ))
    };
    let scene = || {
        let corners =
            vec![placed([0; 3], 16)?, placed([0, 0, legs[1]], 16)?, placed([legs[0], 0, 0], 16)?];
        let mut ray = RayInput::new(placed(origin, 16)?, placed(v, 0)?);
        ray.ball.radius = Entry::spell(Real::new(15, 16))?;
        let mut scene = Scene::default();
        scene.add_wall(
            None,
            WallInput { bounded: true, ..WallInput::default() },
            Input::Plane(PlaneInput::Vertices(corners)),
        )?;
        scene.add(None, Input::Ray(ray))?;
        Ok(Scene { style: Style::Games, ..scene })
    };
    (kind, scene())
}
