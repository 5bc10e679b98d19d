//! `planelab check --trace`: the verdict on a game's log.

use serde_json::{Value, json};

use super::path::wrong_and_right;
use crate::{
    game::trace::{Fault, Verdict},
    scene::{Attachment, Scene},
};

/// The report leaves the rest to `--json`.
const MOST_LISTED: usize = 10;

/// The verdict, and whether every frame is right.
pub fn check(scene: &Scene, as_json: bool) -> Result<(String, bool), String> {
    let lack = || scene.attachments().find_map(Attachment::lack);
    let verdict = Verdict::of(scene).ok_or_else(|| {
        lack().unwrap_or("a trace needs a [ray], for its radius, gravity and dt".into())
    })?;
    let text = if as_json {
        format!("{:#}\n", json!({"trace": object(&verdict)}))
    } else {
        report(&verdict)
    };
    Ok((text, verdict.faults.is_empty()))
}

fn object(verdict: &Verdict) -> Value {
    let (log, mut faults) = (&verdict.log, verdict.faults.iter().map(|own| fault(verdict, own)));
    let unread: Value =
        log.unread.first.iter().map(|(line, text)| json!({"line": line, "text": text})).collect();
    json!({
        "frames": log.frames.len(),
        "first_wrong": faults.next(),
        "later": faults.collect::<Value>(),
        "looks_like": verdict.settings.as_ref().map(|own| json!({"dt": own.dt, "gravity": own.gravity})),
        "likely_radius": verdict.radius.map(|(radius, _)| radius),
        "unread": {"count": log.unread.count, "first": unread},
        "notes": verdict.remarks,
    })
}

fn fault(verdict: &Verdict, fault: &Fault) -> Value {
    json!({
        "frame": verdict.number(fault.frames[0]),
        "cause": fault.cause.key(),
        "message": verdict.message(fault),
        "last_frame": verdict.number(fault.frames[1]),
        "line": verdict.log.frames[fault.frames[0]].line,
        "wall": fault.wall.map(|(wall, _)| verdict.level.owner(wall).1.as_str()),
    })
}

fn report(verdict: &Verdict) -> String {
    let mut lines = vec![verdict.sentence()];
    if let Some((first, later)) = verdict.faults.split_first() {
        lines.push(format!("  {}", verdict.message(first)));
        lines.extend(
            verdict.advice(first).map(|(why, code)| format!("  {why}\n{}", wrong_and_right(code))),
        );
        lines.extend(verdict.doubt_about_radius().map(|doubt| format!("  {doubt}")));
        lines.push(String::new());
        for frame in &verdict.log.frames[first.frames[0].saturating_sub(1)..=first.frames[0]] {
            let [position, velocity] = frame.vectors();
            let velocity = velocity.map_or(String::new(), |own| format!(", velocity {own}"));
            lines.push(format!(
                "  frame {}, on line {}: position {}{velocity}",
                frame.number,
                frame.line,
                position.unwrap_or_default()
            ));
        }
        lines.extend((!later.is_empty()).then(|| "\nLater:".into()));
        lines.extend(
            later.iter().take(MOST_LISTED).map(|fault| format!("  {}", verdict.message(fault))),
        );
        lines.extend(
            later
                .len()
                .checked_sub(MOST_LISTED + 1)
                .map(|more| format!("  and {} more, which --json lists", more + 1)),
        );
    }
    lines.extend(verdict.remarks.iter().map(|remark| format!("Note: {remark}")));
    let unread = &verdict.log.unread;
    lines.extend(unread.sentence().map(|sentence| {
        format!(
            "Note: {sentence}{}:",
            if unread.count > MOST_LISTED { ". The first are" } else { "" }
        )
    }));
    lines.extend(
        unread.first.iter().take(MOST_LISTED).map(|(line, text)| format!("  line {line}: {text}")),
    );
    lines.join("\n") + "\n"
}
