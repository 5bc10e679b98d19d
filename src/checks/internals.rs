//! Ways in for this project's own benchmarks and fuzzers. They may change in any release.

pub use crate::checks::invariants::{
    attachment as check_attachment, lesson as check_lesson, notation as check_notation,
    scene_file as check_scene_file, unpacked_link as check_unpacked_link,
};
use crate::{
    figure::{self, Camera, Framing, LabelMemory, Layers, Projector, Staging, export},
    math::{Ball, Mesh, MeshWall, Real, Surface, Vector, Walls},
    questions::Question,
    scene::{Convention, Input, Scene, Selection, file::SceneFile},
    solution::Answers,
    style::typeset::typeset,
    working::Markup,
};

/// A scene whose query point is being dragged.
pub struct DraggedScene {
    scene: Scene,
    camera: Camera,
    staging: Staging,
    labels: LabelMemory,
}

impl DraggedScene {
    /// Panics unless the text is a scene file.
    pub fn new(text: &str) -> Self {
        let SceneFile { scene, view, .. } = SceneFile::parse(text).expect("a valid scene");
        let staging = Staging::of(Layers::standard(view.show));
        let camera = Framing {
            scene: &scene,
            answers: &Answers::of(&scene, Selection::default()),
            staging: &staging,
            page: export::page([600, 600]),
        }
        .as_saved(&view, Convention::default());
        Self { scene, camera, staging, labels: LabelMemory::default() }
    }

    /// One frame's mathematics with Q at a new height: the exact solve, the figure, and the two
    /// derivations that start open, typeset. Gives a count of shapes, so that none is optimised away.
    pub fn frame(&mut self, hundredths: i64) -> usize {
        let first = self.scene.points().next().map(|point| (point.id, point.input.clone()));
        if let Some((id, mut query)) = first {
            query.point.0[1] =
                query.point[1].moved_to(&Real::new(hundredths, 100)).expect("a short number");
            self.scene.set(id, Input::Point(query)).expect("a point is within the limits");
        }
        let (answers, projector) = (
            Answers::of(&self.scene, Selection::default()),
            Projector::new(self.camera, export::page([600, 600])),
        );
        let picture = figure::flatten(
            &figure::compose(&self.scene, &answers, &self.staging, &projector),
            &projector,
            &mut self.labels,
        );
        let derivations = [Question::SignedDistance, Question::Reflected]
            .map(|question| answers.ask(question)?.working());
        let links = derivations
            .into_iter()
            .flatten()
            .flat_map(|derivation| derivation.lines)
            .flat_map(|line| line.links);
        picture.strokes.len()
            + links
                .flat_map(|link| link.expr.terms(Markup::TintedLatex))
                .map(|tex| typeset(&tex).shapes.len())
                .sum::<usize>()
    }
}

/// A level of triangles, as a ball's path searches it.
pub struct SweptMesh(Walls<f64>);

impl SweptMesh {
    /// Every triangle must have an area.
    pub fn new(triangles: Vec<[glam::DVec3; 3]>) -> Self {
        let (mesh, surface) = (Mesh::new(triangles).into(), Surface::perfect());
        let wall = MeshWall { mesh, is_one_sided: false, surface, velocity: Vector::default() };
        Self(Walls::new(Vec::new(), vec![wall]))
    }

    /// How far through its next step a ball first touches a triangle.
    pub fn sweep(&self, ball: Ball<f64>) -> Option<f64> {
        ball.first_touch(&self.0)
    }
}
