//! Large scenes, up to the largest that the input limits allow.

// Each benchmark uses some of these.
#![allow(dead_code)]

use std::{f64::consts::TAU, fs, path::Path};

use glam::DVec3;

/// An integer of so many digits that shares no small factor with the others.
fn digits(count: usize, seed: usize) -> String {
    let mut state = seed as u64 * 2_654_435_761 + 12_345;
    let mut next = || {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        char::from(b'1' + ((state >> 33) % 9) as u8)
    };
    (1..count).map(|_| next()).chain(['7']).collect()
}

/// A point whose coordinates share one 98-digit denominator.
fn long_point(at: DVec3, seed: usize) -> String {
    let [x, y, z] = [0, 1, 2].map(|axis| {
        let (leading, rest) = ((at[axis] * 1e8) as i64, digits(90, 3 * seed + axis + 1));
        format!("'{leading}{rest}/{}'", digits(98, 0))
    });
    format!("[{x}, {y}, {z}]")
}

/// A number near 1, with 100 digits above and below the line.
fn fraction(seed: usize) -> String {
    format!("{}/{}", digits(100, seed), digits(100, seed + 500))
}

fn long_vector(seed: usize, sign: &str) -> String {
    format!("['{}', '{sign}{}', '{}']", fraction(seed), fraction(seed + 1), fraction(seed + 2))
}

fn padded_to_limit(scene: String) -> String {
    let padding = (1 << 20) - scene.len() - 1;
    scene + "#" + &"-".repeat(padding)
}

/// The largest scene of one plane: a slightly non-planar polygon, a query and a ray.
pub fn largest(vertices: usize) -> String {
    let corners = (0..vertices).map(|index| {
        let (sin, cos) = (TAU * (index as f64 + 0.3) / vertices as f64).sin_cos();
        long_point(DVec3::new(3.0 * cos, 0.7 * cos + 0.4 * sin - 1.0, -3.0 * sin), index)
    });
    let share = |seed| format!("'{}/{}'", digits(99, seed), digits(100, seed + 1));
    padded_to_limit(format!(
        "[plane]\nvertices = [{}]\n[query]\npoint = {}\nreach = '{}'\n[ray]\norigin = {}\nvector = {}\nrestitution = {}\nfriction = {}\n",
        corners.collect::<Vec<_>>().join(",\n"),
        long_vector(1000, ""),
        fraction(1010),
        long_vector(1020, ""),
        long_vector(1030, "-"),
        share(1040),
        share(1050),
    ))
}

/// One of so many directions, spread evenly over the sphere.
fn spread(index: usize, count: usize) -> DVec3 {
    let height = 1.0 - (2 * index + 1) as f64 / count as f64;
    let (sin, cos) = (2.399_963 * index as f64).sin_cos();
    let across = (1.0 - height * height).sqrt();
    DVec3::new(across * cos, height, across * sin)
}

/// A ball that never slows, inside so many whole planes.
pub fn cage(walls: usize, steps: usize) -> String {
    let wall = |index| {
        let [a, b, c] = (spread(index, walls) * 20.0).round().to_array();
        format!("[[plane]]\nequation = '({a})x + ({b})y + ({c})z = -100'\none_sided = true\n")
    };
    let ball = "origin = [1, 0, 0]\nvector = [0.6, 0.3, -0.2]\nradius = 0.4";
    (0..walls).map(wall).collect::<String>() + &format!("[ray]\n{ball}\nsteps = {steps}\n")
}

