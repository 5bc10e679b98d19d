//! A ball among walls: cases worked by hand, and what must hold in any room.

use planelab::math::{
    Ball, Path, PathStatus, Plane, Polygon, Rational, Ray, Scalar, Surface, Vector, Wall,
};
use proptest::{prelude::*, test_runner::RngSeed};

fn number<T: Scalar>(text: &str) -> T {
    T::from_exact(&text.parse().unwrap())
}

fn vector<T: Scalar>(text: &str) -> Vector<T> {
    let numbers: Vec<T> = text.split(' ').map(number).collect();
    Vector(numbers.try_into().unwrap())
}

/// The two-sided wall n·X = d, with a restitution.
fn wall<T: Scalar>(normal: &str, d: &str, e: &str) -> Wall<T> {
    let plane = Plane::from_coefficients(vector(normal), number(d)).unwrap();
    Wall::plane(plane).with_surface(Surface::new(number(e), number("0")))
}

fn polygon<T: Scalar>(vertices: &str) -> Wall<T> {
    Wall::polygon(Polygon::new(vertices.split(", ").map(vector::<T>)).unwrap())
}

/// From its position, velocity, gravity, radius and rest speed.
fn ball<T: Scalar>([position, velocity, gravity, radius, rest_speed]: [&str; 5]) -> Ball<T> {
    let mut ball = Ball::new(vector(position), vector(velocity));
    (ball.gravity, ball.radius, ball.rest_speed) =
        (vector(gravity), number(radius), number(rest_speed));
    ball
}

fn gap<T: Scalar, U: Scalar>(a: &Vector<T>, b: &Vector<U>) -> f64 {
    (Vector(a.to_f64()) - Vector(b.to_f64())).length_squared().sqrt()
}

fn worked_cases<T: Scalar>(tolerance: f64) {
    let (none, tile) = ("0 0 0", "0 0 0, 0 0 2, 2 0 2, 2 0 0");
    let floor = |e| wall::<T>("0 3 0", "0", e);
    let crease = |e| vec![wall("1 1 0", "0", e).one_sided(), wall("-1 1 0", "0", e).one_sided()];
    let notch = polygon("-9 0 -9, -9 0 9, -3 0 9, -3 0 -5, 3 0 -5, 3 0 9, 9 0 9, 9 0 -9");
    #[rustfmt::skip]
    let cases = [
        ("a radius", vec![floor("1")], ["0 3 0", "1 -4 0", none, "1", "0"], 1, "1 3 0", "1 4 0"),
        ("k = 1 bounces", vec![floor("1/2")], ["0 2 0", "0 -2 0", none, "0", "0"], 1, none, "0 1 0"),
        ("resting", vec![floor("0").one_sided()], [none, "1 0 0", "0 -1 0", "0", "0"], 9, "9 0 0", "1 0 0"),
        ("a rest speed", vec![floor("1")], ["0 1 0", "0 -2 0", none, "0", "2"], 3, none, none),
        ("first move picks the side", vec![floor("1")], [none, "0 -1 0", none, "1", "0"], 2, "0 -2 0", "0 -1 0"),
        ("from below", vec![floor("1")], ["0 -1 0", "0 3 0", none, "0", "0"], 1, "0 -2 0", "0 -3 0"),
        // v is 3, 1, -1, -3, so the heights are 1, 2, 1, and a bounce at k = 1/3.
        ("up through, then held", vec![floor("1").one_sided()], ["0 -2 0", "0 5 0", "0 -2 0", "0", "0"], 4, "0 2 0", "0 3 0"),
        ("along a crease", crease("0"), ["0 1 0", "0 -2 1", none, "0", "0"], 2, "0 0 2", "0 0 1"),
        ("back out of a crease", crease("1"), ["0 1 0", "0 -2 1", none, "0", "0"], 1, "0 1 1", "0 2 1"),
        ("the least e of those that push", vec![floor("1/2"), wall("1 0 0", "0", "1")], ["1 1 0", "-2 -2 0", none, "0", "0"], 1, "1/2 1/2 0", "1 1 0"),
        ("a wall that only touches", vec![floor("0").one_sided(), wall("1 0 0", "0", "1")], ["1 0 0", "-2 0 0", none, "0", "0"], 1, "1 0 0", "2 0 0"),
        ("beside a tile", vec![polygon(tile)], ["3 1 1", "0 -2 0", none, "1/2", "0"], 1, "3 -1 1", "0 -2 0"),
        ("a point on its edge", vec![polygon(tile)], ["2 1 1", "0 -2 0", none, "0", "0"], 1, "2 1 1", "0 2 0"),
        // At k = 1/2, n = (3, 4, 0) and v′ = v + 2·(200/25)·n.
        ("its edge", vec![polygon(tile)], ["5 29 1", "0 -50 0", none, "5", "0"], 1, "29 11 1", "48 14 0"),
        // At k = 1/2, n = (1, 2, 2) and v′ = v + 2·(36/9)·n.
        ("its corner", vec![polygon(tile)], ["3 11 4", "0 -18 0", none, "3", "0"], 1, "7 1 12", "8 -2 16"),
        ("its rim, side on", vec![polygon(tile)], ["5 0 1", "-4 0 0", none, "1", "0"], 1, "5 0 1", "4 0 0"),
        ("under a one-sided tile", vec![polygon(tile).one_sided()], ["5 -1/2 1", "-4 0 0", none, "1", "0"], 1, "1 -1/2 1", "-4 0 0"),
        ("over a seam", vec![polygon(tile), polygon("2 0 0, 2 0 2, 4 0 2, 4 0 0")], ["1/10 3/10 1", "7/10 0 0", none, "3/10", "0"], 5, "18/5 3/10 1", "7/10 0 0"),
        ("sunk, over a seam", vec![polygon(tile), polygon("2 0 0, 2 0 2, 4 0 2, 4 0 0")], ["1/2 49/100 1", "1/2 0 0", "0 -1/8 0", "1/2", "1"], 6, "7/2 49/100 1", "1/2 0 0"),
        // They meet at k = 1/2, at x = 3/2. The wall sees -4, and gives back 4.
        ("a wall that moves", vec![wall("1 0 0", "0", "1").moving(vector::<T>("3 0 0"))], ["2 0 0", "-1 0 0", none, "0", "0"], 1, "5 0 0", "7 0 0"),
        ("a rising floor", vec![floor("0").moving(vector::<T>("0 1 0"))], ["0 1 0", "2 0 0", "0 -1 0", "1", "0"], 3, "6 4 0", "2 1 0"),
        ("both lips of a notch", vec![notch], ["0 6 4", "0 -4 0", none, "5", "0"], 1, "0 6 4", "0 4 0"),
    ];
    for (name, walls, start, steps, position, velocity) in cases {
        let path = ball::<T>(start).path(&walls, steps);
        let ends = [(path.position(), position), (path.velocity(), velocity)];
        assert!(
            ends.iter().all(|(got, text)| gap(*got, &vector::<Rational>(text)) <= tolerance)
                && (path.status, path.rounded_from) == (PathStatus::Complete, None),
            "{name}: {path:?}"
        );
    }
}

