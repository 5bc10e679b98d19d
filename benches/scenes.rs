//! The largest scenes that the input limits allow.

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

/// A slightly non-planar polygon over one 98-digit denominator, with a query and a ray whose
/// every number has 100 digits above and below the line, padded with a comment to 1 MiB.
pub fn largest(vertices: usize) -> String {
    let denominator = digits(98, 0);
    let coordinate =
        |value: f64, seed| format!("'{}{}/{denominator}'", (value * 1e8) as i64, digits(90, seed));
    let corners = (0..vertices).map(|index| {
        let (sin, cos) = (std::f64::consts::TAU * (index as f64 + 0.3) / vertices as f64).sin_cos();
        let [x, y, z] = [3.0 * cos, 0.7 * cos + 0.4 * sin - 1.0, -3.0 * sin];
        format!(
            "[{}, {}, {}]",
            coordinate(x, 3 * index + 1),
            coordinate(y, 3 * index + 2),
            coordinate(z, 3 * index + 3)
        )
    });
    let fraction = |seed: usize| format!("{}/{}", digits(100, seed), digits(100, seed + 500));
    let vector = |seed: usize, sign| {
        format!("['{}', '{sign}{}', '{}']", fraction(seed), fraction(seed + 1), fraction(seed + 2))
    };
    let share = |seed| format!("'{}/{}'", digits(99, seed), digits(100, seed + 1));
    let scene = format!(
        "[plane]\nvertices = [{}]\n[query]\npoint = {}\nreach = '{}'\n[ray]\norigin = {}\nvector = {}\nrestitution = {}\nfriction = {}\n#",
        corners.collect::<Vec<_>>().join(",\n"),
        vector(1000, ""),
        fraction(1010),
        vector(1020, ""),
        vector(1030, "-"),
        share(1040),
        share(1050),
    );
    let padding = (1 << 20) - scene.len();
    scene + &"-".repeat(padding)
}