/// Every limit at once: a ball for 1,000 steps inside 64 polygons with as many vertices as the
/// file has room for, 32 lines and 32 points, all in numbers of about 100 digits. Under them lies a
/// mesh of 50,000 triangles, and followers of every given fill the list to 500 lines.
pub fn crowded() -> String {
    const CORNERS: usize = 24;
    let wall = |index| {
        let inward = spread(index, 64);
        let (u, v) = inward.any_orthonormal_pair();
        let corners = (0..CORNERS).map(|corner| {
            let (sin, cos) = (TAU * corner as f64 / CORNERS as f64).sin_cos();
            long_point(2.2 * (cos * u + sin * v) - 6.0 * inward, index * CORNERS + corner)
        });
        let corners = corners.collect::<Vec<_>>().join(",\n");
        format!(
            "[[plane]]\nname = 'E{index}'\nvertices = [{corners}]\none_sided = true\nbounded = true\n"
        )
    };
    let line = |index| {
        let point = long_point(5.0 * spread(index, 32), 2000 + index);
        let direction = long_vector(3000 + 3 * index, "");
        format!("[[line]]\nname = 'g{index}'\npoint = {point}\ndirection = {direction}\n")
    };
    let point = |index| {
        // Outside the walls, so that they leave the ball's handle in view.
        let point = long_point(8.0 * spread(index, 32), 4000 + index);
        format!("[[query]]\nname = 'A{index}'\npoint = {point}\n")
    };
    let follower = |index: usize| {
        let (a, b) = (index % 32, (index / 32 * 5 + index + 1) % 64);
        let formula = match index / 32 % 4 {
            0 => format!("foot(A{a}, E{b})"),
            1 => format!("distance(A{a}, g{})", b % 32),
            2 => format!("meet(g{a}, E{b})"),
            _ => format!("angle(g{a}, E{b})"),
        };
        format!("'F{index} = {formula}',\n")
    };
    let followers: String = (0..370).map(follower).collect();
    let objects = (0..64).map(wall).chain((0..32).map(line)).chain((0..32).map(point));
    let (origin, vector) = (long_vector(1020, ""), long_vector(1030, "-"));
    padded_to_limit(format!(
        "enter = [{followers}]\nmesh.file = 'ground.obj'\n{}[ray]\norigin = {origin}\nvector = {vector}\nradius = 0.4\nsteps = 1000\n[view]\npair = ['A0', 'E0']\nshown = 0\ntarget = [0, 0, 0]\ndistance = 40\n",
        objects.collect::<String>()
    ))
}

/// An exam's figure: a cube, its section, a sphere, and a dozen more lines that all follow S.
pub const EXAM: &str = r#"format = 3
enter = [
    "S(1, 1, 6)",
    "c = cube ABCDEFGH side 4",
    "p = plane(B, D, S)",
    "s = meet(c, p)",
    "K = sphere(S, 3)",
    "k = meet(K, plane EFG)",
    "g = line(A, G)",
    "T = meet(g, p)",
    "M = midpoint(S, C)",
    "h = perpendicular(M, p)",
    "L = foot(C, p)",
    "N = mirror(A, p)",
    "area(s)",
    "angle(g, p)",
    "distance(g, h)",
    "volume(B, C, D, S)",
    "distance(S, g)",
]
[view]
up = "z"
"#;

/// A list of so many lines, which all follow S.
pub fn list(lines: usize) -> String {
    let line = |index: usize| {
        let (first, [a, b, c]) = (index / 5 * 5, [2, 3, 5].map(|by| index / 5 * by % 13));
        match index % 5 {
            0 => format!("'P{index} = S + vector({a} - 6, {b} - 6, {c} - 6)/2',\n"),
            1 => format!("'P{index} = foot(P{first}, E)',\n"),
            2 => format!("'P{index} = midpoint(P{first}, A)',\n"),
            3 => format!("'d{index} = distance(P{first}, g)',\n"),
            _ => format!("'w{index} = angle(A, S, P{first})',\n"),
        }
    };
    let givens = "'S(1, 1, 6)', 'A(4, -3, 1)', 'E: x + 2y + 7z = 3', 'g: x = y = z',\n";
    let lines: String = (0..lines - 4).map(line).collect();
    format!("format = 3\nenter = [{givens}{lines}]\n[view]\nup = 'z'\npair = ['S', 'E']\n")
}

