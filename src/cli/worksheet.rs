//! `planelab worksheet`.

use std::path::PathBuf;

use clap::{Args, value_parser};

use crate::{
    atomic,
    course::{
        paper::{Item, MAX_ITEMS, Paper, Worksheet, problem_numbers},
        practice::{TOPICS, Topic},
    },
    notation::excerpt,
    scene::{Convention, file::SceneFile},
};

#[derive(Args)]
#[group(skip)]
pub struct WorksheetArguments {
    /// Your own lessons or scenes: each page is a question
    #[arg(value_name = "FILE", required_unless_present_any = ["problems", "topics"])]
    files: Vec<PathBuf>,
    /// Numbered problems, such as 1-6,12
    #[arg(long, value_name = "LIST")]
    problems: Option<String>,
    /// Topics to draw problems from, such as mirror,skew-lines
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = topic)]
    topics: Vec<&'static Topic>,
    /// How many problems of each topic
    #[arg(long, default_value = "2", value_parser = value_parser!(u32).range(1..=MAX_ITEMS as i64))]
    count: u32,
    /// Another seed gives other problems of those topics
    #[arg(long, default_value = "0", value_parser = value_parser!(u32).range(..1_000_000))]
    seed: u32,
    /// The file to write; its name ends in .pdf
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Write the key: the same questions, with their working and answers
    #[arg(long)]
    key: bool,
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// How the axes are drawn, in every figure
    #[arg(long, default_value = "textbook", ignore_case = true)]
    convention: Convention,
    /// Leave the figures out
    #[arg(long)]
    no_figures: bool,
}

pub fn help() -> String {
    let topics: String =
        TOPICS.iter().map(|topic| format!("\n  {:<18}{}", topic.key, topic.title)).collect();
    format!(
        "Topics:{topics}\n\nExample:\n  planelab worksheet --problems 10001-10006 -o sheet.pdf\n  planelab worksheet --problems 10001-10006 -o key.pdf --key"
    )
}

fn topic(name: &str) -> Result<&'static Topic, String> {
    let known = TOPICS.iter().find(|topic| topic.key.eq_ignore_ascii_case(name.trim()));
    known.ok_or_else(|| {
        format!(
            "there is no topic `{}`; they are {}",
            excerpt(name),
            TOPICS.each_ref().map(|topic| topic.key).join(", ")
        )
    })
}

pub fn write(arguments: &WorksheetArguments) -> Result<(), String> {
    let &WorksheetArguments { count, seed, paper, convention, .. } = arguments;
    let path = &arguments.output;
    if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf")) {
        return Err(format!("cannot write {}: the name must end in .pdf", path.display()));
    }
    let (mut items, mut title) = (Vec::new(), arguments.title.clone());
    for path in &arguments.files {
        let file = SceneFile::open(path).map_err(|error| error.to_string())?;
        super::warn(&file.remarks);
        items.extend(
            Item::of_own(&file.scene, file.view)
                .map_err(|cause| format!("{}: {cause}", path.display()))?,
        );
        title.get_or_insert(file.scene.title.to_string());
    }
    let mut numbers = problem_numbers(arguments.problems.as_deref().unwrap_or_default())
        .map_err(|cause| format!("--problems: {cause}"))?;
    numbers.extend(
        arguments
            .topics
            .iter()
            .flat_map(|topic| (0..count).map(move |place| topic.problem(seed * count + place))),
    );
    if items.len() + numbers.len() > MAX_ITEMS {
        return Err(format!("a worksheet is limited to {MAX_ITEMS} questions"));
    }
    items.extend(numbers.into_iter().map(Item::of_problem));
    let sheet = Worksheet {
        title: title.unwrap_or_default(),
        paper,
        convention,
        has_figures: !arguments.no_figures,
        is_key: arguments.key,
    };
    let file = sheet.pdf(&items)?;
    super::warn(file.caution.as_slice());
    atomic::write(path, &file.bytes)
        .map_err(|error| format!("cannot write {}: {error}", path.display()))
}
