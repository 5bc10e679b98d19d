use glam::DVec3;
use proptest::prelude::*;

use super::*;
use crate::{
    checks::testing::{scene, seeded},
    game::bugs::{Trial, positions},
    scene::{Attachment, Bug, Kind, gallery},
    solution::trajectory::Trajectory,
};

/// A position and a velocity.
type State = [DVec3; 2];

const DT: f64 = 1.0 / 60.0;
const FALL: DVec3 = DVec3::new(0.0, -9.81 * DT, 0.0);
const BALL: &str = "ray = {origin = [2, 2, 2], vector = [0, 0, 0], dt = '1/60', gravity = [0, -9.81, 0], radius = 0.25}";

fn room() -> Scene {
    scene(&format!("enter = ['room = box((0, 0, 0), (4, 4, 4))']\n{BALL}"))
}

fn table(states: &[State], columns: usize) -> String {
    let row = |(frame, [p, v]): (usize, &State)| {
        let numbers = p.to_array().into_iter().chain(v.to_array()).take(columns);
        format!("{frame}{}\n", numbers.map(|number| format!(",{number:.6}")).collect::<String>())
    };
    let headings = ["x", "y", "z", "vx", "vy", "vz"][..columns].join(",");
    format!("frame,{headings}\n{}", states.iter().enumerate().map(row).collect::<String>())
}

fn judged(mut scene: Scene, log: &str) -> Verdict {
    scene.attach(Attachment::held(Kind::Trace, log)).unwrap();
    Verdict::of(&scene).unwrap()
}

fn first(verdict: &Verdict) -> Option<(i64, Cause)> {
    verdict.faults.first().map(|fault| (verdict.number(fault.frames[0]), fault.cause))
}

/// A plain loop in the room. `meet` gets the state at each wall that it overlaps, the normal and the depth.
fn played(
    start: State,
    frames: usize,
    mut meet: impl FnMut(usize, &mut State, DVec3, f64),
) -> Vec<State> {
    let mut states = vec![start];
    for frame in 1..=frames {
        let [p, v] = states[frame - 1];
        let mut state = [p + (v + FALL) * DT, v + FALL];
        for (normal, d) in DVec3::AXES.into_iter().flat_map(|axis| [(axis, 0.0), (-axis, -4.0)]) {
            let depth = 0.25 - (state[0].dot(normal) - d);
            if depth > 0.0 {
                meet(frame, &mut state, normal, depth);
            }
        }
        states.push(state);
    }
    states
}

fn bounce(state: &mut State, normal: DVec3, restitution: f64) {
    state[1] -= normal * (1.0 + restitution) * state[1].dot(normal).min(0.0);
}

fn starts() -> impl Strategy<Value = State> {
    ([1.0..3.0, 1.0..3.0, 1.0..3.0], [2.0..5.0, -5.0..5.0, -5.0..-2.0])
        .prop_map(|(p, v)| [p.into(), v.into()])
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_sound_loop_passes_whatever_its_method(start in starts(), restitution in 0.0..1.0, friction in 0.0..0.2) {
        for method in ["clamp", "mirror", "skin"] {
            let states = played(start, 400, |_, state, normal, depth| {
                state[0] += normal * match method {
                    "mirror" => (1.0 + restitution) * depth,
                    "skin" => depth + 0.002,
                    _ => depth,
                };
                bounce(state, normal, restitution);
                state[1] -= friction * state[1].reject_from(normal);
            });
            for columns in [3, 6] {
                let verdict = judged(room(), &table(&states, columns));
                prop_assert!(verdict.faults.is_empty(), "{method}, {columns}: {}", verdict.message(&verdict.faults[0]));
            }
        }
    }

    #[test]
    fn a_faulty_loop_is_caught_where_its_fault_first_acts(start in starts()) {
        for cause in [Cause::TurnedIntoWall, Cause::GainsSpeed, Cause::NoRadius] {
            let mut acted = None;
            let states = played(start, 600, |frame, state, normal, depth| {
                let acts = if cause == Cause::TurnedIntoWall { state[1].dot(normal) > 0.0 } else { normal == DVec3::NEG_X };
                acted = acted.or(acts.then_some(frame as i64));
                let depth = if acts && cause == Cause::NoRadius { depth - 0.25 } else { depth };
                if cause == Cause::TurnedIntoWall {
                    state[1] -= normal * 1.8 * state[1].dot(normal);
                } else if depth > 0.0 {
                    state[0] += normal * depth;
                    bounce(state, normal, if acts && cause == Cause::GainsSpeed { 1.2 } else { 0.7 });
                }
            });
            for columns in [3, 6] {
                let found = first(&judged(room(), &table(&states, columns)));
                let is_timely = found.zip(acted).is_some_and(|((frame, own), acted)| (acted..=acted + 2).contains(&frame) && own == cause);
                prop_assert!(is_timely || found.is_none() && acted.is_none(), "{cause:?}, {columns}: {found:?} for {acted:?}");
            }
        }
    }
}

