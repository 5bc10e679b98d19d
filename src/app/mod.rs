pub fn run(_: crate::scene::file::SceneFile, _: Option<std::path::PathBuf>) -> Result<(), String> { Ok(()) }