/// A ball that is thrown across the hills, and bounces and rolls among them for ten seconds.
pub fn level(triangles: usize) -> String {
    format!(
        "format = 3\nmesh.file = 'hills-{triangles}.obj'\n[ray]\norigin = [-7, 4, -5]\n\
         vector = [2.5, 0, 1.5]\nradius = 0.25\ngravity = [0, -9.81, 0]\nrestitution = 0.8\n\
         dt = '1/60'\nsteps = 600\n[view]\ntarget = [-2, 1, 0]\ndistance = 42\nazimuth = -30\nelevation = 25"
    )
}

/// The height of a bowl with bumps in it.
pub fn hills(x: f64, z: f64) -> f64 {
    0.4 * (0.9 * x).sin() * (0.7 * z).cos() + (x * x + z * z) / 60.0
}

/// Writes the logs and the meshes that the scenes name.
pub fn write_attachments(folder: &Path) {
    for (name, text) in [
        ("short.log", log(10_000)),
        ("long.log", log(100_000)),
        ("floor.obj", tiles([50, 50], |_, _| 0.0)),
        ("hills-5000.obj", tiles([50, 50], hills)),
        ("hills-50000.obj", tiles([200, 125], hills)),
        ("ground.obj", tiles([200, 125], |x, z| hills(x, z) - 10.0)),
    ] {
        fs::write(folder.join(name), text).expect("a writable folder");
    }
}

/// A ball at 60 frames a second, among whatever these keys add.
pub fn game(keys: &str) -> String {
    format!(
        "format = 3\n{keys}\n[ray]\norigin = [-5, 2, -5]\nvector = [0.005, 0, 0.004]\nradius = 0.25\n\
         gravity = [0, -9.81, 0]\nrestitution = 0.8\ndt = '1/60'\nsteps = 600"
    )
}

/// A sound loop's log of that ball on the floor y = 0. It bounces at first, and then rolls.
pub fn log(frames: usize) -> String {
    let (mut y, mut v) = (2.0, 0.0_f64);
    let line = |frame: usize| {
        let [x, z] = [0.005, 0.004].map(|speed| -5.0 + speed * frame as f64 / 60.0);
        let line = format!(
            "[ball] frame {frame} pos=({x:.5}, {y:.5}, {z:.5}) vel=(0.00500, {v:.5}, 0.00400)\n"
        );
        v -= 9.81 / 60.0;
        y += v / 60.0;
        if y < 0.25 {
            (y, v) = (0.25, -0.8 * v);
        }
        line
    };
    (0..frames).map(line).collect()
}

/// The corners of ground that is 20 wide, at these heights, and two triangles for each of so many cells.
pub fn ground(
    [across, deep]: [usize; 2],
    height: impl Fn(f64, f64) -> f64,
) -> (Vec<DVec3>, Vec<[usize; 3]>) {
    let row = across + 1;
    let corner = |at: usize| {
        let [x, z] = [(at % row, across), (at / row, deep)]
            .map(|(place, cells)| 20.0 * place as f64 / cells as f64 - 10.0);
        DVec3::new(x, height(x, z), z)
    };
    let cells = (0..across * deep).map(|cell| cell / across * row + cell % across);
    let halves = |at| [[at, at + row, at + row + 1], [at, at + row + 1, at + 1]];
    ((0..row * (deep + 1)).map(corner).collect(), cells.flat_map(halves).collect())
}

/// That ground as an OBJ file.
pub fn tiles(cells: [usize; 2], height: impl Fn(f64, f64) -> f64) -> String {
    let (corners, faces) = ground(cells, height);
    let corners = corners.iter().map(|at| format!("v {:.3} {:.4} {:.3}\n", at.x, at.y, at.z));
    let faces = faces.iter().map(|[a, b, c]| format!("f {} {} {}\n", a + 1, b + 1, c + 1));
    corners.chain(faces).collect()
}
