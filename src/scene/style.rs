//! Whose conventions a scene is worked in.

use super::{Convention, PlaneForm, Scene, UpAxis};

keyed! {
    #[derive(Default, serde::Serialize, serde::Deserialize)]
    #[serde(rename_all = "lowercase")]
    Style {
        /// A book's methods. A distance has no sign, and a decimal means exactly what it says.
        #[default]
        School "school",
        /// A point has a signed distance from a plane, and a decimal may have been rounded by a log.
        Games "games",
    }
}

impl Style {
    /// The style of a file that names none, as the releases without styles chose it.
    pub fn implied(scene: &Scene) -> Self {
        let is_a_query =
            scene.points().next().is_some_and(|point| point.name.as_str().starts_with('Q'));
        let is_an_engines =
            scene.planes().next().is_some_and(|plane| plane.input.form() != PlaneForm::Equation);
        let is_games =
            scene.ray().is_some() || is_a_query && is_an_engines && !scene.has_followers();
        if is_games { Self::Games } else { Self::School }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::School => "School",
            Self::Games => "Games",
        }
    }

    pub fn purpose(self) -> &'static str {
        match self {
            Self::School => "A textbook's axes and methods, with lessons and worksheets",
            Self::Games => "Signed distances, bounces, floats and your own game's log",
        }
    }

    pub fn up(self) -> UpAxis {
        self.convention(Convention::default()).up()
    }

    /// How its axes are drawn, for someone whose engine has this convention.
    pub fn convention(self, of_engine: Convention) -> Convention {
        if self == Self::School { Convention::Textbook } else { of_engine }
    }
}