#[test]
fn the_worked_cases_hold_in_each_type() {
    worked_cases::<Rational>(0.0);
    worked_cases::<f64>(1e-12);
    worked_cases::<f32>(1e-4);
}

#[test]
fn with_a_dt_the_velocity_and_gravity_are_per_second() {
    // v is -5 and then -10, so it falls by 5/2, and then by 5 until k = 1/2.
    let mut falling = ball::<Rational>(["0 5 0", "2 0 0", "0 -10 0", "0", "0"]);
    falling.dt = number("1/2");
    let path = falling.path(&[wall("0 1 0", "0", "1")], 2);
    assert_eq!((path.position(), path.velocity()), (&vector("2 5/2 0"), &vector("2 10 0")));
}

#[test]
fn walls_that_close_in_crush_the_ball_whatever_their_restitution() {
    fn crushed<T: Scalar>(e: &str) {
        let walls =
            [wall::<T>("1 0 0", "0", e).moving(vector::<T>("1 0 0")), wall("1 0 0", "9/2", e)];
        let path = ball::<T>(["2 0 0", "0 0 0", "0 0 0", "1", "0"]).path(&walls, 9);
        // The gap is as wide as the ball halfway through step 3.
        assert_eq!((path.status, path.positions.len()), (PathStatus::Crushed, 4), "{e}");
    }
    for e in ["0", "1/2", "1"] {
        crushed::<Rational>(e);
        crushed::<f64>(e);
    }
}

#[test]
fn a_path_is_exact_until_it_meets_an_irrational_root_or_100_digits() {
    // The centre is 1 from x + y = 0 at y = √2, which is in step 4.
    let path = ball::<Rational>(["0 5 0", "0 -1 0", "0 0 0", "1", "0"])
        .path(&[wall("1 1 0", "0", "1")], 5);
    assert_eq!((path.rounded_from, &path.positions[3]), (Some(4), &vector("0 2 0")));
    assert!(gap(path.position(), &Vector([2_f64.sqrt(), 2_f64.sqrt(), 0.0])) < 1e-14);

    // Friction takes a tenth in each step, so v is 0.9 to the power of the step.
    let floor =
        wall("0 1 0", "0", "0").one_sided().with_surface(Surface::new(0.into(), number("1/10")));
    let path = ball::<Rational>(["0 0 0", "1 0 0", "0 -1 0", "0", "0"]).path(&[floor], 120);
    assert_eq!(path.rounded_from, Some(100));
    assert!((path.velocity()[0].to_f64() / 0.9_f64.powi(120) - 1.0).abs() < 1e-12);
}

