//! One colour for each quantity, shared by the view, the formulas and exports.

/// What a mark or a term stands for. Hovering lights everything with the same role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Ink,
    Muted,
    Background,
    Plane,
    PlaneBack,
    Normal,
    Query,
    Closest,
    Ray,
    Hit,
    Reflected,
    Angle,
    /// A wrong answer, or a warning.
    Wrong,
    /// The edges AB, BC, CD and DA.
    Edge0,
    Edge1,
    Edge2,
    Edge3,
    /// The handles that move along or across x, y and z.
    AxisX,
    AxisY,
    AxisZ,
}

impl Role {
    pub const ALL: [Self; 20] = {
        use Role::*;
        [
            Ink, Muted, Background, Plane, PlaneBack, Normal, Query, Closest, Ray, Hit, Reflected,
            Angle, Wrong, Edge0, Edge1, Edge2, Edge3, AxisX, AxisY, AxisZ,
        ]
    };

    pub fn edge(index: usize) -> Self {
        [Self::Edge0, Self::Edge1, Self::Edge2, Self::Edge3][index % 4]
    }

    pub fn axis(index: usize) -> Self {
        [Self::AxisX, Self::AxisY, Self::AxisZ][index]
    }

    /// Whether this is a thing in the scene, rather than furniture.
    pub fn is_object(self) -> bool {
        !matches!(
            self,
            Self::Ink | Self::Muted | Self::Background | Self::AxisX | Self::AxisY | Self::AxisZ
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

impl Theme {
    /// The sRGB colour of a role.
    pub fn colour(self, role: Role) -> [u8; 3] {
        let [light, dark]: [u32; 2] = match role {
            Role::Ink | Role::Hit => [0x1b1f27, 0xeceff4],
            Role::Muted | Role::Angle => [0x5d6572, 0xa0a8b5],
            Role::Background => [0xffffff, 0x14171d],
            Role::Plane => [0x0167be, 0x6daff2],
            Role::PlaneBack => [0x73614c, 0xb09a7e],
            Role::Normal => [0x3d1a99, 0x9c80ff],
            Role::Query | Role::Edge0 => [0xb73d00, 0xff7f2e],
            Role::Closest | Role::Edge3 => [0x5f2f00, 0xf7e457],
            Role::Ray | Role::Edge1 => [0x007554, 0x36d6a4],
            Role::Reflected | Role::Edge2 => [0xb32287, 0xee66b2],
            Role::AxisY => [0x2a7300, 0x8bd13f],
            Role::AxisZ => [0x1f55d6, 0x62a5ff],
            Role::Wrong | Role::AxisX => [0xc4122f, 0xff7070],
        };
        let [_, r, g, b] = if self == Self::Light { light } else { dark }.to_be_bytes();
        [r, g, b]
    }
}

#[cfg(test)]
mod tests;
