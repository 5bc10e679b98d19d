//! `planelab worksheet`.

use std::path::PathBuf;

use clap::{Args, value_parser};

use crate::{
    atomic,
    course::{
        paper::{Item, MAX_ITEMS, Paper, Worksheet, asking, pages_of, problem_numbers},
        practice::{TOPICS, Topic},
    },
    notation::excerpt,
    scene::{Convention, file::SceneFile},
    solution::describe::listed,
};

#[derive(Args)]
#[group(skip)]
pub struct WorksheetArguments {
    /// Your own lessons or scenes: each page that asks something is a question
    #[arg(value_name = "FILE", required_unless_present_any = ["problems", "topics"])]
    files: Vec<PathBuf>,
    /// Which pages of those to take, such as 1,3-5
    #[arg(long, value_name = "LIST", requires = "files")]
    pages: Option<String>,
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
    /// Ask for answers in so many decimal places, and give them so in the key
    #[arg(long, value_name = "PLACES", value_parser = value_parser!(u32).range(..=9))]
    decimals: Option<u32>,
    /// Set the key's vectors as columns
    #[arg(long)]
    columns: bool,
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
        let pages = pages_of(&file.scene, file.view);
        let places = match &arguments.pages {
            Some(list) => {
                let numbers = problem_numbers(list).map_err(|_| {
                    format!("--pages: `{}` is not a list of pages, such as 1,3-5", excerpt(list))
                })?;
                numbers.into_iter().map(|number| number as usize - 1).collect()
            }
            None => asking(&pages),
        };
        let left_out = (1..=pages.len()).filter(|number| !places.contains(&(number - 1)));
        let left_out: Vec<_> = left_out.filter(|_| arguments.pages.is_none()).collect();
        if !left_out.is_empty() {
            super::warn(&[format!(
                "{}: pages that ask nothing are left out ({}); --pages chooses others",
                path.display(),
                listed(&left_out)
            )]);
        }
        items.extend(
            Item::of_pages(&pages, &places)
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
        has_columns: arguments.columns,
        decimals: arguments.decimals,
        is_key: arguments.key,
    };
    let file = sheet.pdf(&items)?;
    super::warn(file.caution.as_slice());
    atomic::write(path, &file.bytes)
        .map_err(|error| format!("cannot write {}: {error}", path.display()))
}
