use glam::{DVec2, DVec3};
use proptest::prelude::*;

use super::*;
use crate::{
    checks::testing::{self, ordinary_subjects, seeded, solved, wild_scenes},
    math::Vector,
    scene::{Convention, Scene, Selection, Show, View, edit, floats::position, gallery},
    solution::Answers,
    style::palette::Role,
};

fn scene(plane: &str, query: &str, ray: &str) -> Scene {
    testing::subject(plane, query, ray).scene()
}

fn example(name: &str) -> Scene {
    testing::example(name).scene()
}

fn answers(scene: &Scene) -> Answers {
    Answers::of(scene, Selection::default())
}

const PAGE: Page =
    Page { corner: DVec2::new(250.0, 30.0), size: DVec2::new(650.0, 600.0), scale: 1.0 };

fn staging() -> Staging {
    Staging::of(Layers::standard(Show::Both))
}

fn framed(scene: &Scene, view: &View, viewpoint: Option<Viewpoint>) -> Projector {
    let framing = Framing { scene, answers: &answers(scene), staging: &staging(), page: PAGE };
    let camera = framing.as_saved(view, Convention::default());
    Projector::new(viewpoint.map_or(camera, |viewpoint| framing.look(camera, viewpoint)), PAGE)
}

fn draw(scene: &Scene, staging: &Staging, projector: &Projector) -> (Figure, Picture) {
    let figure = compose(scene, &answers(scene), staging, projector);
    let picture = flatten(&figure, projector, &mut LabelMemory::default());
    (figure, picture)
}

fn names(figure: &Figure) -> Vec<&str> {
    figure.labels.iter().map(|label| label.key.as_str()).collect()
}

#[test]
fn everything_is_drawn_and_labelled_unless_answers_are_hidden() {
    let scene = example("first-look");
    let (projector, mut staging) = (framed(&scene, &View::default(), None), staging());
    let (given, answers) = (
        ["x", "y", "z", r"\Pi ", "P", r"\mathbf{n}", "Q", "V_0", r"\mathbf{v}"],
        ["R", "s", "I", r"\mathbf{v}_r", "E", r"\theta"],
    );
    let (figure, picture) = draw(&scene, &staging, &projector);
    assert!(
        given.iter().chain(&answers).all(|name| names(&figure).contains(name)),
        "{:?}",
        names(&figure)
    );
    // The axes' numbers are fainter, and give way to anything.
    let named = picture.texts.iter().filter(|text| text.paint.opacity == 1.0).count();
    assert_eq!(named, figure.labels.iter().filter(|label| !label.is_optional).count());
    assert!(picture.texts.len() > named + 3);
    staging.hide_answers();
    let (figure, _) = draw(&scene, &staging, &projector);
    assert!(
        given.iter().all(|name| names(&figure).contains(name))
            && !answers.iter().any(|name| names(&figure).contains(name))
    );
}

#[test]
fn every_example_is_framed_with_its_handles_in_view_and_its_labels_apart() {
    for example in gallery::all() {
        let file = example.file();
        let projector = framed(&file.scene, &file.view, None);
        let (figure, picture) = draw(&file.scene, &staging(), &projector);
        assert!(
            figure.handles.iter().all(|spot| projector.visible(spot.at).is_some()),
            "{}",
            example.name
        );
        for (index, a) in picture.texts.iter().enumerate() {
            assert!(PAGE.contains(a.corner) && PAGE.contains(a.corner + a.size()));
            let is_apart = |b: &picture::Text| {
                (a.corner + a.size()).cmple(b.corner).any()
                    || (b.corner + b.size()).cmple(a.corner).any()
            };
            assert!(picture.texts[..index].iter().all(is_apart), "{}", example.name);
        }
    }
}

#[test]
fn labels_keep_their_places_through_a_tremor() {
    gallery::all().for_each(|example| shake(&example.file().scene));
}