#[test]
fn an_exact_path_finds_the_contacts_that_floats_would_miss() {
    // In f64, 1.1 − 0.8 exceeds 0.3, and 1e30 + 3 is 1e30.
    let far = format!("1{}", "0".repeat(29));
    for (level, start, velocity, radius, k) in [
        ("0", "1.1 0 0", "-0.8 0 0", "0.3", "1"),
        (&format!("{far}0"), &format!("{far}3 0 0"), "-4 0 0", "1", "1/2"),
    ] {
        let ball = ball::<Rational>([start, velocity, "0 0 0", radius, "0"]);
        let path = ball.path(&[wall("1 0 0", level, "1")], 2);
        let contacts: Vec<_> = path.contacts.into_iter().map(|at| (at.step, at.k)).collect();
        assert_eq!(contacts, [(1, number(k))], "from {start}");
    }
}

#[test]
fn a_step_with_too_many_contacts_stops_the_path() {
    let slot = [wall("1 0 0", "0", "1"), wall("1 0 0", "1", "1")];
    let path = |speed| ball::<Rational>(["1/2 0 0", speed, "0 0 0", "0", "0"]).path(&slot, 3);
    let (busy, stopped) = (path("255 0 0"), path("300 0 0"));
    assert_eq!((busy.status, busy.contacts.len()), (PathStatus::Complete, 765));
    assert_eq!((stopped.status, stopped.contacts.len()), (PathStatus::TooManyContacts, 256));
    assert_eq!(stopped.positions, ["1/2 0 0", "0 0 0"].map(vector));
}

#[test]
fn a_sweep_says_when_its_k_is_only_near() {
    let ray = Ray::new(vector::<Rational>("0 2 0"), vector("0 -2 0"));
    let touch = wall::<Rational>("1 1 0", "0", "1").sweep(&ray, 1.into()).unwrap();
    assert!(touch.is_rounded && (touch.k.to_f64() - (1.0 - 0.5_f64.sqrt())).abs() < 1e-15);
    assert!(!wall::<Rational>("3 4 0", "0", "1").sweep(&ray, 1.into()).unwrap().is_rounded);
}

/// A box with slanted walls cut through it, all at least 2 from the origin, and a ball there.
#[derive(Clone, Debug)]
struct Room {
    /// Each wall's inward normal, its d, and its restitution and friction in quarters.
    walls: Vec<([i64; 3], i64, [i64; 2])>,
    velocity: [i64; 3],
    gravity: i64,
    radius: i64,
}

impl Room {
    fn planes<T: Scalar>(&self) -> impl Iterator<Item = Plane<T>> {
        self.walls.iter().map(|(normal, d, _)| {
            let normal = Vector::exact(*normal).map(T::from_exact);
            Plane::from_coefficients(normal, T::from_exact(&(*d).into())).unwrap()
        })
    }

    fn walls<T: Scalar>(&self) -> Vec<Wall<T>> {
        let wall = |(index, (plane, (.., surface))): (usize, (_, &(_, _, [i64; 2])))| {
            let [e, mu] = surface.map(|quarters| T::from_exact(&Rational::new(quarters, 4)));
            let wall = Wall::plane(plane).with_surface(Surface::new(e, mu));
            if index % 2 == 0 { wall.one_sided() } else { wall }
        };
        self.planes().zip(&self.walls).enumerate().map(wall).collect()
    }

    fn ball<T: Scalar>(&self) -> Ball<T> {
        let (velocity, gravity) = (
            self.velocity.map(|part| format!("{part}/2")).join(" "),
            format!("0 -{}/10 0", self.gravity),
        );
        ball(["0 0 0", &velocity, &gravity, &format!("{}/2", self.radius), "0"])
    }

    fn path<T: Scalar>(&self, steps: usize) -> Path<T> {
        self.ball().path(&self.walls(), steps)
    }

