//! The values of some unknowns at which a statement holds. Its one operand is what the search found.

use crate::{
    math::Real,
    notation::Name,
    questions::{Asked, Rules},
    scene::Searched,
    solution::describe::listed,
    style::palette::Role,
    value::{Case, Extent, Setting, Solved, Value},
    working::{Derivation, Found, Sheet},
};

pub const RULES: Rules = Rules {
    key: "solve",
    spellings: "solve",
    takes: "an unknown and a statement, as in solve k: P on E",
    is_sorted: false,
    name: "solution",
    role: Role::Closest,
    value: |asked| Some(asked.operands.first()?.shape.searched.as_ref()?.value.clone()),
    work,
    ..Rules::PLAIN
};

fn work(sheet: &mut Sheet, asked: &Asked) -> Option<()> {
    let (searched, Value::Solved(solved)) =
        (asked.operands[0].shape.searched.as_ref()?, &asked.value)
    else {
        return None;
    };
    // It is the same wherever the sliders are, and too dear to work in every frame.
    sheet.take_over(searched.working.get_or_init(|| working(searched, solved, asked)).clone());
    Some(())
}

/// The figure's working, with the unknowns at some places put at these values.
type WorkingAt<'a> = dyn Fn(&[(usize, &Real)]) -> Vec<Derivation> + 'a;

/// So many cases are worked in full.
const MOST_WORKED: usize = 3;

fn working(searched: &Searched, solved: &Solved, asked: &Asked) -> Derivation {
    let mut sheet = Sheet::new(Default::default(), asked.letters.clone());
    let letters = searched.letters(|letter| asked.letters.is_taken(letter));
    let lines_at = |fixed: &[(usize, &Real)]| {
        let (mut found, steps) = (Found::default(), searched.steps(&letters, fixed, asked));
        steps.into_iter().flatten().filter_map(|step| step.working_after(&mut found)).collect()
    };
    // Their last words would be about most values, and the special ones are what is asked.
    sheet.take_lines(lines_at(&[]));
    match &letters[..] {
        [letter] => of_one(&mut sheet, searched, solved, letter, &lines_at),
        _ => of_several(&mut sheet, solved, &letters, &lines_at),
    }
    let answer = solved.text(Setting::briefly_stated);
    sheet.conclude(match solved.extent {
        Extent::Only if solved.at.is_empty() => "So there is no solution.".into(),
        Extent::Only => format!("So {answer}."),
        Extent::AllBut | Extent::Stretches => format!("So it holds for {answer}."),
        Extent::Cases => {
            let rows = solved
                .stretches()
                .into_iter()
                .map(|(values, nature)| format!("For {values}: {}.", nature.phrase));
            rows.collect::<Vec<_>>().join(" ")
        }
    });
    sheet.finish_exactly("")
}

fn of_one(
    sheet: &mut Sheet,
    searched: &Searched,
    solved: &Solved,
    letter: &Name,
    working_at: &WorkingAt,
) {
    let mut tried: Vec<_> = solved.at.iter().chain(&solved.dropped).collect();
    tried.sort_by(|a, b| a.settings[0].number.to_f64().total_cmp(&b.settings[0].number.to_f64()));
    let mut equations = Vec::new();
    for equation in
        solved.at.iter().map(|case| &case.settings[0].equation).chain(&solved.last_equation)
    {
        let equation = equation.tidied();
        if equations.iter().all(|known| !equation.has_form_of(known)) {
            equations.push(equation);
        }
    }
    let has_roots = sheet.lines.last().is_some_and(|line| {
        line.subject.has_root() || line.links.iter().any(|link| link.expr.has_root())
    });
    if equations.is_empty() {
        sheet.say(format!("No test that decides it depends on {letter}."));
    }
    for (place, equation) in equations.iter().enumerate() {
        sheet.say(match (place, solved.extent) {
            (0, _) if has_roots => "Squaring, and clearing the fractions, gives",
            (0, Extent::Only) => "So it can hold only where",
            (0, _) => "So the answer can change only where",
            _ => "or where",
        });
        let roots: Vec<_> = tried
            .iter()
            .map(|case| &case.settings[0])
            .filter(|own| own.is_root_of(equation))
            .collect();
        sheet.solve_polynomial(equation, letter, &roots);
    }
    let at = |case: &Case| format!("{letter} {}", case.settings[0].number_stated());
    let dropped = |word| solved.dropped.iter().filter(move |case| case.nature.word == word);
    match solved.extent {
        Extent::Only => {
            let false_roots: Vec<_> = dropped("false").map(at).collect();
            if !false_roots.is_empty() {
                let values = listed(&false_roots);
                sheet
                    .say(format!("At {values} it is false in the figure, so that is no solution."));
            }
            for case in dropped("nothing") {
                sheet.say(format!(
                    "At {} there is {}, so that is no solution.",
                    at(case),
                    case.nature.phrase
                ));
            }
            if !solved.at.is_empty() {
                sheet.say(format!(
                    "At {} it holds in the figure.",
                    listed(&solved.at.iter().map(at).collect::<Vec<_>>())
                ));
            }
            solved
                .at
                .iter()
                .for_each(|case| sheet.state_setting(&solved.unknowns[0], &case.settings[0]));
        }
        extent => {
            for case in tried {
                let is_kept = solved.at.iter().any(|own| std::ptr::eq(own, case));
                if is_kept
                    && extent == Extent::Cases
                    && let moved = searched.moved_at(case)
                    && !moved.is_empty()
                {
                    sheet.say(format!("At {}, {}.", at(case), listed(&moved)));
                    if solved.at.len() <= MOST_WORKED {
                        let workings = working_at(&[(0, &case.settings[0].number)]);
                        let last_word = workings.last().and_then(|own| own.remark.clone());
                        sheet.take_lines(workings);
                        if let Some(last_word) = last_word {
                            sheet.say(last_word);
                            continue;
                        }
                    }
                }
                sheet.say(match (is_kept, case.nature.word) {
                    (false, _) => format!("At {} nothing changes.", at(case)),
                    (_, "true") => format!("At {} it holds.", at(case)),
                    (_, "false") => format!("At {} it does not hold.", at(case)),
                    _ => format!("So {} gives: {}.", at(case), case.nature.phrase),
                });
            }
            if extent != Extent::Cases && !solved.at.is_empty() {
                sheet.say("Between these values the answer cannot change, so one value settles each stretch.");
            }
        }
    }
}

fn of_several(sheet: &mut Sheet, solved: &Solved, letters: &[Name], working_at: &WorkingAt) {
    if solved.at.is_empty() {
        sheet.say("Eliminating the unknowns one at a time leaves no values that fit.");
    }
    for (place, case) in solved.at.iter().enumerate() {
        sheet.say(if place == 0 {
            "Eliminate the unknowns until one is left, and then work back."
        } else {
            "In the same way,"
        });
        let mut fixed = Vec::new();
        for &unknown in &solved.order {
            let (setting, letter) = (&case.settings[unknown], &letters[unknown]);
            if !fixed.is_empty() {
                sheet.say("With that put in,");
                if solved.at.len() == 1 && solved.is_exact() && !solved.has_point {
                    sheet.take_lines(working_at(&fixed));
                }
            }
            sheet.solve_polynomial(&setting.equation.tidied(), letter, &[setting]);
            fixed.push((unknown, &setting.number));
        }
        for (setting, name) in case
            .settings
            .iter()
            .zip(&solved.unknowns)
            .filter(|(own, _)| own.value.point().is_some())
        {
            sheet.state_setting(name, setting);
        }
        sheet.say("With these it holds in the figure.");
    }
}