fn shake(scene: &Scene) {
    let (mut camera, mut memory) =
        (framed(scene, &View::default(), None).camera, LabelMemory::default());
    let mut corners = |turn: f64| {
        camera.orbit(DVec2::X * turn);
        let projector = Projector::new(camera, PAGE);
        let picture = flatten(
            &compose(scene, &answers(scene), &staging(), &projector),
            &projector,
            &mut memory,
        );
        picture
            .texts
            .iter()
            .filter(|text| text.paint.opacity == 1.0)
            .map(|text| text.corner)
            .collect::<Vec<_>>()
    };
    let settled = [0.2, -0.2, 0.2, -0.2].map(&mut corners);
    for turn in [0.2, -0.2, 0.2, -0.2] {
        for (now, before) in corners(turn).iter().zip(&settled[3]) {
            assert!(now.distance(*before) < 4.0, "{}: {before} went to {now}", scene.title);
        }
    }
}

#[test]
fn the_perpendicular_is_dashed_only_where_the_plane_hides_it() {
    let pieces = |height: i32| {
        let scene = scene(
            "point = [1, 0, 0]; normal = [0, 1, 0]",
            &format!("point = [0, {height}, 0]"),
            "",
        );
        let projector = Projector::new(Camera { elevation: 50.0, ..Camera::default() }, PAGE);
        draw(&scene, &staging(), &projector)
            .1
            .strokes
            .iter()
            .filter(|stroke| stroke.paint.role == Role::Closest && stroke.width > 1.5)
            .count()
    };
    assert_eq!(pieces(2), 1);
    assert!(pieces(-2) > 5);
}

/// The share of a line that is drawn, on the page: 1 if it is whole, and about a half if it is dashed.
fn inked(picture: &Picture, role: Role, ends: [DVec2; 2]) -> f64 {
    let is_on_it = |stroke: &&Stroke| {
        stroke.paint.role == role
            && stroke.ends.iter().all(|end| distance_to_segment(*end, ends) < 0.01)
    };
    let lengths = picture
        .strokes
        .iter()
        .filter(is_on_it)
        .map(|stroke| stroke.ends[0].distance(stroke.ends[1]));
    lengths.sum::<f64>() / ends[0].distance(ends[1])
}

#[test]
fn from_every_side_a_cube_has_three_dashed_edges_and_its_letters_outside() {
    let scene = testing::entered("c: cube ABCDEFGH side 2 ; p: x + y + z = 3 ; meet(c, p)");
    let cube = scene.named("c").unwrap().value();
    let corners: Vec<_> = cube.corners().iter().map(position).collect();
    let views = (0..12)
        .flat_map(|turn| [-25.0, 20.0].map(|elevation| (20.0 + 30.0 * f64::from(turn), elevation)));
    for (place, (azimuth, elevation)) in views.enumerate() {
        let convention = Convention::ALL[place % 4];
        let camera = Camera {
            target: DVec3::ONE,
            azimuth,
            elevation,
            distance: 9.0,
            orthographic: true,
            convention,
            ..Camera::default()
        };
        let projector = Projector::new(camera, PAGE);
        let (figure, picture) = draw(&scene, &staging(), &projector);
        let furthest = (0..8)
            .min_by(|a, b| {
                corners[*a].dot(projector.back).total_cmp(&corners[*b].dot(projector.back))
            })
            .unwrap();
        for edge in cube.edges() {
            let share = inked(&picture, Role::Ink, edge.map(|end| projector.project(corners[end])));
            let expected = if edge.contains(&furthest) { 0.45..0.65 } else { 0.99..1.01 };
            assert!(expected.contains(&share), "{edge:?} from {azimuth}, {elevation}: {share}");
        }
        let faces = &figure.solids[0];
        let is_over_it = |text: &&Text| {
            let under = |face: &Vec<DVec3>| {
                let panel = Panel {
                    object: crate::scene::Id::NONE,
                    corners: face.clone(),
                    normal: occlusion::normal_of(face),
                };
                panel.under(text.corner + text.size() / 2.0, &projector).is_some()
            };
            text.paint.role == Role::Ink && faces.iter().any(under)
        };
        // The nearest corner and the furthest are within the outline themselves.
        assert!(
            picture.texts.iter().filter(is_over_it).count() <= 2,
            "from {azimuth}, {elevation}"
        );
    }
}

