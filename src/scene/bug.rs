//! The faulty programs that a scene can be run by, beside the truth. `game::bugs` runs them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bug {
    EndOnly,
    FlipOnOverlap,
    OneWallAStep,
    SkipZero,
    SlideOnOneWall,
    NoRestSpeed,
    NoRadius,
    UnscaledRadius,
    GravityLast,
    DropTheRest,
    ScaleAllOfV,
    NoRestitution,
    FirstCorner,
    #[serde(rename = "f32")]
    PlainF32,
    LastHit,
    LeftFromOne,
    GravityWithoutDt,
    VelocityWithoutDt,
    InnerEdge,
    PushThenReflect,
    WallAddsNoSpeed,
    WallNotSwept,
    FlipOneAxis,
}

impl Bug {
    /// As files and flags name them.
    pub const NAMES: [(&str, Self); 23] = [
        ("end-only", Self::EndOnly),
        ("flip-on-overlap", Self::FlipOnOverlap),
        ("one-wall-a-step", Self::OneWallAStep),
        ("skip-zero", Self::SkipZero),
        ("slide-on-one-wall", Self::SlideOnOneWall),
        ("no-rest-speed", Self::NoRestSpeed),
        ("no-radius", Self::NoRadius),
        ("unscaled-radius", Self::UnscaledRadius),
        ("gravity-last", Self::GravityLast),
        ("drop-the-rest", Self::DropTheRest),
        ("scale-all-of-v", Self::ScaleAllOfV),
        ("no-restitution", Self::NoRestitution),
        ("first-corner", Self::FirstCorner),
        ("f32", Self::PlainF32),
        ("last-hit", Self::LastHit),
        ("left-from-one", Self::LeftFromOne),
        ("gravity-without-dt", Self::GravityWithoutDt),
        ("velocity-without-dt", Self::VelocityWithoutDt),
        ("inner-edge", Self::InnerEdge),
        ("push-then-reflect", Self::PushThenReflect),
        ("wall-adds-no-speed", Self::WallAddsNoSpeed),
        ("wall-not-swept", Self::WallNotSwept),
        ("flip-one-axis", Self::FlipOneAxis),
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.into_iter().map(|(_, bug)| bug)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}
