//! What all the planes share.

use super::meet;
use crate::{
    math::Flat,
    questions::{About, Asked, Question, Rules},
    scene::Layer,
    style::palette::Role,
    working::{Letter, Sheet},
};

pub const RULES: Rules = Rules {
    key: "common",
    fields: &["common"],
    is_on_pages: true,
    about: About::Planes,
    name: "common part",
    heading: |_| Some("What they all share".into()),
    letter: "S",
    role: Role::Hit,
    value: meet::value,
    is_news: |_| true,
    work,
    mistakes: meet::mistakes,
    layers: &[Layer::Meet],
    ..Rules::PLAIN
};

/// For three planes: the line of two of them, put into the third.
pub fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let Some(faces) = sheet.faces(asked).filter(|faces| faces.len() == 3) else {
        sheet.conclude(format!(
            "Each in turn cuts down what the ones before it share, which leaves {}.",
            asked.value.printed(asked.notation).text()
        ));
        return Some(());
    };
    let [first, second, third] = [0, 1, 2].map(|place| &faces[place].normal);
    let determinant = first.value.cross(&second.value).dot(&third.value);
    if determinant.varies() && asked.question == Question::Relation {
        sheet.say("They meet in one point unless the triple product of their normals is zero.");
        let across = sheet.cross(&sheet.bold("u", Role::Hit), first, second);
        sheet.dot(&across, third);
        return Some(());
    }
    let crossing = [[0, 1, 2], [0, 2, 1], [1, 2, 0]].into_iter().find_map(|order| {
        let Flat::Line(line) =
            asked.operands[order[0]].flat()?.pair(&asked.operands[order[1]].flat()?).meet?
        else {
            return None;
        };
        Some((line, order.map(|index| &faces[index])))
    });
    let Some((line, [first, second, third])) = crossing else {
        sheet.conclude("All three normals are parallel, so no two of them cross.");
        return Some(());
    };
    sheet.say(format!("First find where {} meets {}.", first.name, second.name));
    let line = sheet.common_line(first, second, line.point());
    if line.along.value.dot(&third.normal.value).is_zero() {
        sheet.dot(&line.along, &third.normal);
        sheet.say(format!(
            "So their line runs along {}. It lies in it if one of its points does.",
            third.name
        ));
        sheet.test_on_plane(&line.point, third);
    } else {
        sheet.pierce(
            &line,
            third,
            &Letter::point(
                &asked.name.clone().unwrap_or_else(|| asked.letters.get("S")),
                Role::Hit,
            ),
        );
    }
    Some(())
}