#[test]
fn a_section_is_lettered_on_paper_and_hidden_with_the_answers() {
    let scene = testing::entered("c: cube ABCDEFGH side 2 ; meet(c, x + y + z = 3)");
    let (projector, mut staging) =
        (framed(&scene, &View::default(), None), Staging { printed: true, ..staging() });
    assert!(names(&draw(&scene, &staging, &projector).0).contains(&"N"));
    staging.hide_answers();
    let (figure, _) = draw(&scene, &staging, &projector);
    assert!(
        figure.solids.len() == 1
            && figure.lines.iter().all(|line| line.paint.role != Role::Reflected)
    );
}

#[test]
fn no_edge_strikes_through_the_area_of_a_section_of_any_size() {
    for constant in [1, 3, 6, 9, 10, 11] {
        let lines =
            format!("c: cube ABCDEFGH side 4 ; s = meet(c, x + y + z = {constant}) ; area(s)");
        let scene = testing::entered(&lines);
        let (_, picture) = draw(&scene, &staging(), &framed(&scene, &View::default(), None));
        let area = picture.texts.iter().find(|text| text.paint.role == Role::Closest).unwrap();
        let is_edge = |stroke: &&Stroke| [Role::Ink, Role::Reflected].contains(&stroke.paint.role);
        for [a, b] in picture.strokes.iter().filter(is_edge).map(|stroke| stroke.ends) {
            let mut places = (0..=100).map(|step| a.lerp(b, f64::from(step) / 100.0) - area.corner);
            assert!(
                !places.any(|at| at.cmpgt(DVec2::ZERO).all() && at.cmplt(area.size()).all()),
                "{constant}"
            );
        }
    }
}

#[test]
fn a_spheres_outline_grazes_it_and_the_far_half_of_its_circle_is_dashed() {
    let scene = testing::entered("K = sphere((0, 0, 0), 5) ; meet(K, y = 0)");
    let camera = Camera { distance: 30.0, ..Camera::default() };
    let projector = Projector::new(camera, PAGE);
    let (figure, picture) = draw(&scene, &staging(), &projector);
    let outline = figure
        .lines
        .iter()
        .find(|line| line.paint.role == Role::Muted && line.points.len() > 90)
        .unwrap();
    for point in &outline.points {
        assert!(
            (point.length() - 5.0).abs() < 1e-9
                && point.dot(projector.towards_viewer(*point)).abs() < 1e-9
        );
    }
    let circle = figure
        .lines
        .iter()
        .find(|line| line.paint.role == Role::Reflected && line.points.len() > 90)
        .unwrap();
    let share = |is_near: bool| {
        let is_wanted = |chord: &&[DVec3]| {
            chord[0].dot(projector.towards_viewer(chord[0])) * if is_near { 1.0 } else { -1.0 }
                > 1.0
        };
        let shares: Vec<_> = circle
            .points
            .windows(2)
            .filter(is_wanted)
            .map(|chord| {
                inked(&picture, Role::Reflected, [0, 1].map(|end| projector.project(chord[end])))
            })
            .collect();
        shares.iter().sum::<f64>() / shares.len() as f64
    };
    assert!((share(true) - 1.0).abs() < 1e-6 && (0.45..0.65).contains(&share(false)));
}

