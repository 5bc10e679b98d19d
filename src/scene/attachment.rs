//! A mesh or a game's log, which a scene names as a file or holds as pasted text.

use std::{
    ffi::OsStr,
    fs::File,
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Read},
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use super::{
    Definition, Id, Input, Kind, MAX_STEPS, Object, RayInput, Refusal, Scene, Shape, Style, obj,
    relief::Relief,
};
use crate::{
    game::trace::Log,
    math::Mesh,
    notation::{Entry, VectorEntry, excerpt, print},
    solution::describe::{counted, listed},
};

/// The largest mesh or log, in bytes.
const MAX_ATTACHED_BYTES: usize = 256 << 20;
/// A longer text would leave the rest of a scene no room in its file.
const MOST_HELD_BYTES: usize = 256 << 10;

#[derive(Clone, Debug)]
pub struct Attachment {
    /// `Mesh` or `Trace`.
    pub kind: Kind,
    pub origin: Origin,
    /// What held text was called when it was handed over. A saved scene does not keep this.
    name: Option<Arc<str>>,
    content: Result<Content, Arc<str>>,
    /// Tells one version of its file from another.
    stamp: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    File(PathBuf),
    Text(Arc<str>),
}

#[derive(Clone, Debug)]
enum Content {
    Mesh(Arc<Mesh>, Arc<OnceLock<Relief>>),
    Log(Arc<Log>),
}

impl PartialEq for Attachment {
    fn eq(&self, other: &Self) -> bool {
        (self.kind, self.stamp, &self.origin) == (other.kind, other.stamp, &other.origin)
    }
}

