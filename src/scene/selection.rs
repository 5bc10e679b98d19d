//! Which objects are being worked.

use super::{Id, Kind, Object, Scene, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// The plane that was chosen last, which the ray bounces off.
    pub plane: Option<Id>,
    pub point: Option<Id>,
    /// The two objects that are set against each other. The second was chosen last.
    pub pair: [Option<Id>; 2],
    /// The follower that is worked and drawn in full, in place of the pair.
    pub shown: Option<Id>,
    /// The given that was chosen since then, whose numbers and handles are out.
    pub edited: Option<Id>,
}

/// An edge or a face of a solid, by its place among those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facet {
    Edge(usize),
    Face(usize),
}

/// The planes, lines and points that are not hidden.
fn shown(scene: &Scene) -> Vec<(Id, Kind)> {
    let planes = scene.planes().map(|plane| (plane.id, Kind::Plane, plane.hidden));
    let lines = scene.lines().map(|line| (line.id, Kind::Line, line.hidden));
    let points = scene.points().map(|point| (point.id, Kind::Point, point.hidden));
    planes
        .chain(lines)
        .chain(points)
        .filter(|(.., hidden)| !hidden)
        .map(|(id, kind, _)| (id, kind))
        .collect()
}

/// Where there is a ray, the planes are its walls, and are not set against each other unasked.
fn has_walls(scene: &Scene) -> bool {
    scene.ray().is_some_and(|ray| !ray.hidden)
}

/// The line that is shown when a scene is opened. A ball's walls are no questions.
fn usual_line(scene: &Scene) -> Option<&Object> {
    scene.constructions().next_back().filter(|last| !scene.is_obstacle(last))
}

impl Selection {
    /// What a file's view selects.
    pub fn saved(scene: &Scene, view: &View) -> Self {
        let [plane, point] = view.selected;
        let wanted = Self {
            plane: scene.planes().nth(plane).map(|plane| plane.id),
            point: scene.points().nth(point).map(|point| point.id),
            pair: view.pair.map_or([None; 2], |places| {
                places.map(|place| scene.names().nth(place).map(|(id, _)| id))
            }),
            shown: match view.shown {
                Some(number) => number.checked_sub(1).and_then(|place| scene.objects.get(place)),
                None => usual_line(scene),
            }
            .map(|object| object.id),
            edited: None,
        };
        wanted.among(scene)
    }

    /// The same, with the first that is shown standing in for one that is gone or hidden.
    pub fn among(self, scene: &Scene) -> Self {
        let shown = shown(scene);
        let of_kind = |kind| shown.iter().filter(move |(_, own)| *own == kind).map(|(id, _)| *id);
        let mut pair: Vec<_> = self
            .pair
            .into_iter()
            .flatten()
            .filter(|id| shown.iter().any(|(own, _)| own == id))
            .collect();
        pair.dedup();
        let pick = |kind, wanted: Option<Id>, pair: &[Id]| {
            let mut paired = pair.iter().copied().filter(|id| of_kind(kind).any(|own| own == *id));
            let paired = paired.clone().find(|id| Some(*id) == wanted).or(paired.next_back());
            paired.or(of_kind(kind).find(|id| Some(*id) == wanted)).or(of_kind(kind).next())
        };
        let (plane, point) =
            (pick(Kind::Plane, self.plane, &pair), pick(Kind::Point, self.point, &pair));
        let planes = of_kind(Kind::Plane).filter(|_| !has_walls(scene));
        let stand_ins =
            of_kind(Kind::Line).chain(plane).chain(point).chain(planes).chain(of_kind(Kind::Point));
        for id in stand_ins {
            if pair.len() < 2 && !pair.contains(&id) {
                pair.insert(0, id);
            }
        }
        let follows = |id: &Id| scene.object(*id).map(|object| object.follower().is_some());
        Self {
            plane,
            point,
            pair: [pair.iter().rev().nth(1).copied(), pair.last().copied()],
            shown: self.shown.filter(|id| follows(id) == Some(true)),
            edited: self.edited.filter(|id| follows(id) == Some(false)),
        }
    }