#[test]
fn the_back_face_has_another_colour_and_is_hatched() {
    let scene = Scene { style: crate::scene::Style::Games, ..scene("equation = 'y = 0'", "", "") };
    let back_strokes = |elevation| {
        let picture = draw(
            &scene,
            &staging(),
            &Projector::new(Camera { elevation, ..Camera::default() }, PAGE),
        )
        .1;
        picture.strokes.iter().filter(|stroke| stroke.paint.role == Role::PlaneBack).count()
    };
    assert!(back_strokes(30.0) == 0 && back_strokes(-30.0) > 10);
}

#[test]
fn a_hit_a_billion_units_away_gets_a_signpost_and_leaves_the_view_alone() {
    let scene = scene("equation = 'y = 0'", "", "origin = [0, 1, 0]; vector = [1, -1e-9, 0]");
    let projector = framed(&scene, &View::default(), None);
    let (_, picture) = draw(&scene, &staging(), &projector);
    assert!(projector.camera.span() < 20.0);
    let (marker, _) = picture.heads.iter().find(|(_, paint)| paint.role == Role::Hit).unwrap();
    assert!(
        (marker[0] - PAGE.centre())
            .dot(projector.project(DVec3::X) - projector.project(DVec3::ZERO))
            > 0.0
    );
}

#[test]
fn a_scene_a_billion_units_out_gives_the_same_picture() {
    let (near, mut staging) = (example("first-look"), staging());
    staging.layers = staging.layers.with(Layer::Floor, false);
    let far = edit::shifted(&near, &Vector::real([1_000_000_000; 3])).unwrap();
    let camera = framed(&near, &View::default(), None).camera;
    let [near, far] = [(near, 0.0), (far, 1e9)].map(|(scene, shift)| {
        draw(
            &scene,
            &staging,
            &Projector::new(Camera { target: camera.target + shift, ..camera }, PAGE),
        )
        .1
        .points()
        .collect::<Vec<_>>()
    });
    assert!(near.len() == far.len() && near.iter().zip(&far).all(|(a, b)| a.distance(*b) < 0.01));
}

#[test]
fn edge_on_is_the_textbook_picture_and_face_on_looks_down_the_normal() {
    let scene = example("textbook");
    let (normal, v) = (
        DVec3::new(2.0, -1.0, 2.0) / 3.0,
        DVec3::from(scene.ray().unwrap().input.vector.value().to_f64()),
    );
    let edge_on = framed(&scene, &View::default(), Some(Viewpoint::EdgeOn));
    assert!(
        edge_on.up.distance(normal) < 1e-9
            && edge_on.back.dot(v).abs() < 1e-9
            && edge_on.right.dot(v) > 0.0
    );
    assert!(framed(&scene, &View::default(), Some(Viewpoint::FaceOn)).back.distance(normal) < 1e-9);
}

/// How many fills cover a point of the page.
fn layers_at(picture: &Picture, point: DVec2) -> Vec<Role> {
    let covers = |outline: &Vec<DVec2>| {
        let edges = outline.iter().zip(outline.iter().cycle().skip(1));
        let crosses = |(a, b): &(&DVec2, &DVec2)| {
            (a.y > point.y) != (b.y > point.y)
                && a.lerp(**b, (point.y - a.y) / (b.y - a.y)).x > point.x
        };
        edges.filter(crosses).count() % 2 == 1
    };
    picture
        .fills
        .iter()
        .filter(|(outlines, _)| outlines.iter().any(covers))
        .map(|(_, paint)| paint.role)
        .collect()
}

#[test]
fn crossing_planes_are_named_show_their_common_line_and_hide_one_another() {
    let scene = testing::scene("plane = [{equation = 'floor: y = 0'}, {equation = 'W: x = 0'}]");
    let projector =
        Projector::new(Camera { azimuth: 45.0, elevation: 35.0, ..Camera::default() }, PAGE);
    let (figure, picture) = draw(&scene, &staging(), &projector);
    assert!(names(&figure).contains(&r"\text{floor}") && names(&figure).contains(&"W"));
    let common: Vec<_> = figure.lines.iter().filter(|line| line.paint.role == Role::Ink).collect();
    assert!(
        common.len() == 1
            && common[0]
                .points
                .iter()
                .all(|end| end.truncate().length() < 1e-9 && end.z.abs() > 2.0)
    );

    // From x > 0 and above, the floor's near half hides the wall's foot, and the wall its far half.
    assert_eq!(layers_at(&picture, projector.project([0.0, -0.5, 0.0].into())), [Role::Plane]);
    assert_eq!(layers_at(&picture, projector.project([-0.5, 0.0, 0.0].into())), [Role::Ray]);
}

