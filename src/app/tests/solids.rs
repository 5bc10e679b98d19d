//! Solids and spheres under the pointer.

use super::{pairs::typed, *};
use crate::{
    math::Real,
    style::{palette::Role, prose::prose},
    value::Value,
};

impl Bench {
    /// Drags from a place in small steps, and gives each value that a line has on the way, once in a row.
    fn watch(
        &mut self,
        name: &str,
        from: [f64; 3],
        to: [f64; 3],
        read: fn(&Value) -> String,
    ) -> Vec<String> {
        let [from, to] = [from, to].map(|at| self.on_page(at));
        self.press_at(from);
        let steps = (from.distance(to) / 2.0) as u16;
        let mut seen: Vec<_> = (1..=steps)
            .map(|step| {
                self.move_to(from.lerp(to, f32::from(step) / f32::from(steps)));
                read(&self.value(name))
            })
            .collect();
        self.release();
        seen.dedup();
        seen
    }
}

fn shape(value: &Value) -> String {
    value.shape_name().into()
}

#[test]
fn a_plane_is_dragged_through_a_cube_and_snaps_at_its_corners() {
    let mut bench = Bench::example("cube-section");
    let seen = bench.watch("s", [3.0; 3], [-0.8; 3], shape);
    assert_eq!(seen, ["triangle", "hexagon", "triangle", "point", "nothing"]);
    bench.undo();
    assert!(bench.shows("9√3/2") && bench.draws("I"));
}

/// The plane x + y + z = 8 passes through C, F and H, and its normal points nearly at the viewer.
#[test]
fn a_plane_snaps_from_as_far_on_the_page_as_a_point_does() {
    let mut bench = Bench::example("cube-section");
    let [from, corner] = [[3.0; 3], [8.0 / 3.0; 3]].map(|at| bench.on_page(at));
    bench.press_at(from);
    bench.move_to(corner + (corner - from).normalized() * 5.0);
    assert!(bench.value("s").corners().contains(&crate::math::Vector::real([4, 4, 0])));
}

#[test]
fn a_plane_snaps_along_an_edge_and_on_a_face() {
    let mut bench = typed("p: x + y = 4\nc = cube side 4\ns = meet(c, p)");
    assert_eq!(
        bench.watch("s", [2.0, 2.0, 2.0], [4.5, 4.5, 2.0], shape),
        ["quadrilateral", "segment", "nothing"]
    );
    bench.enter("p: z = 3");
    let height = |value: &Value| {
        value.corners().first().map_or("none".into(), |corner| corner[2].to_string())
    };
    assert!(
        bench
            .watch("s", [2.0, 2.0, 3.0], [2.0, 2.0, 4.5], height)
            .ends_with(&["4".into(), "none".into()])
    );
}

/// The plane touches where its constant is 3√3, and the line where M is 3 from it.
#[test]
fn touching_is_reached_exactly_by_a_plane_a_centre_and_a_radius() {
    let mut bench = typed("E: x + y + z = 3\nM(0, 0, 0)\nK = sphere(M, 3)\nk = meet(K, E)");
    assert_eq!(bench.watch("k", [1.0, 1.0, 1.0], [2.2; 3], shape), ["circle", "point", "nothing"]);

    let mut bench =
        typed("g: r = (0, 1, 0) + t(1, 1, 2)\nM(1, 0, 0)\nK = sphere(M, 3)\nk = meet(K, g)");
    bench.command(Command::Look(crate::figure::Viewpoint::Front));
    assert_eq!(
        bench.watch("k", [1.0, 0.0, 0.0], [4.0, 0.0, 0.0], shape),
        ["points", "point", "nothing"]
    );

    let mut bench = Bench::example("sphere-and-plane");
    let spot =
        *bench.drawn().figure.handles.iter().find(|spot| spot.handle.part == Part::Radius).unwrap();
    let seen = bench.watch("k", spot.at.into(), spot.base.lerp(spot.at, 0.4).into(), shape);
    assert_eq!(seen, ["circle", "point", "nothing"]);
}

#[test]
fn a_point_slides_on_a_sphere_in_fractions() {
    let mut bench = typed("K = sphere((0, 0, 0), 3)\nP = point on K");
    bench.drag(Part::OnPlane, -40.0, 25.0);
    let point = bench.value("P").point().unwrap().clone();
    assert!(point.length_squared() == Real::from(9) && point != [2, 1, 2].map(Real::from));
    assert!(point.0.iter().all(|part| part.rational().is_some()));
}

#[test]
fn a_clicked_edge_or_face_becomes_a_line_of_the_list() {
    let mut bench = typed("c = cube side 4");
    bench.click_at(bench.on_page([4.0, 4.0, 1.0]));
    bench.harness.run();
    assert!(bench.shows("Edge CG"));
    bench.click("Use as a line");
    bench.click_at(bench.on_page([3.0, 4.0, 3.0]));
    bench.harness.run();
    assert!(bench.shows("Face CDHG"));
    bench.click("Use as a plane");
    assert!(bench.lines().ends_with("g = line(C, G) ; p = plane(C, D, H, G)"), "{}", bench.lines());
}

#[test]
fn a_class_sees_the_cube_at_once_and_its_section_at_the_first_key() {
    let mut bench = Bench::example("cube-section");
    bench.command(Command::TogglePresenting);
    assert!(
        bench.draws("H") && bench.shows(&prose("G = (4, 4, 4)")) && !bench.shows("triangle (4")
    );
    bench.command(Command::NextStep);
    assert!(bench.shows("triangle (4, 4, 1)"));
}

#[test]
fn a_section_is_seen_face_on() {
    let mut bench = Bench::example("cube-section");
    bench.click("View face-on");
    assert!(bench.camera().basis()[2].distance(glam::DVec3::ONE.normalize()) < 1e-9);
}

#[test]
fn a_problem_lists_its_sphere_and_draws_its_section_after_a_guess() {
    let mut bench = Bench::example("first-look");
    bench.command(Command::StartProblem(21_001));
    assert!(bench.shows("sphere(M,\u{a0}6√2)"));

    bench.command(Command::StartProblem(21_004));
    let has_section = |bench: &Bench| {
        bench.drawn().figure.lines.iter().any(|line| line.paint.role == Role::Reflected)
    };
    assert!(bench.shows(&prose("G = (6, 6, 6)")) && !has_section(&bench));
    bench.submit("Your answer", "27");
    assert!(bench.shows("Halve it") && has_section(&bench));
}