/// Only the numbers matter, so a stray byte in a comment is no reason to refuse the file.
fn decoded(bytes: &[u8]) -> String {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn bytes_of(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_ATTACHED_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    match bytes.len() > MAX_ATTACHED_BYTES {
        true => Err(io::Error::other("it is larger than the limit of 256 MiB")),
        false => Ok(bytes),
    }
}

impl Attachment {
    /// One that says why it cannot be used, if its file is missing or unreadable.
    pub fn open(kind: Kind, path: &Path) -> Self {
        let path = std::path::absolute(path).unwrap_or(path.into());
        // A scene may name anything, and a pipe or a device could keep the lab waiting for ever.
        let bytes = path.metadata().and_then(|own| match own.is_file() {
            true => File::open(&path).and_then(bytes_of),
            false => Err(io::Error::other("it is not a file")),
        });
        match bytes.map_err(|error| (error.kind(), error)) {
            Ok(bytes) => Self::of(kind, Origin::File(path), &decoded(&bytes)),
            Err((io::ErrorKind::NotFound | io::ErrorKind::Unsupported, _)) => {
                Self::missing(kind, path)
            }
            Err((_, error)) => Self::lacking(kind, Origin::File(path), &error.to_string()),
        }
    }

    pub fn missing(kind: Kind, path: PathBuf) -> Self {
        Self::lacking(kind, Origin::File(path), "the file is missing")
    }

    fn lacking(kind: Kind, origin: Origin, cause: &str) -> Self {
        Self { kind, origin, name: None, content: Err(cause.into()), stamp: 0 }
    }

    /// What was pasted, piped, or handed over by a browser. If it is too long for a scene to hold,
    /// the scene keeps only this name for it.
    pub fn received(kind: Kind, name: &str, input: impl Read) -> Self {
        match bytes_of(input).map(|bytes| decoded(&bytes)) {
            Ok(text) if text.len() > MOST_HELD_BYTES => {
                Self::of(kind, Origin::File(name.into()), &text)
            }
            Ok(text) => Self { name: Some(name.into()), ..Self::held(kind, &text) },
            Err(error) => Self::lacking(kind, Origin::File(name.into()), &error.to_string()),
        }
    }

    pub fn held(kind: Kind, text: &str) -> Self {
        Self::of(kind, Origin::Text(text.into()), text)
    }

    /// `None` unless the text is plainly a mesh or a game's run, and not a few objects.
    pub fn pasted(text: &str) -> Option<Self> {
        let read = |kind, name| Self { name: None, ..Self::received(kind, name, text.as_bytes()) };
        if obj::is_one(text) {
            return Some(read(Kind::Mesh, "pasted.obj"));
        }
        let has_lines = text.lines().nth(2).is_some();
        let trace = has_lines.then(|| read(Kind::Trace, "pasted.log"))?;
        trace.log().is_some_and(|log| log.is_plainly_a_run()).then_some(trace)
    }

    fn of(kind: Kind, origin: Origin, text: &str) -> Self {
        let content = match kind {
            Kind::Mesh => obj::read(text).map(|mesh| Content::Mesh(mesh.into(), Arc::default())),
            _ if obj::is_one(text) => Err("it is an OBJ mesh, and no log".into()),
            _ => Log::read(text).map(|log| Content::Log(log.into())),
        };
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        Self {
            kind,
            origin,
            name: None,
            content: content.map_err(Into::into),
            stamp: hasher.finish(),
        }
    }

    pub fn mesh(&self) -> Option<&Arc<Mesh>> {
        if let Ok(Content::Mesh(mesh, _)) = &self.content { Some(mesh) } else { None }
    }

    /// How a mesh is drawn.
    pub fn relief(&self) -> Option<&Relief> {
        let Ok(Content::Mesh(mesh, relief)) = &self.content else { return None };
        Some(relief.get_or_init(|| Relief::of(mesh)))
    }

    pub fn log(&self) -> Option<&Arc<Log>> {
        if let Ok(Content::Log(log)) = &self.content { Some(log) } else { None }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Origin::File(path) = &self.origin { Some(path) } else { None }
    }

    /// Its file's name without the folders.
    pub fn label(&self) -> String {
        let name = self.path().map(|path| path.file_name().unwrap_or(path.as_os_str()));
        let name = name.map(OsStr::to_string_lossy).or(self.name.as_deref().map(Into::into));
        name.map_or("pasted text".into(), |name| excerpt(&name))
    }

    /// Why it cannot be used.
    pub fn lack(&self) -> Option<String> {
        let (cause, noun) = (self.content.as_ref().err()?, self.kind.noun());
        Some(format!("The {noun} {} cannot be used: {cause}.", self.label()))
    }

    pub fn summary(&self) -> String {
        let size = match &self.content {
            Ok(Content::Mesh(mesh, _)) => counted(mesh.triangles().len(), "triangle"),
            Ok(Content::Log(log)) => counted(log.frames.len(), "frame"),
            Err(_) => "not read".into(),
        };
        format!("{}, {size}", self.label())
    }
}

impl Object {
    pub fn attachment(&self) -> Option<&Attachment> {
        if let Some(Input::Attached(attachment)) = self.typed() { Some(attachment) } else { None }
    }
}

impl Scene {
    pub fn attachments(&self) -> impl Iterator<Item = &Attachment> {
        self.objects.iter().filter_map(Object::attachment)
    }

    pub fn log(&self) -> Option<&Arc<Log>> {
        self.attachments().find_map(Attachment::log)
    }

    /// Whether a log takes the place of the ball's own path.
    pub fn shows_log(&self) -> bool {
        self.objects
            .iter()
            .any(|own| !own.hidden && own.attachment().and_then(Attachment::log).is_some())
    }

    /// Adds it, in the place of the trace or of a mesh from a file of the same name. A log gets a
    /// ray if there is none. Gives whether it is new.
    pub fn attach(&mut self, attachment: Attachment) -> Result<(Id, bool), Refusal> {
        if let Some(lack) = attachment.lack() {
            return Err(Refusal::Unreadable(lack.trim_end_matches('.').into()));
        }
        if let Some(first) = attachment.log().filter(|_| self.typed_ray().is_none()) {
            let [origin, vector] = first.start().map(|own| {
                let text = print::triple(&own.to_array().into(), |x: &f64| {
                    print::significant_float(*x, 7)
                });
                VectorEntry::parse(&text).unwrap_or(VectorEntry::whole([0; 3]))
            });
            let mut ray = RayInput::new(origin, vector);
            ray.ball.steps = Entry::whole((first.frames.len() - 1).min(MAX_STEPS) as i64);
            self.add(None, Input::Ray(ray))?;
            self.style = Style::Games;
        }
        let is_replaced = |old: &Attachment| {
            old.kind == attachment.kind
                && (old.kind == Kind::Trace || old.label() == attachment.label())
        };
        match self.objects.iter().find(|old| old.attachment().is_some_and(is_replaced)).cloned() {
            None => Ok((self.add(None, Input::Attached(attachment))?, true)),
            Some(old) => {
                let (id, definition) = (old.id, Definition::Given(Input::Attached(attachment)));
                self.put(Object { definition, hidden: false, ..old }).map(|()| (id, false))
            }
        }
    }

    /// The same with each file that lies under a folder named from there, so that they can move together.
    pub fn named_from(&self, folder: &Path) -> Self {
        self.with_each_scene(|scene| {
            for object in &mut scene.objects {
                if let Definition::Given(Input::Attached(attachment)) = &mut object.definition
                    && let Some(rest) =
                        attachment.path().and_then(|path| path.strip_prefix(folder).ok())
                {
                    attachment.origin = Origin::File(rest.into());
                    object.shape = Shape::given(Input::Attached(attachment.clone()), false).into();
                }
            }
        })
    }

    /// The same without whatever names a file, for anywhere that must not.
    pub fn without_files(&self) -> Self {
        self.with_each_scene(|scene| {
            scene.objects.retain(|own| own.attachment().and_then(Attachment::path).is_none())
        })
    }

    /// The same with its own path, and not a log's.
    pub fn without_trace(&self) -> Self {
        self.with_each_scene(|scene| scene.objects.retain(|own| own.kind() != Some(Kind::Trace)))
    }

    /// Every attachment, also those of its pages.
    pub fn all_attachments(&self) -> impl Iterator<Item = &Attachment> {
        self.attachments().chain(self.pages.iter().flat_map(|page| page.scene.attachments()))
    }

    /// Says what [`Self::without_files`] leaves out.
    pub fn remark_on_files(&self) -> Option<String> {
        let mut names: Vec<_> = self
            .all_attachments()
            .filter(|own| own.path().is_some())
            .map(Attachment::label)
            .collect();
        names.sort();
        names.dedup();
        let advice = "Text that is pasted in stays in a link.";
        (!names.is_empty()).then(|| {
            format!("A link holds no files, so it leaves out {}. {advice}", listed(&names))
        })
    }

    fn with_each_scene(&self, change: impl Fn(&mut Self)) -> Self {
        let mut changed = self.clone();
        change(&mut changed);
        for page in Arc::make_mut(&mut changed.pages) {
            if page.scene.attachments().next().is_some() {
                change(Arc::make_mut(&mut page.scene));
            }
        }
        changed
    }
}
