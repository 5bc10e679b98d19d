//! What an editor would ask of a figure, measured on every example, every lesson's page and 500 problems.
//!
//! Each is measured on the page, and not with the costs that chose the view.

use std::sync::LazyLock;

use glam::{DVec2, DVec3};

use super::*;
use crate::{
    course::{
        lessons::LESSONS,
        practice::{Exercise, TOPICS},
    },
    scene::{Convention, Scene, Selection, file::SceneFile, floats::direction, gallery},
    solution::Answers,
    style::{palette::Role, typeset::typeset},
};

/// The picture's room in the smallest window.
const PAGE: Page = Page { corner: DVec2::ZERO, size: DVec2::new(440.0, 580.0), scale: 1.0 };
const PROBLEMS: usize = 500;

struct Shot {
    name: String,
    scene: Scene,
    /// Whether its direction is the lab's own choice of an overview.
    is_automatic: bool,
    projector: Projector,
    figure: Figure,
    picture: Picture,
}

impl Shot {
    fn of(name: String, file: SceneFile, layers: Layers, look: Viewpoint) -> Self {
        let SceneFile { scene, view, .. } = file;
        let answers = Answers::of(&scene, Selection::saved(&scene, &view));
        let staging = Staging::of(layers);
        let framing = Framing { scene: &scene, answers: &answers, staging: &staging, page: PAGE };
        let mut camera = framing.as_saved(&view, scene.style.convention(Convention::Bevy));
        if look != Viewpoint::Overview {
            camera = framing.look(camera, look);
        }
        let projector = Projector::new(camera, PAGE);
        let figure = compose(&scene, &answers, &staging, &projector);
        let picture = flatten(&figure, &projector, &mut LabelMemory::default());
        let is_automatic =
            view.pose.azimuth.is_none() && look == Viewpoint::Overview && !scene.is_flat_game();
        Self { name, scene, is_automatic, projector, figure, picture }
    }

    /// Each whole line that is drawn: its direction, and its ends on the page.
    fn lines(&self) -> Vec<(DVec3, [DVec2; 2])> {
        let drawn = |(id, ends): &(_, [DVec3; 2])| {
            let line = self.scene.lines().find(|line| line.id == *id)?.input.exact().ok()?;
            Some((direction(line.direction()), ends.map(|end| self.projector.project(end))))
        };
        self.figure.tracks.iter().filter_map(drawn).collect()
    }

    fn is_struck(&self, [a, b]: [DVec2; 2]) -> bool {
        let steps = a.distance(b).ceil().clamp(1.0, 2000.0) as u32;
        let low_and_high = |text: &Text| [text.corner, text.corner + text.size()];
        self.picture.texts.iter().map(low_and_high).any(|[low, high]| {
            let mut places = (0..=steps).map(|step| a.lerp(b, f64::from(step) / f64::from(steps)));
            a.max(b).cmpgt(low).all()
                && a.min(b).cmplt(high).all()
                && places.any(|at| at.cmpgt(low).all() && at.cmplt(high).all())
        })
    }
}

static SHOTS: LazyLock<Vec<Shot>> = LazyLock::new(|| {
    let examples = gallery::all().map(|example| {
        let mut file = example.file();
        file.scene.style = example.style();
        let layers = Layers::standard(file.view.show);
        Shot::of(example.name.into(), file, layers, Viewpoint::Overview)
    });
    let pages = LESSONS.iter().zip(1..).flat_map(|(lesson, number)| {
        lesson.pages.iter().zip(1..).map(move |(page, step)| {
            Shot::of(format!("lesson {number}.{step}"), page.file(), page.layers(), page.look)
        })
    });
    let problems = (0..PROBLEMS).map(|place| {
        let number = TOPICS[place % TOPICS.len()].problem((place / TOPICS.len()) as u32);
        let exercise = Exercise::numbered(number);
        let file = exercise.file();
        let layers = exercise.drawn_on(Layers::standard(file.view.show));
        Shot::of(format!("problem {number}"), file, layers, Viewpoint::Overview)
    });
    examples.chain(pages).chain(problems).collect()
});