#[test]
fn only_the_selected_point_is_worked_and_a_hidden_or_broken_object_spoils_nothing() {
    let scene = testing::scene(
        "plane = [{equation = 'y = 0'}, {equation = 'bad: 0x = 1'}, {equation = 'H: x = 0', hidden = true}]
        query = [{point = 'A(1, 2, 0)'}, {point = 'B(3, 1, 0)'}]",
    );
    let (figure, _) = draw(&scene, &staging(), &framed(&scene, &View::default(), None));
    let count = |name| names(&figure).into_iter().filter(|key| *key == name).count();
    assert_eq!(["A", "B", "R", "D", "H"].map(count), [1, 1, 1, 1, 0]);
}

#[test]
fn each_convention_shows_the_axes_as_its_editor_does() {
    let way = |convention, axis| {
        let projector = Projector::new(
            Camera { azimuth: 0.0, elevation: 0.0, convention, ..Camera::default() },
            PAGE,
        );
        DVec3::from([projector.right, projector.up, projector.back].map(|along| along.dot(axis)))
    };
    // Right, up and towards the viewer. Unity's z and Unreal's x run into the screen.
    assert_eq!(DVec3::AXES.map(|axis| way(Convention::Bevy, axis)), DVec3::AXES);
    assert_eq!(
        DVec3::AXES.map(|axis| way(Convention::Unity, axis)),
        [DVec3::X, DVec3::Y, DVec3::NEG_Z]
    );
    assert_eq!(
        DVec3::AXES.map(|axis| way(Convention::Unreal, axis)),
        [DVec3::NEG_Z, DVec3::X, DVec3::Y]
    );
    assert_eq!(
        DVec3::AXES.map(|axis| way(Convention::Textbook, axis)),
        [DVec3::X, DVec3::NEG_Z, DVec3::Y]
    );
    for viewpoint in [Viewpoint::Top, Viewpoint::Front, Viewpoint::Side] {
        assert!(
            framed(&example("textbook"), &View::default(), Some(viewpoint)).camera.orthographic
        );
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_patch_reaches_r_and_i_where_they_are_in_view(subject in ordinary_subjects()) {
        prop_assume!(subject.plane.exact().is_ok());
        let scene = subject.scene();
        let (projector, solution) = (framed(&scene, &View::default(), None), solved(&subject));
        let patch = draw(&scene, &staging(), &projector).0.patches[0].1;
        let points = solution.query.iter().map(|query| &query.closest_point).chain(solution.crossing().map(|crossing| &crossing.point));
        for point in points.map(position).filter(|point| projector.visible(*point).is_some()) {
            prop_assert!((0..2).all(|axis| patch.axes[axis].dot(point - patch.centre).abs() < patch.half_size[axis]));
        }
    }

    #[test]
    fn any_scene_from_any_viewpoint_stays_on_the_page(scene in wild_scenes(), viewpoint in 0..6_usize, zoom in -8..8) {
        let mut camera = framed(&scene, &View::default(), Some(Viewpoint::ALL[viewpoint])).camera;
        camera.set_span(camera.span() * 10_f64.powi(zoom));
        let (_, picture) = draw(&scene, &staging(), &Projector::new(camera, PAGE));
        let margin = Page::new(PAGE.corner - 20.0, PAGE.size + 40.0, 1.0);
        prop_assert!(picture.points().all(|point| margin.contains(point)));
    }
}