    /// The furthest that the ball has reached into any wall.
    fn intrusion<T: Scalar>(&self, path: &Path<T>) -> f64 {
        let points =
            path.positions.iter().chain(path.contacts.iter().map(|contact| &contact.point));
        let planes: Vec<Plane<f64>> = self.planes().collect();
        let depths = points.flat_map(|point| {
            planes
                .iter()
                .map(|plane| self.radius as f64 / 2.0 - plane.signed_distance(point.to_f64()))
        });
        depths.fold(0.0, f64::max)
    }
}

fn rooms() -> impl Strategy<Value = Room> {
    let slanted = [-2..=2_i64, -2..=2, -2..=2].prop_filter("zero", |normal| *normal != [0; 3]);
    let surfaces = proptest::collection::vec((0..=4_i64, -3..=2_i64), 10);
    (
        proptest::collection::vec(slanted, 0..=4),
        surfaces,
        [-9..=9_i64, -9..=9, -9..=9],
        0..=3_i64,
        -1..=2_i64,
    )
        .prop_map(|(slanted, surfaces, velocity, gravity, radius)| {
            let sides = (0..6)
                .map(|side| [0, 1, 2].map(|axis| i64::from(axis == side / 2) * (side % 2 * 2 - 1)));
            let normals = sides
                .map(|normal| (normal, -4))
                .chain(slanted.into_iter().map(|normal| (normal, -8)));
            let walls =
                normals.zip(surfaces).map(|((normal, d), (e, mu))| (normal, d, [e, mu.max(0)]));
            Room { walls: walls.collect(), velocity, gravity, radius: radius.max(0) }
        })
}

/// The cube from -4 to 4, as six squares.
fn panelled<T: Scalar>() -> Vec<Wall<T>> {
    let square = |side: usize| {
        let corners = [[-4, -4], [4, -4], [4, 4], [-4, 4]].map(|[a, b]| {
            let mut corner = [[-4, 4][side % 2], a, b];
            corner.rotate_right(side / 2);
            Vector::exact(corner).map(T::from_exact)
        });
        Wall::polygon(Polygon::new(corners).unwrap())
    };
    (0..6).map(square).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_ball_never_leaves_a_closed_room(room in rooms()) {
        let (exact, double, single) = (room.path::<Rational>(100), room.path::<f64>(300), room.path::<f32>(300));
        prop_assert!(room.intrusion(&exact) < 1e-10 && room.intrusion(&double) < 1e-10);
        prop_assert!(room.intrusion(&single) < 1e-2, "{}", room.intrusion(&single));
        prop_assert!(exact.contacts.iter().all(|contact| !contact.walls.is_empty()));
    }

    #[test]
    fn a_box_of_polygons_holds_a_ball_as_its_planes_do(room in rooms()) {
        let walls = room.walls.iter().take(6).map(|(normal, d, _)| (*normal, *d, [4, 0])).collect();
        let room = Room { walls, ..room };
        let (planes, polygons) = (room.path::<Rational>(30), room.ball::<Rational>().path(&panelled(), 30));
        prop_assert!(gap(planes.position(), polygons.position()) < 1e-9);
        prop_assert!(room.intrusion(&room.ball::<f64>().path(&panelled(), 200)) < 1e-10);
        prop_assert!(room.intrusion(&room.ball::<f32>().path(&panelled(), 200)) < 1e-2);
    }

    #[test]
    fn a_perfect_ball_keeps_its_speed_and_retraces_its_path(room in rooms()) {
        let walls = room.walls.iter().map(|(normal, d, _)| (*normal, *d, [4, 0])).collect();
        let room = Room { walls, gravity: 0, radius: 0, ..room };
        let there = room.path::<Rational>(8);
        prop_assert_eq!(there.velocity().length_squared(), there.velocities[0].length_squared());
        // A corner that is not square is no mirror, and a centre on a wall has forgotten its side.
        let is_clear = there.contacts.iter().all(|contact| {
            room.planes::<Rational>().filter(|plane| plane.evaluate(&contact.point) == 0.into()).count() == 1
                && (contact.step, &contact.k) != (8, &1.into())
        });
        if is_clear {
            let mut back = Ball::new(there.position(), -there.velocity()).path(&room.walls(), 8).positions;
            back.reverse();
            prop_assert_eq!(back, there.positions);
        }
    }

    #[test]
    fn the_order_of_the_walls_changes_nothing(room in rooms(), turn in 1..6_usize) {
        let mut walls = room.walls::<Rational>();
        walls.rotate_left(turn);
        walls.reverse();
        let (path, other) = (room.path::<Rational>(30), room.ball().path(&walls, 30));
        let exact = path.rounded_from.unwrap_or(31).min(path.positions.len());
        prop_assert_eq!(path.rounded_from, other.rounded_from);
        prop_assert_eq!(&path.positions[..exact], &other.positions[..exact]);
    }
}