fn those_with(fault: impl Fn(&Shot) -> bool) -> Vec<&'static str> {
    SHOTS.iter().filter(|shot| fault(shot)).map(|shot| shot.name.as_str()).collect()
}

#[track_caller]
fn assert_none(fault: impl Fn(&Shot) -> bool) {
    let faulty = those_with(fault);
    assert!(faulty.is_empty(), "{} of {}: {faulty:?}", faulty.len(), SHOTS.len());
}

/// The acute angle between two lines on the page.
fn degrees([a, b]: [[DVec2; 2]; 2]) -> f64 {
    let [a, b] = [a, b].map(|[from, to]| (to - from).normalize());
    a.perp_dot(b).abs().asin().to_degrees()
}

#[test]
fn an_automatic_view_is_from_above_with_its_axes_pointing_the_usual_ways() {
    assert_none(|shot| {
        let Projector { right, up, back, camera, .. } = shot.projector;
        let [leftwards, rightwards, upwards] = match camera.convention {
            Convention::Textbook => [DVec3::X, DVec3::Y, DVec3::Z],
            _ => [DVec3::Z, DVec3::X, DVec3::Y],
        };
        let wanted = [-right.dot(leftwards), right.dot(rightwards), back.dot(upwards)];
        let are_in_front = [leftwards, rightwards].iter().all(|axis| up.dot(*axis) < 0.0);
        shot.is_automatic && !(are_in_front && wanted.iter().all(|share| *share > 0.15))
    });
}

#[test]
fn no_plane_is_seen_edge_on() {
    assert_none(|shot| {
        let is_edge_on =
            |(_, patch): &(_, Patch)| patch.normal.dot(shot.projector.back).abs() < 0.12;
        shot.is_automatic && !shot.scene.has_ball() && shot.figure.patches.iter().any(is_edge_on)
    });
}