    /// With an object chosen. It takes the place of the pair's one of its kind, or else of the older.
    /// Chosen `beside` the last, it always takes the older one's, and the pair is then what is worked.
    pub fn with(mut self, chosen: Id, beside: bool, scene: &Scene) -> Self {
        if scene.object(chosen).is_some_and(Object::is_slider) {
            return self;
        }
        (self.shown, self.edited) = match scene.object(chosen).and_then(Object::follower) {
            _ if beside => (None, None),
            Some(_) if scene.obstacles().any(|wall| wall.id == chosen) => (None, None),
            Some(_) => (Some(chosen), None),
            None => (self.shown, Some(chosen)),
        };
        let kind_of = |id: Option<Id>| scene.object(id?)?.kind();
        // What is made from two objects leaves them as the pair, so that more can be made from them.
        let names = scene.object(chosen).map(Object::parents).unwrap_or_default();
        let parents = names.iter().filter_map(|name| scene.named(name.as_str()));
        let flats: Vec<_> =
            parents.filter(|parent| parent.kind().is_some_and(Kind::is_flat)).collect();
        if let ([first, second], false) = (&flats[..], beside)
            && flats.iter().any(|flat| flat.kind() != Some(Kind::Point))
        {
            return Self { pair: [Some(first.id), Some(second.id)], ..self }.among(scene);
        }
        let ([older, newer], kind) = (self.pair, kind_of(Some(chosen)));
        match kind {
            Some(Kind::Plane) => self.plane = Some(chosen),
            Some(Kind::Point) => self.point = Some(chosen),
            Some(Kind::Line) => {}
            // Planes that were typed one after another turn out to be a room's walls.
            Some(Kind::Ray)
                if scene.count(Kind::Plane) > 2
                    && self.pair.map(kind_of) == [Some(Kind::Plane); 2] =>
            {
                return Self { pair: [None, newer], ..self };
            }
            Some(Kind::Ray | Kind::Mesh | Kind::Trace) | None => return self,
        }
        let stands_alone = older.is_none() && kind == Some(Kind::Plane) && has_walls(scene);
        let is_rival =
            kind_of(newer) == kind && kind_of(older) != kind && (older.is_some() || stands_alone);
        let replaces_newer = newer == Some(chosen) || is_rival && !beside;
        Self { pair: [if replaces_newer { older } else { newer }, Some(chosen)], ..self }
    }

    /// The places of the plane and the point in their lists, as a view saves them.
    pub fn places(self, scene: &Scene) -> [usize; 2] {
        let plane = scene.planes().position(|plane| Some(plane.id) == self.plane);
        let point = scene.points().position(|point| Some(point.id) == self.point);
        [plane, point].map(Option::unwrap_or_default)
    }

    /// The pair's places among all the objects, unless it is the one that would be chosen anyway.
    /// A file names them, so each must have a name of its own.
    pub fn pair_places(self, scene: &Scene) -> Option<[usize; 2]> {
        let usual = Self { pair: [None; 2], ..self }.among(scene);
        let place = |id: Option<Id>| {
            let (place, (_, name)) =
                scene.names().enumerate().find(|(_, (own, _))| Some(*own) == id)?;
            (scene.names().filter(|(_, other)| *other == name).count() == 1).then_some(place)
        };
        let places = [place(self.pair[0])?, place(self.pair[1])?];
        (!self.pair.iter().all(|id| usual.pair.contains(id))).then_some(places)
    }

    /// The shown follower's number in the list, or 0 for none, unless it is the last one.
    pub fn shown_number(self, scene: &Scene) -> Option<usize> {
        let number = scene
            .objects
            .iter()
            .position(|object| Some(object.id) == self.shown)
            .map_or(0, |place| place + 1);
        (self.shown != usual_line(scene).map(|last| last.id)).then_some(number)
    }

    /// Whether it is the selected plane or the selected point.
    pub fn has(self, id: Id) -> bool {
        [self.plane, self.point].contains(&Some(id))
    }

    pub fn pairs(self, id: Id) -> bool {
        self.pair.contains(&Some(id))
    }

    /// Whether the pair is no more than the selected point and plane.
    pub fn is_point_and_plane(self) -> bool {
        self.pair.into_iter().flatten().all(|id| self.has(id))
    }

    /// The plane that cuts a solid or a sphere on the way to the shown line.
    pub fn cutter(self, scene: &Scene) -> Option<Id> {
        let behind = scene.with_ancestors(self.shown.as_slice());
        let has_body = behind.iter().any(|object| object.value().is_body());
        behind
            .iter()
            .rfind(|object| has_body && object.kind() == Some(Kind::Plane))
            .map(|plane| plane.id)
    }

    /// Whether an object is drawn in full, and open in the list.
    pub fn features(self, id: Id, scene: &Scene) -> bool {
        let is_ray = scene.object(id).is_some_and(|own| own.kind() == Some(Kind::Ray));
        match self.shown {
            Some(shown) => is_ray || id == shown || self.edited == Some(id),
            None => is_ray || self.pairs(id) || self.plane == Some(id) && has_walls(scene),
        }
    }
}
