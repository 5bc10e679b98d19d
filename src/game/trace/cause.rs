//! What can be wrong with a frame, and the line of code that usually does it.

use crate::{game::bugs, scene::Bug};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NotANumber,
    OtherDt,
    OtherGravity,
    OtherUp,
    GravityWithoutDt,
    VelocityWithoutDt,
    WrongFall,
    Jump,
    WholePositions,
    TurnsInMidAir,
    TurnedIntoWall,
    OffNormal,
    FlipsAxis,
    Reverses,
    GainsSpeed,
    Hop,
    NoRadius,
    LeftInWall,
    OutrunByWall,
    Tunnels,
    SecondWall,
    Sinks,
    WallIgnored,
    RunOver,
}

/// A bug that planelab can run, or else a reason with its faulty and its right line.
enum Advice {
    Of(Bug),
    Own(&'static str, [&'static str; 2]),
    /// The scene may as well be wrong as the game.
    None,
}

impl Cause {
    fn properties(self) -> (&'static str, Advice) {
        use Advice::{Of, Own};
        match self {
            Self::NotANumber => (
                "not_a_number",
                Own(
                    "A division by zero does this, as when a ball moves along a wall or a zero vector is normalised.",
                    ["k = s / -dot(v, n)", "if dot(v, n) < 0 {\n    k = s / -dot(v, n) }"],
                ),
            ),
            Self::OtherDt => ("other_dt", Advice::None),
            Self::OtherGravity => ("other_gravity", Advice::None),
            Self::OtherUp => ("other_up_axis", Advice::None),
            Self::GravityWithoutDt => ("gravity_without_dt", Of(Bug::GravityWithoutDt)),
            Self::VelocityWithoutDt => ("velocity_without_dt", Of(Bug::VelocityWithoutDt)),
            Self::WrongFall => (
                "wrong_fall",
                Own(
                    "In flight only gravity acts. Drag, or gravity that is added twice or not at all, does this.",
                    ["v = drag * (v + g * dt)", "v = v + g * dt"],
                ),
            ),
            Self::Jump => (
                "jump",
                Own(
                    "A step moves the ball once, by v·dt. A second move, or a push out of a wall that is too long, does this.",
                    ["p += depth * n", "p += depth * normalize(n)"],
                ),
            ),
            Self::TurnsInMidAir => (
                "turns_in_mid_air",
                Own(
                    "Either the game has a wall that the scene lacks, or its radius is too large, as it is when n is not a unit vector.",
                    bugs::description(Bug::UnscaledRadius).code,
                ),
            ),
            Self::TurnedIntoWall => ("turned_into_wall", Of(Bug::FlipOnOverlap)),
            Self::OffNormal => (
                "off_normal",
                Own(
                    "A wall pushes along its normal, and friction only slows the ball. A normal that is stale, or is another wall's, does this.",
                    ["n = wall.normal", "n = normalize(p - closest_point(wall, p))"],
                ),
            ),
            Self::FlipsAxis => ("flips_one_axis", Of(Bug::FlipOneAxis)),
            Self::Reverses => (
                "reverses_velocity",
                Own(
                    "A wall turns only the part of v that lies along its normal. Negating the whole of v sends the ball back the way that it came.",
                    ["v = -e * v", "v -= (1 + e) * dot(v, n) * n"],
                ),
            ),
            Self::WholePositions => (
                "whole_positions",
                Own(
                    "A position that is kept in whole pixels loses a fraction in every step, so the ball drifts, and a slow one stops.",
                    ["x = int(x + vx * dt)", "x += vx * dt; draw(round(x))"],
                ),
            ),
            Self::GainsSpeed => (
                "gains_speed",
                Own(
                    "A bounce keeps at most the speed that it had. A restitution above 1, or an n that is longer than 1, adds to it.",
                    [
                        "v -= (1 + e) * dot(v, n) * n",
                        "n = normalize(n); e = min(e, 1);\nv -= (1 + e) * dot(v, n) * n",
                    ],
                ),
            ),
            Self::Hop => ("hops_at_seam", Of(Bug::InnerEdge)),
            Self::NoRadius => (
                "no_radius",
                Own(
                    "The ball touches when its centre is still r from the wall. A test of the centre alone lets it sink half in.",
                    ["if s < 0 { bounce }", "if s < r { bounce }"],
                ),
            ),
            Self::LeftInWall => (
                "left_in_wall",
                Own(
                    "Turning v is not enough: the ball must be moved out too, by the whole of its radius.",
                    ["v = bounce(v, n)", "p += (r - s) * n; v = bounce(v, n)"],
                ),
            ),
            Self::OutrunByWall => ("wall_adds_no_speed", Of(Bug::WallAddsNoSpeed)),
            Self::Tunnels => ("tunnels", Of(Bug::EndOnly)),
            Self::SecondWall => ("second_wall", Of(Bug::OneWallAStep)),
            Self::Sinks => ("sinks", Of(Bug::SkipZero)),
            Self::WallIgnored => (
                "wall_ignored",
                Own(
                    "The game does not see this wall. It may lack it, have its normal the other way round, or have the wrong sign of d.",
                    ["s = dot(n, p) + d", "s = dot(n, p) - d"],
                ),
            ),
            Self::RunOver => ("wall_passes_through", Of(Bug::WallNotSwept)),
        }
    }

    /// Whether the ball comes out behind a wall.
    pub fn is_passage(self) -> bool {
        matches!(
            self,
            Self::Tunnels | Self::SecondWall | Self::Sinks | Self::WallIgnored | Self::RunOver
        )
    }

    /// As the JSON names it.
    pub fn key(self) -> &'static str {
        self.properties().0
    }

    /// Why it happens, and the faulty line beside the right one.
    pub fn advice(self) -> Option<(&'static str, [&'static str; 2])> {
        match self.properties().1 {
            Advice::Of(bug) => Some(bugs::description(bug)).map(|own| (own.why, own.code)),
            Advice::Own(why, code) => Some((why, code)),
            Advice::None => None,
        }
    }
}