#[test]
fn lines_look_parallel_only_if_they_are() {
    let pairs = |shot: &Shot| {
        let lines = shot.lines();
        let pairs =
            (0..lines.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
        pairs.map(|pair| pair.map(|place| lines[place])).collect::<Vec<_>>()
    };
    assert!(those_with(|shot| !pairs(shot).is_empty()).len() > 50);
    assert_none(|shot| {
        pairs(shot).into_iter().any(|[(a, first), (b, second)]| {
            let (real, seen) =
                (a.cross(b).length().min(1.0).asin().to_degrees(), degrees([first, second]));
            if real < 1e-6 { seen > 0.01 } else { seen < (real / 2.0).min(18.0) }
        })
    });
}

#[test]
fn a_line_that_is_parallel_to_a_plane_stands_clear_of_its_shadow() {
    let clearance = |shot: &Shot| {
        let ((_, patch), (_, [from, to])) =
            (shot.figure.patches.first()?, shot.figure.tracks.first()?);
        let (along, height) = ((*to - *from).normalize(), patch.normal.dot(*from - patch.centre));
        (!shot.lines().is_empty() && along.dot(patch.normal).abs() < 1e-9 && height.abs() > 1e-6)
            .then(|| {
                let is_shadow = |line: &&marks::Line| {
                    let [a, b] = line.points[..] else { return false };
                    line.kind == LineKind::Dashed
                        && (b - a).normalize().cross(along).length() < 1e-6
                        && patch.normal.dot(a - patch.centre).abs() < 1e-6
                };
                let shadow = shot.figure.lines.iter().find(is_shadow);
                let on_page = |at: DVec3| shot.projector.project(at);
                let way = (on_page(*to) - on_page(*from)).normalize();
                shadow
                    .map_or(0.0, |own| way.perp_dot(on_page(own.points[0]) - on_page(*from)).abs())
            })
    };
    assert!(!those_with(|shot| clearance(shot).is_some()).is_empty());
    assert_none(|shot| clearance(shot).is_some_and(|pixels| pixels < 20.0));
}

#[test]
fn a_line_runs_to_the_edge_of_the_picture() {
    let inner = Page::new(PAGE.corner + 1.0, PAGE.size - 2.0, 1.0);
    assert_none(|shot| {
        shot.lines().iter().flat_map(|(_, ends)| ends).any(|end| inner.contains(*end))
    });
}

#[test]
fn no_line_strikes_through_a_label_and_no_label_covers_a_point() {
    assert_none(|shot| shot.picture.strokes.iter().any(|stroke| shot.is_struck(stroke.ends)));
    assert_none(|shot| shot.picture.discs.iter().any(|disc| shot.is_struck([disc.centre; 2])));
}

#[test]
fn every_line_and_plane_has_its_name_in_the_picture() {
    assert_none(|shot| {
        let lines = shot.scene.lines().map(|line| line.object);
        let mut drawn = lines.chain(shot.scene.planes().map(|plane| plane.object)).filter(|own| {
            shot.figure.patch(own.id).is_some()
                || shot.figure.tracks.iter().any(|(id, _)| *id == own.id)
        });
        drawn.any(|own| {
            let name = String::from_iter(typeset(&own.name.tex()).characters());
            shot.picture
                .texts
                .iter()
                .all(|text| String::from_iter(text.formula.characters()) != name)
        })
    });
}

#[test]
fn few_labels_need_a_line_of_the_figure_to_be_broken_for_them() {
    let broken = those_with(|shot| {
        let is_main = |line: &&marks::Line| line.width > 1.35 && line.kind != LineKind::Backdrop;
        let pieces =
            shot.figure.lines.iter().filter(is_main).flat_map(|line| line.points.windows(2));
        let mut in_view = pieces.filter_map(|ends| shot.projector.part_in_view([ends[0], ends[1]]));
        in_view.any(|ends| shot.is_struck(ends.map(|end| shot.projector.project(end))))
    });
    assert!(
        100 * broken.len() < 2 * SHOTS.len(),
        "{} of {}: {broken:?}",
        broken.len(),
        SHOTS.len()
    );
}

#[test]
fn a_crowd_of_grey_points_hides_no_given_and_not_the_chosen_one() {
    let crowd = (1..60).map(|at| format!("'P{at} = A + {at}/100 AB',"));
    let text =
        format!("format = 3\nenter = ['A(0, 0, 0)', 'B(4, 1, 0)', {}]", String::from_iter(crowd));
    let mut file = SceneFile::parse(&text).unwrap();
    let chosen = file.scene.named("P30").unwrap().id;
    file.view.shown =
        Selection::default().with(chosen, false, &file.scene).shown_number(&file.scene);
    let layers = Layers::standard(file.view.show);
    let Shot { picture, projector, .. } = Shot::of(text, file, layers, Viewpoint::Overview);
    // The colour of the last diamond that is painted over a point.
    let top = |point: [f64; 3]| {
        let at = projector.project(point.into());
        let covers = |corners: &Vec<DVec2>| {
            let off =
                |corner: DVec2| (corner - corners[0].midpoint(corners[2])).abs().element_sum();
            corners.len() == 4 && off(at) < off(corners[0])
        };
        picture.heads.iter().rfind(|(corners, _)| covers(corners)).map(|(_, paint)| paint.role)
    };
    assert_eq!(top([0.0; 3]), None);
    assert_eq!(top([2.0, 0.5, 0.0]), Some(Role::Muted));
    assert!(!matches!(top([1.2, 0.3, 0.0]), None | Some(Role::Muted | Role::Background)));
}

#[test]
fn every_example_can_be_drawn_from_inside_it() {
    for example in gallery::all() {
        let SceneFile { scene, view, .. } = SceneFile::parse(example.source).unwrap();
        let answers = Answers::of(&scene, Selection::saved(&scene, &view));
        let staging = Staging::of(Layers::standard(view.show));
        let framing = Framing { scene: &scene, answers: &answers, staging: &staging, page: PAGE };
        let mut camera = framing.as_saved(&view, Convention::Bevy);
        for _ in 0..8 {
            camera.distance /= 2.0;
            let projector = Projector::new(camera, PAGE);
            let figure = compose(&scene, &answers, &staging, &projector);
            let picture = flatten(&figure, &projector, &mut LabelMemory::default());
            assert!(picture.points().all(|at| at.is_finite()), "{}", example.name);
        }
    }
}
