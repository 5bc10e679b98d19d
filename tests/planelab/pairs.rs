//! Points, lines and planes in pairs, through `solve` and `check`. Each case is worked by hand.

use serde_json::json;

use super::*;

/// g runs along x at height 0, and h along (0, 1, 1) through (2, 0, 2).
const SKEW: [&str; 4] =
    ["--line", "g: r = (0, 0, 0) + t(1, 0, 0)", "--line", "h: x = 2, y = s, z = 2 + s"];
/// They meet at t = 1, in (2, 1, 1), and sin φ = 3/(√2·3).
const PIERCED: [&str; 4] =
    ["--line", "g: r = (1, 0, 1) + t(1, 1, 0)", "--plane", "E: x + 2y + 2z = 6"];
/// They meet at t = 2 and s = −1, in (2, 0, 0).
const CROSSING: [&str; 4] = ["--line", "r = t(1, 0, 0)", "--line", "r = (3, 1, 2) + t(1, 1, 2)"];
const PARALLEL: [&str; 4] = ["--plane", "x + 2y + 2z = 3", "--plane", "2x + 4y + 4z = 18"];
/// Its foot is (1, 1, 0).
const ABOVE: [&str; 4] = ["--point", "A(2, 3, 2)", "--plane", "x + 2y + 2z = 3"];

#[test]
fn each_field_of_a_pair_is_given_or_null() {
    let skew = &solve(&SKEW)["pairs"][0];
    assert_eq!(
        [&skew["of"], &skew["relation"], &skew["angle_degrees"]],
        [&json!(["g", "h"]), &json!("skew"), &json!(90.0)]
    );
    let exact = json!({"distance": "sqrt(2)", "closest_points": [["2", "0", "0"], ["2", "-1", "1"]], "meet": null, "mirror": null, "span": null});
    assert_eq!(skew["exact"], exact);
    let pierced = &solve(&PIERCED)["pairs"][0];
    assert_eq!(pierced["exact"]["meet"]["point"], json!(["2", "1", "1"]));
    assert!((pierced["angle_degrees"].as_f64().unwrap() - 45.0).abs() < 1e-12);
}

#[test]
fn pairs_list_points_then_lines_then_planes_and_three_planes_have_a_common_part() {
    let answer = solve(&[
        "--plane",
        "E: x = 1",
        "--plane",
        "F: y = 2",
        "--plane",
        "G: x + y = 3",
        "--line",
        "g: x = y = z",
        "--point",
        "A(0, 0, 0)",
    ]);
    let names = |pair: &Value| {
        format!("{}{}", pair["of"][0].as_str().unwrap(), pair["of"][1].as_str().unwrap())
    };
    assert_eq!(
        answer["pairs"].as_array().unwrap().iter().map(names).collect::<Vec<_>>().join(" "),
        "Ag AE AF AG gE gF gG EF EG FG"
    );
    assert!(answer["common"]["kind"] == "line" && answer["common"]["arrangement"] == "sheaf");
}

#[test]
fn a_decimal_is_called_an_approximation_only_where_it_is_one() {
    let meeting = |plane| run(&["solve", "--line", "x-axis", "--plane", plane]).out;
    assert!(
        meeting("2x = 3").contains("(3/2, 0, 0) = (1.5, 0, 0)\n")
            && meeting("3x = 2").contains("(2/3, 0, 0) ≈ (0.66667, 0, 0)")
    );
}

#[test]
fn a_line_that_does_not_exist_is_named() {
    let run = run_with("[line]\nname = 'g'\nthrough = [[1, 2, 3], [1, 2, 3]]", &["solve", "-"]);
    assert!(
        run.status == 1 && run.err.contains('g') && run.err.contains("the two points are the same"),
        "{}",
        run.err
    );
}

fn check(scene: [&str; 4], answer: &str) -> Run {
    run(&[&["check"], &scene[..], &["--answer", answer]].concat())
}

#[test]
fn any_equivalent_answer_is_right() {
    for (scene, answer) in [
        (SKEW, "relation=skew"),
        (SKEW, "distance=2/sqrt(2)"),
        (SKEW, "distance=1.41"),
        (SKEW, "meet=none"),
        (SKEW, "relation=perpendicular, and they do not intersect"),
        (SKEW, "relation=non-coplanar"),
        (SKEW, "closest_points=(2, -1, 1) and (2, 0, 0)"),
        (PIERCED, "angle_degrees=π/4"),
        (PIERCED, "angle_degrees=sin⁻¹(1/√2)"),
        (PIERCED, "angle_degrees=0.785 rad"),
        (CROSSING, "angle_degrees=65°54'"),
        (SKEW, "closest_points=(2, 0, 0) and (2, -1, 1)"),
        (SKEW, "equation=y = 0, z = 0"),
        (PIERCED, "meet=(2|1|1)"),
        (PIERCED, "angle_degrees=45°"),
        (PIERCED, "mirror=(x - 2)/1 = (y - 1)/(-1) = (z - 1)/(-4)"),
        (CROSSING, "span=-4y + 2z = 0"),
        (CROSSING, "span=r = (2, 0, 0) + s(1, 0, 0) + t(0, 1, 2)"),
        (PARALLEL, "distance=2"),
        (ABOVE, "mirror=(0, -1, -2)"),
    ] {
        let run = check(scene, answer);
        assert_eq!(run.status, 0, "{answer}: {}{}", run.out, run.err);
    }
}

#[test]
fn a_students_mistake_is_named() {
    for (scene, answer, words) in [
        (SKEW, "relation=intersecting", "need not meet"),
        (SKEW, "meet=(2, 0, 0)", "third equation"),
        (PIERCED, "relation=crossing at right angles", "Not right"),
        (PIERCED, "angle_degrees=arccos(1/2)", "Not right"),
        (SKEW, "distance=2", "not yet divided"),
        (SKEW, "equation=y = 1, z = 0", "direction is right"),
        (PIERCED, "meet=1", "the parameter"),
        (PIERCED, "angle_degrees=135", "obtuse"),
        (CROSSING, "relation=skew", "its own parameter"),
        (CROSSING, "span=2y + z = 0", "middle component"),
        (PARALLEL, "distance=5", "normals differ"),
        (ABOVE, "mirror=(1, 1, 0)", "the foot"),
    ] {
        let run = check(scene, answer);
        assert!(run.status == 3 && run.out.contains(words), "{answer}: {}{}", run.out, run.err);
    }
}

#[test]
fn a_line_that_is_printed_in_decimals_starts_near_the_origin() {
    let planes = ["--plane", "x + 2y + 0.000003z = 3", "--plane", "0.00001x + z = 5"];
    // With y = 0, x is 3 less 0.000003z, and z is 5 less 0.00001x.
    assert!(run(&[&["solve"], &planes[..]].concat()).out.contains("r = (3, 0, 5) + t("));
    // The image of x = y, z = ∛3 in z = 0 is as near, wherever it was anchored.
    let far = ["solve", "--line", "r = (1e6, 1e6, cbrt(3)) + t(1, 1, 0)", "--plane", "z = 0"];
    assert!(run(&far).out.contains("≈ r = (0, 0, -1.4422) + t(1, 1, 0)"), "{}", run(&far).out);
}