#[test]
fn our_own_path_passes_in_every_example() {
    let mut count = 0;
    for example in gallery::all() {
        let scene = example.file().scene.without_trace();
        let Some(Trajectory { path, .. }) = Trajectory::exact(&scene).filter(|own| own.steps() > 1)
        else {
            continue;
        };
        let states = path
            .positions
            .iter()
            .zip(&path.velocities)
            .map(|(p, v)| [p, v].map(|own| own.to_f64().into()));
        let states: Vec<_> = states.collect();
        for columns in [3, 6] {
            let verdict = judged(scene.clone(), &table(&states, columns));
            assert!(
                verdict.faults.is_empty(),
                "{}, {columns}: {}",
                example.name,
                verdict.message(&verdict.faults[0])
            );
        }
        count += 1;
    }
    assert!(count > 12, "{count}");
}

#[test]
fn a_bugs_own_path_is_given_its_cause() {
    for (example, bug, cause) in [
        ("sinking-ball", Bug::SkipZero, Cause::Sinks),
        ("pong-corner", Bug::OneWallAStep, Cause::SecondWall),
        ("seam", Bug::InnerEdge, Cause::Hop),
        ("sixty-frames", Bug::GravityWithoutDt, Cause::GravityWithoutDt),
        ("fast-bat", Bug::WallNotSwept, Cause::RunOver),
    ] {
        let scene = gallery::find(example).unwrap().file().scene;
        let stray = Trial::stray(bug, &scene, &Trajectory::exact(&scene).unwrap()).unwrap();
        let states: Vec<_> = positions(&stray).map(|at| [at, DVec3::ZERO]).collect();
        let found = first(&judged(scene, &table(&states, 3)));
        assert!(
            found
                .is_some_and(|(frame, own)| own == cause && frame.abs_diff(stray.step as i64) <= 2),
            "{example}: {found:?}"
        );
    }
}

#[test]
fn single_frames_are_named_for_what_they_do() {
    let level = |walls: &str| {
        scene(&format!(
            "enter = ['{walls}']\nray = {{origin = [0, 0, 0], vector = [0, 0, 0], radius = 1}}"
        ))
    };
    for (walls, xs, wrong) in [
        ("x = 0", [(9.0, -6.0), (3.0, -6.0), (-3.0, -6.0), (-9.0, -6.0)], (2, Cause::Tunnels)),
        ("x = 0", [(9.0, -1.0), (8.0, -1.0), (9.0, 1.0), (10.0, 1.0)], (2, Cause::TurnsInMidAir)),
        ("x = 0", [(9.0, 1.0), (10.0, 1.0), (15.0, 1.0), (16.0, 1.0)], (2, Cause::Jump)),
        (
            "x = 0",
            [(9.0, 1.0), (10.0, 1.0), (f64::NAN, 1.0), (f64::NAN, 1.0)],
            (2, Cause::NotANumber),
        ),
        ("x = 0", [(1.4, -0.7), (0.7, 0.0), (0.7, 0.0), (0.7, 0.0)], (1, Cause::LeftInWall)),
    ] {
        let states = xs.map(|(x, v)| [DVec3::X * x, DVec3::X * v]);
        assert_eq!(first(&judged(level(walls), &table(&states, 6))), Some(wrong), "{xs:?}");
    }
}

#[test]
fn a_log_that_disagrees_from_the_start_says_what_it_looks_like() {
    for (dt, gravity, cause, words) in [
        (0.02, DVec3::NEG_Y * 9.81, Cause::OtherDt, ["1/50", "(0, -9.81, 0)"]),
        (DT, DVec3::NEG_Y * 20.0, Cause::OtherGravity, ["1/60", "(0, -20, 0)"]),
        (DT, DVec3::NEG_Z * 9.81, Cause::OtherUp, ["1/60", "(0, 0, -9.81)"]),
    ] {
        let next = |[p, v]: &State| Some([p + (v + gravity * dt) * dt, v + gravity * dt]);
        let states: Vec<_> =
            std::iter::successors(Some([DVec3::splat(2.0), DVec3::X]), next).take(15).collect();
        for columns in [3, 6] {
            let verdict = judged(room(), &table(&states, columns));
            let Settings { dt, gravity } = verdict.settings.clone().unwrap();
            assert_eq!(
                (verdict.faults[0].cause, [&*dt.unwrap(), &gravity]),
                (cause, words),
                "{columns}"
            );
        }
    }
}

#[test]
fn a_frame_reads_the_same_however_it_is_printed() {
    for (head, line) in [
        ("", "[ball] frame # pos=(1.5, -2.25, 3) vel=(4, 5.5, -6)"),
        (
            "",
            "Frame #: position (1,50, -2,25, 3,00), velocity (4,00, 5,50, -6,00)\nUnityEngine.Debug:Log (object)",
        ),
        (
            "",
            "[2026.01.02-10.15.07:123][  #]LogTemp: Location: X=1.500 Y=-2.250 Z=3.000 Velocity: X=4.000 Y=5.500 Z=-6.000",
        ),
        (
            "",
            "\u{1b}[32m INFO\u{1b}[0m tick=# translation: Vec3(1.5, -2.25, 3.0) linvel: Vec3(4.0, 5.5, -6.0)",
        ),
        ("", r#"{"step":#,"velocity":[4,5.5,-6],"position":{"x":1.5,"y":-2.25,"z":3}}"#),
        ("", "--- frame # ---\n  pos: 1.5 -2.25 3\n  vel: 4 5.5 -6"),
        ("", "f=# x=1.5f vx=4f y=-2.25f vy=5.5f z=3f vz=-6f"),
        ("", "paddle # pos=(9, 9, 9) vel=(0, 0, 0)\nball # pos=(1.5, -2.25, 3) vel=(4, 5.5, -6)"),
        ("", "# 1.5 -2.25 3 4 5.5 -6"),
        ("A title\n\nFrame;Pos X (m);Pos Y (m);Pos Z (m);vX;vY;vZ\n", "#;1,5;−2,25;3;4;5,5;-6;"),
        (
            "PaddleX,PaddleY,Tick,BallX,BallY,BallZ,BallVelX,BallVelY,BallVelZ\n",
            r#"9,9,#,"1,5","-2,25",3,4,"5,5",-6"#,
        ),
        ("frame,x,y,z,vx,vy,vz\n", "#,1.5,(2.25),3,4,5.5,6-"),
        ("time\tstep\tpx\tpy\tpz\tvx\tvy\tvz\n", "0.1\t#\t1.5E+00\t-225e-2\t3\t4\t5.5\t-6"),
    ] {
        let lines: String =
            (7..11).map(|frame| line.replace('#', &frame.to_string()) + "\n").collect();
        let log = Log::read(&(head.to_owned() + &lines))
            .unwrap_or_else(|cause| panic!("{line}: {cause}"));
        let frames: Vec<_> = log
            .frames
            .iter()
            .map(|own| (own.number, own.position.into(), own.velocity.map(Into::into)))
            .collect();
        assert_eq!(
            frames,
            [7, 8, 9, 10].map(|frame| (frame, [1.5, -2.25, 3.0], Some([4.0, 5.5, -6.0]))),
            "{line}"
        );
    }
}

#[test]
fn what_is_no_frame_is_counted_and_no_step_is_judged_across_a_lost_one() {
    let log = "starting\npos=(9.00, 9.00)\nbounce!\npos=(9.10, 9.00)\npos=(9.2\npos=(9.30, 9.00)\n\npos=(9.40, 9.00)\npos=(9.50, 9.00)";
    let verdict =
        judged(scene("ray = {origin = [0, 0], vector = [0, 0]}\nplane.equation = 'y = 0'"), log);
    let lines: Vec<_> = verdict.log.unread.first.iter().map(|(line, _)| *line).collect();
    assert_eq!((lines, verdict.log.frames.len(), first(&verdict)), (vec![1, 3, 5], 5, None));
    assert!(verdict.remarks.iter().any(|remark| remark.contains("1 gap, first before frame 2")));
}

#[test]
fn a_log_that_could_mean_two_things_is_refused() {
    for (text, cause) in [
        ("", "no frames"),
        ("pos=(1, 2, 3)", "only one frame"),
        ("x,y,z\n1,2,\n1,3,\n1,4,", "no row under its headings"),
        ("x,y\n1,2\n3,4,\n5,?,6\n7,8\n9,?,1\n2,3\n4,?,5\n6,7", "most of its frames have a gap"),
        ("5,1,2,3\n9,1,2,3\n2,1,2,3", "put a heading"),
        ("red_x,red_y,blue_x,blue_y\n1,2,3,4\n1,2,3,4", "`red_x` and `blue_x`"),
    ] {
        assert!(Log::read(text).is_err_and(|own| own.contains(cause)), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_lines_give_a_verdict_or_a_reason(words in proptest::collection::vec(
        proptest::sample::select(vec![
            "frame ", "pos=(", "vel=(", ") ", ", ", ",", ";", "\n", "\n", "\npos=(1, 2, 3) vel=(0, -1, 0)\n", "\nx,y,z\n", "0", "1", "-2.5",
            "1e308", "1e-320", "9223372036854775807", "NaN", "-inf", "x=", "vy=", "dt=", "\"", "é", "\u{1b}[", "−",
        ]),
        0..80,
    )) {
        crate::checks::invariants::attachment(words.concat().repeat(3).as_bytes());
    }
}

fn clamped(frames: usize) -> Vec<State> {
    played(
        [DVec3::new(1.0, 2.0, 3.0), DVec3::new(4.0, 0.0, -3.0)],
        frames,
        |_, state, normal, depth| {
            state[0] += normal * depth;
            bounce(state, normal, 0.8);
        },
    )
}

#[test]
fn a_wrong_radius_in_the_scene_is_not_blamed_on_the_game() {
    for radius in ["0", "0.1", "0.5"] {
        let scene = crate::scene::typed::read(&format!("radius = {radius}"), &room()).scene;
        let verdict = judged(scene, &table(&clamped(400), 6));
        assert!(
            verdict.radius == Some((0.25, None)) && verdict.advice(&verdict.faults[0]).is_none(),
            "{radius}"
        );
    }
}

#[test]
fn a_varying_dt_may_be_printed_before_its_step_or_after() {
    let dts = [0.016, 0.02, 0.011, 0.018, 0.015, 0.021, 0.012];
    for shift in [0, 1] {
        let line = |frame: usize| {
            format!(
                "dt={:.6} pos=({:.6}, 5) vel=(100.000, 0)\n",
                dts[frame + shift],
                100.0 * dts[1..=frame].iter().sum::<f64>()
            )
        };
        let verdict = judged(
            scene("ray = {origin = [0, 0], vector = [0, 0], dt = 0.016}"),
            &(0..6).map(line).collect::<String>(),
        );
        assert_eq!(first(&verdict), None, "{shift}");
    }
}

#[test]
fn a_push_off_the_normal_is_named_for_where_it_happens() {
    let tiles = "'box((-9, -9), (0, 0))', 'box((0, -9), (9, 0))'";
    for (walls, from, after, cause) in [
        (tiles, [-0.3, 1.1, 0.0], [0.0, 0.1, 0.05], Cause::Hop),
        (tiles, [-5.0, 1.1, 0.0], [0.0, 0.1, 0.05], Cause::OffNormal),
        ("'box((0, -9), (9, 0))'", [-0.7, 0.9, 0.0], [0.1, 0.2, 0.0], Cause::FlipsAxis),
    ] {
        let level = scene(&format!(
            "enter = [{walls}]\nray = {{origin = [0, 5], vector = [0, 0], radius = 1}}"
        ));
        let (from, before) = (DVec3::from(from), DVec3::new(0.1, -0.2, 0.0));
        let states = [[from, before], [from + 0.5 * before, after.into()]];
        assert_eq!(first(&judged(level, &table(&states, 6))), Some((1, cause)), "{from}");
    }
}

/// A ball that is dropped with some way on, and meets every wall by this rule for its velocity.
fn bounced_by(rule: fn(DVec3, DVec3) -> DVec3) -> Verdict {
    let states = played([DVec3::new(1.0, 3.0, 2.0), DVec3::X], 100, |_, state, normal, depth| {
        *state = [state[0] + normal * depth, rule(state[1], normal)];
    });
    judged(room(), &table(&states, 6))
}

#[test]
fn a_ball_that_goes_straight_back_is_named_for_that() {
    // It has fallen 2.75 once 9.81 n(n + 1)/7200 is more than that, at n = 45.
    assert_eq!(first(&bounced_by(|v, _| -0.8 * v)), Some((45, Cause::Reverses)));
}

#[test]
fn a_bounce_that_is_possible_but_unlike_the_scenes_is_remarked_on() {
    let remarks = |rule| bounced_by(rule).remarks.join(" ");
    assert_eq!(remarks(|v, n| v - 2.0 * v.dot(n) * n), "");
    let scaled = remarks(|v, n| 0.8 * (v - 2.0 * v.dot(n) * n));
    assert!(scaled.contains("keep about 0.80") && scaled.contains("lose about 0.20"), "{scaled}");
    let short = remarks(|v, n| v - 0.8 * v.dot(n) * n);
    assert!(short.contains("still heads into the wall, with about 0.20"), "{short}");
}

#[test]
fn whole_pixels_are_not_taken_for_another_dt() {
    let states: Vec<_> =
        (0..9).map(|frame| [DVec3::X * f64::from(2 * frame), DVec3::X * 170.0]).collect();
    let verdict =
        judged(scene("ray = {origin = [0, 0], vector = [0, 0], dt = '1/60'}"), &table(&states, 6));
    assert_eq!(first(&verdict), Some((1, Cause::WholePositions)));
}

#[test]
fn a_mesh_is_no_log_and_a_camera_is_no_ball() {
    let mesh = Attachment::held(Kind::Trace, "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3");
    assert!(mesh.lack().is_some_and(|lack| lack.contains("OBJ mesh")));
    let log =
        Log::read(&"camera pos=(9, 9, 9)\nmarble pos=(1, 2, 3) vel=(0, 0, 0)\n".repeat(4)).unwrap();
    assert!(log.frames[0].position.x == 1.0 && log.remarks[0].contains("`marble pos` are taken"));
}

#[test]
fn the_radius_is_found_even_if_the_game_forgets_it_at_one_wall() {
    let start = [DVec3::new(1.0, 2.0, 3.0), DVec3::new(14.0, 0.0, -3.0)];
    let states = played(start, 300, |_, state, normal, depth| {
        let depth = if normal == DVec3::X { depth - 0.25 } else { depth };
        if depth > 0.0 {
            state[0] += normal * depth;
            bounce(state, normal, 1.0);
        }
    });
    let scene = crate::scene::typed::read("radius = 1", &room()).scene;
    assert!(matches!(judged(scene, &table(&states, 6)).radius, Some((0.25, Some(_)))));
}

#[test]
fn a_scene_with_no_radius_is_asked_for_one_before_the_game_is_blamed() {
    let scene = scene("plane.equation = 'y = 0'\nray = {origin = [0, 5], vector = [0, 0]}");
    let [down, up] = [DVec3::NEG_Y, DVec3::Y];
    let verdict = judged(scene, &table(&[[up * 99.0, down], [up * 98.0, up]], 6));
    assert!(verdict.doubt_about_radius().unwrap().contains("has radius 0"));
    assert!(verdict.advice(&verdict.faults[0]).is_none());
}
