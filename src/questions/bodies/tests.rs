//! Every expected value here is worked by hand.

use crate::{
    checks::testing::{entered, entered_in, refusal},
    judge::{Verdict, judge},
    notation::Name,
    questions::{Target, offers_for, offers_on},
    scene::{Attachment, Facet, Kind, Scale, Scene, file::SceneFile},
    working::{as_text, tests::check_typesets},
};

const CUBE: &str = "c: cube ABCDEFGH side 2";
const PYRAMID: &str =
    "A(0, 0, 0) ; B(4, 0, 0) ; C(4, 4, 0) ; D(0, 4, 0) ; S(1, 2, 6) ; p = pyramid ABCDS";
const SPHERE: &str = "M(0, 0, 3) ; K = sphere(M, 5)";

/// The last line's exact answer, or its reason. Its working must typeset, and its scene must save.
fn answer(scene: &Scene) -> String {
    let last = scene.objects.last().unwrap();
    scene.working_of(last).iter().for_each(check_typesets);
    let saved = SceneFile::text(scene, &Default::default(), "").unwrap();
    assert!(SceneFile::parse(&saved).unwrap().scene == *scene, "{saved}");
    last.value()
        .reason()
        .map_or_else(|| last.value().printed(last.shape.notation).short(), String::from)
}

fn check(givens: &str, cases: &[(&str, &str)]) {
    let givens = entered(givens);
    for (line, expected) in cases {
        assert_eq!(answer(&entered_in(&givens, line)), *expected, "{line}");
    }
}

#[test]
fn a_cube_is_cut_measured_and_met() {
    check(
        CUBE,
        &[
            ("meet(c, x + y + z = 1)", "triangle (1, 0, 0), (0, 1, 0), (0, 0, 1)"),
            ("meet(c, x + y + z = 0)", "(0, 0, 0)"),
            ("meet(c, x + y = 4)", "segment((2, 2, 0), (2, 2, 2))"),
            ("meet(c, z = 2) = [EFGH]?", "true"),
            ("s: z = 3 ; meet(c, s)", "s misses c."),
            ("area(meet(c, x + y + z = 3))", "3*sqrt(3)"),
            ("area(meet(c, x + y + z = 0))", "0"),
            ("perimeter(ABCDEFGH ∩ (ACG))", "4 + 4*sqrt(2)"),
            ("meet(c, line((1, 1, 5), (1, 1, 4)))", "segment((1, 1, 2), (1, 1, 0))"),
            ("meet(c, segment((1, 1, 1), (1, 1, 4)))", "segment((1, 1, 1), (1, 1, 2))"),
            ("meet([ABFE], [ADHE]) = [AE]?", "true"),
            ("meet([BDE], (AG))", "(2/3, 2/3, 2/3)"),
            ("volume of c", "8"),
            ("surface area of c", "24"),
            ("area(ABCD-EFGH)", "24"),
            ("area of tetrahedron ABDE", "6 + 2*sqrt(3)"),
            ("volume E-ABCD", "8/3"),
            ("dihedral B-AE-C", "45°"),
            ("centre(c)", "(1, 1, 1)"),
            ("centre of BCGF", "(2, 1, 1)"),
            ("distance((5, 6, 1), c)", "5"),
            ("distance(c, x + y + z = 9)", "sqrt(3)"),
            ("distance(x-axis, [CDHG])", "2"),
            ("relation((1, 1, 1), c)", "inside"),
            ("relation(c, z = 2)", "touching"),
            ("relation(c, (AG))", "crossing"),
            ("(3, 1, 1) outside c and G on c and [AG] in c?", "true"),
            ("angle((AC), face(c, 3))", "45°"),
            ("foot(G, [ABD])", "(2, 2, 0)"),
            ("edge(c, 5)", "segment((0, 0, 0), (0, 0, 2))"),
            ("corner(c, 9)", "They are numbered from 1 to 8 just now."),
            ("corner(mirror(c, G), 1)", "(4, 4, 4)"),
            ("volume(box(A, (1, -2, 3)))", "6"),
            ("box(A, F)", "A and F have a coordinate in common, so the box is flat."),
            ("area(box(A, C))", "4"),
        ],
    );
}

#[test]
fn a_solid_says_why_it_does_not_exist() {
    const DENT: &str = "It is not convex. Its corners must go round in order, with no dent, and with no three on one line.";
    check(
        PYRAMID,
        &[
            ("volume(p)", "32"),
            ("q = pyramid S-ABCD ; volume(q)", "32"),
            ("volume(pyramid SABCD)", "32"),
            ("volume ABCDS", "32"),
            ("volume(tetrahedron ABCS)", "16"),
            ("volume(prism([ABC], AS))", "48"),
            ("pyramid ACBDS", DENT),
            ("T(1, 1, 0) ; pyramid ABTDS", DENT),
            (
                "T(4, 4, 1) ; pyramid ABTDS",
                "It is bent: A, B, T and D should be a face, and do not lie in one plane.",
            ),
            ("tetrahedron ABCD", "It is flat, so it has no inside."),
            ("polygon(A, C, B, D)", "Its edges cross. List the corners in order round the edge."),
            // The top half is cut off, and takes an eighth of the volume with it.
            (
                "I = (A + S)/2 ; J = (B + S)/2 ; K = (C + S)/2 ; L = (D + S)/2 ; volume(prism ABCDIJKL)",
                "28",
            ),
        ],
    );
}

#[test]
fn a_solid_makes_the_corners_that_it_lacks() {
    let corner = |lines: &str, name: &str| entered(lines).named(name).unwrap().answer();
    assert_eq!(corner("cube ABCDEFGH", "G"), "(1, 1, 1)");
    assert_eq!(
        corner("Cube ABCD-A'B'C'D' with side 2√2", "D'"),
        "(0, 2*sqrt(2), 2*sqrt(2)) ≈ (0, 2.8284, 2.8284)"
    );
    assert_eq!(corner("box ABCDEFGH sides 4, 3, 2", "F"), "(4, 0, 2)");
    assert_eq!(corner("a = 3 ; cube side a ; a = 5", "H"), "(0, 5, 5)");
    assert_eq!(
        corner("A(1, 1, 1) ; B(1, 3, 1) ; D(0, 1, 1) ; E(1, 1, 4) ; box ABCDEFGH", "G"),
        "(0, 3, 4)"
    );
    assert_eq!(
        corner("A(0, 0, 0) ; B(2, 0, 0) ; C(0, 2, 0) ; B₁(3, 1, 5) ; prism ABC-A1B1C1", "C1"),
        "(1, 3, 5)"
    );

    assert_eq!(
        corner("D(0, 0, 0) ; A(2, 0, 0) ; C(0, 2, 0) ; D1(0, 0, 2) ; cube ABCD-A1B1C1D1", "B1"),
        "(2, 2, 2)"
    );
    assert_eq!(corner("cube ABCDEFGH, AB = 4", "G"), "(4, 4, 4)");

    let again = entered("cube ABCDEFGH ; volume ABCDEFGH ; cube ABCDEFGH side 3");
    assert_eq!((again.objects.len(), answer(&again)), (10, "27".into()));
    for (givens, line, cause) in [
        ("E: z = 0", "cube ABCDEFGH side 2", "E is a plane already"),
        ("Q(1, 1, 1)", "cube ABCDEFG", "a cube has eight corners, and this has 7"),
        ("Q(1, 1, 1)", "cube ABCDEFGA", "A is named twice"),
        ("Q(1, 1, 1)", "cube ABCDEFGH side −2", "a side must be more than 0"),
        ("Q(1, 1, 1)", "box ABCDEFGH sides 4, 0, 2", "a side must be more than 0"),
        ("Q(1, 1, 1)", "box ABCDEFGH", "end the line with its size"),
        ("A(2, 0, 0) ; B(2, 2, 0)", "cube ABCDEFGH side 2", "a size would move B"),
        (
            "A(2, 0, 0) ; B(2, 2, 0)",
            "cube ABCDEFGH",
            "give a corner and its three neighbours first",
        ),
        ("A(0, 0, 0) ; B(2, 0, 0) ; C(0, 2, 0)", "prism ABCDEF", "one of those given first"),
    ] {
        assert!(refusal(&entered(givens), line).contains(cause), "{line}");
    }
}

#[test]
fn a_sphere_is_read_in_every_form() {
    let givens = entered("M(1, -2, 0) ; a = 2 ; r = 3");
    for line in [
        "sphere(M, 3)",
        "sphere(M, (3, 0, 1))",
        "sphere(M, z = 3)",
        "sphere(M, line((0, 1, 0), (1, 1, 0)))",
        "sphere(segment((4, -2, 0), (-2, -2, 0)))",
        "sphere((4, -2, 0), (1, 1, 0), (1, -2, 3), (-2, -2, 0))",
        "sphere with centre M and radius r",
        "K: (x - 1)² + (y + 2)² + z² = 9",
        "sphere x^2 + y^2 + z^2 - 2x + 4y - 4 = 0",
        "K: 2x₁² + 2x₂² + 2x₃² - 4x₁ + 8x₂ = 8",
        "x² + y² + z² - ax + 2ay = r² - 5",
        "sphere with centre M and diameter 6",
        "P(4, -2, 0) ; sphere with centre M and radius MP",
        "P(4, -2, 0) ; Q(-2, -2, 0) ; sphere with diameter PQ",
        "P(4, -2, 0) ; Q(-2, -2, 0) ; sphere with diameter P and Q",
        "P(4, -2, 0) ; Q(-2, -2, 0) ; sphere round M with diameter [PQ]",
        "|r - (i - 2j)| = 3",
        "K: |X - M| = 3",
        "K: (x - (1, -2, 0))² = 9",
    ] {
        let mut scene = entered_in(&givens, line);
        assert_eq!(answer(&scene), "(x - 1)² + (y + 2)² + z² = 9", "{line}");
        scene.rename(scene.named("a").unwrap().id, Name::known("my size")).unwrap();
        assert_eq!(answer(&scene), "(x - 1)² + (y + 2)² + z² = 9", "{line}");
    }
    for (line, cause) in [
        ("x² + y² + z = 1", "It is no sphere"),
        ("x² + 2y² + z² = 1", "It is no sphere"),
        ("x² + y² + z² + 1 = 0", "a negative r²"),
    ] {
        assert!(refusal(&givens, line).contains(cause), "{line}");
    }
}

#[test]
fn the_working_completes_the_square() {
    let scene = entered("K: x² + y² + z² - 2x + 4y = 4");
    let working = as_text(&scene.working_of(&scene.objects[0]));
    assert!(
        working
            .contains("(x - 1)^2 + (y + 2)^2 + z^2 = 4 + 1 + 4\n  (x - 1)^2 + (y + 2)^2 + z^2 = 9"),
        "{working}"
    );
}

#[test]
fn a_sphere_meets_points_lines_planes_and_spheres() {
    check(
        SPHERE,
        &[
            ("meet(K, z = 0)", "centre (0, 0, 0), radius 4, in z = 0"),
            ("meet(K, z = 8)", "(0, 0, 8)"),
            ("meet(K, x-axis)", "(-4, 0, 0) and (4, 0, 0)"),
            ("meet(K, x-axis, 2)", "(4, 0, 0)"),
            ("meet(K, segment(O, (9, 0, 0)))", "(4, 0, 0)"),
            ("meet(K, z = 0, x = 0)", "(0, -4, 0) and (0, 4, 0)"),
            ("meet(K, sphere((0, 0, -3), 5))", "centre (0, 0, 0), radius 4, in z = 0"),
            ("meet(K, sphere((0, 0, 5), 3))", "(0, 0, 8)"),
            (
                "L = sphere(M, 1) ; meet(K, L)",
                "One of K and L is inside the other, so they share no point.",
            ),
            ("relation(K, x + y = 5√2)", "touching"),
            ("relation(O, K)", "inside"),
            ("relation(K, sphere(M, 5))", "same"),
            ("relation(K, box(O, (1, 1, 1)))", "inside"),
            ("(4, 0, 0) on K and O not on K and O inside K?", "true"),
            ("K inside box((-6, -6, -3), (6, 6, 9))?", "true"),
            ("meet(K, z = 0) on K?", "true"),
            ("distance(K, z = 10)", "2"),
            ("distance(O, K)", "2"),
            ("distance(K, sphere((0, 0, 4), 1))", "3"),
            ("distance(sphere((0, 0, 4), 1), K)", "3"),
            ("closest_points(z = 10, K)", "(0, 0, 10) and (0, 0, 8)"),
            ("tangent((4, 0, 0), K)", "4x - 3z = 16"),
            ("tangent(M, K)", "M is not on K, so no plane touches there."),
            ("point on K", "(10/3, 5/3, 19/3)"),
            ("mirror(K, xy-plane)", "x² + y² + (z + 3)² = 25"),
            ("radius(meet(K, z = 8))", "0"),
            ("area(K)", "100π"),
            ("volume(K)", "500π/3"),
            ("area(meet(K, z = 0))/π", "16"),
            ("perimeter(meet(K, z = 0)) = 8π?", "true"),
            ("volume(sphere(O, √2))", "8*sqrt(2)π/3"),
        ],
    );
}

#[test]
fn unknowns_run_through_solids_and_spheres() {
    check(
        &format!("k = 1 ; {SPHERE} ; {CUBE}"),
        &[
            ("p: z = k ; solve k: p touches K", "k = -2 or k = 8"),
            ("p: z = k ; solve k: radius(meet(K, p)) = 3", "k = -1 or k = 7"),
            ("solve k: volume(sphere(M, k)) = 36π", "k = 3"),
            ("solve k: area(sphere(M, k)) = 100", "k ≈ 2.8209"),
            ("L: x² + y² + z² - 2kx = 9 ; solve k: radius(L) = 5", "k = -4 or k = 4"),
            ("S(1, 1, k) ; solve k: volume(pyramid ABCDS) = 4", "k = -3 or k = 3"),
            ("p: x + y + z = k ; solve k: area(meet(c, p)) = 2√3", "k = 2 or k = 4"),
        ],
    );
    let scene = entered(&format!("k = 1 ; {CUBE} ; p: x + y + z = k ; s = meet(c, p)"));
    let scale = Scale::of(&scene, scene.objects[0].id);
    assert_eq!(
        scale.marks.iter().map(|mark| mark.text()).collect::<Vec<_>>(),
        ["0", "2", "4", "6"]
    );
    assert_eq!(scale.bands, ["no s", "triangle", "hexagon", "triangle", "no s"]);
}

#[test]
fn an_unknown_radius_is_worked_in_letters() {
    // M is (1 + 4 + 6 - 2)/3 = 3 from E.
    for (sphere, solution) in
        [("K = sphere(M, k)", "k = 3"), ("K: (x - 1)² + (y - 2)² + (z - 3)² = k", "k = 9")]
    {
        let givens = format!("k = 2 ; M(1, 2, 3) ; E: x + 2y + 2z = 2 ; {sphere}");
        let scene = entered(&format!("{givens} ; solve k: K touches E"));
        let working = as_text(&scene.working_of(scene.objects.last().unwrap()));
        assert!(working.contains("They touch where"), "{working}");
        assert_eq!(answer(&scene), solution);
    }
}

#[test]
fn the_judge_reads_bodies_and_names_their_mistakes() {
    const EQUATION: &str = "K: x² + y² + z² - 2x + 4y = 4";
    let section = format!("{CUBE} ; meet(c, x + 2z = 2)");
    for (lines, given, words) in [
        (EQUATION, "M(1, -2, 0), r = 3", "Right."),
        (EQUATION, "centre (1|-2|0) and radius 3", "Right."),
        (EQUATION, "(x - 1)^2 + (y + 2)^2 + z^2 = 9", "Right."),
        (EQUATION, "M(1, -2, 0), r = 9", "That takes r² for r."),
        (EQUATION, "M(-1, 2, 0), r = 3", "The centre's signs are turned round."),
        (EQUATION, "M(1, -2, 0), r = 2", "must be added on the right side too"),
        (EQUATION, "M(1, -2, 0), r = 7", "The centre is right, and the radius is not."),
        (&format!("{EQUATION} ; radius(K)"), "9", "That is the square of the radius."),
        (&format!("{EQUATION} ; centre(K)"), "(-1, 2, 0)", "signs are turned round"),
        (&format!("{SPHERE} ; volume(K)"), "500pi/3", "Right."),
        (&format!("{SPHERE} ; volume(K)"), "523.6", "Right."),
        (&format!("{SPHERE} ; volume(K)"), "125π", "The factor 4/3 is missing."),
        (&format!("{SPHERE} ; meet(K, z = 0)"), "(0, 0, 0), r = 2", "That is r − D."),
        (&format!("{SPHERE} ; meet(K, x-axis)"), "(4, 0, 0) and (-4, 0, 0)", "Right."),
        (&format!("{SPHERE} ; meet(K, x-axis)"), "(4, 0, 0)", "That is one of two points."),
        (&format!("{SPHERE} ; relation(K, z = 8)"), "tangent", "Right."),
        (&format!("{SPHERE} ; relation(K, z = 9)"), "crossing", "comparing the distance with r²"),
        (&format!("{PYRAMID} ; volume(p)"), "96", "A pyramid is a third of it."),
        (&format!("{PYRAMID} ; volume(p)"), "16√41/3", "That takes a slant edge for the height."),
        (&format!("{PYRAMID} ; volume ABCS"), "32", "That is a third of the triple product."),
        (&format!("{PYRAMID} ; area ABC"), "16", "Halve it."),
        (&section, "(0, 0, 1), (2, 2, 0), (2, 0, 0), (0, 2, 1)", "Right."),
        (&section, "(0, 0, 1), (2, 2, 0), (0, 2, 1)", "One corner is missing."),
        (&section, "quadrilateral", "only half an answer"),
        (&section, "regular hexagon", "Not right."),
        (&format!("{CUBE} ; meet(c, plane BDE)"), "triangle EDB", "Right."),
        (&format!("{CUBE} ; meet(c, plane BDE)"), "B, D and G", "Not right"),
        (&format!("{SPHERE} ; relation(K, z = 0)"), "a circle", "Right."),
        (&format!("{SPHERE} ; k = meet(K, z = 0) ; radius(k)"), "√34", "so take D² away from r²"),
    ] {
        let scene = entered(lines);
        let judgement =
            judge(&Target::of_object(scene.objects.last().unwrap()), given, &scene, true).unwrap();
        assert!(judgement.message.contains(words), "{lines}, {given}: {}", judgement.message);
        assert_eq!(judgement.verdict == Verdict::Right, words == "Right.", "{lines}, {given}");
    }
}

#[test]
fn edges_and_faces_are_offered_by_their_letters_or_their_numbers() {
    let lines = |givens: &str, facet| {
        let scene = entered(givens);
        let (title, offers) = offers_on(&scene, scene.objects.last().unwrap(), facet).unwrap();
        [title].into_iter().chain(offers.into_iter().map(|offer| offer.line)).collect::<Vec<_>>()
    };
    assert_eq!(lines(CUBE, Facet::Edge(5)), ["Edge BF", "g = segment(B, F)", "g = line(B, F)"]);
    assert_eq!(
        lines(CUBE, Facet::Face(2)),
        ["Face ABFE", "s = polygon(A, B, F, E)", "p = plane(A, B, F, E)"]
    );
    assert_eq!(
        lines("b = box(O, (1, 2, 3))", Facet::Face(1)),
        ["Face 2", "s = face(b, 2)", "E = plane(face(b, 2))"]
    );

    let scene = entered(&format!("p: z = 1 ; {CUBE}"));
    let offers = offers_for(&scene, scene.objects.last().unwrap());
    let section = entered_in(&scene, "s = meet(c, x + y + z = 1)");
    let corners = offers_for(&section, section.objects.last().unwrap()).remove(0).line;
    assert_eq!(corners, "I = corner(s, 1)\nJ = corner(s, 2)\nK = corner(s, 3)");
    assert!(
        offers
            .iter()
            .any(|offer| (&*offer.label, &*offer.line) == ("Section by p", "s = meet(c, p)"))
    );
}

#[test]
fn a_mesh_or_a_log_beside_a_body_is_offered_for_nothing() {
    let alone = entered(&format!("from (0, 5, 0) along (0, -1, 0) ; {CUBE}"));
    let offers = |scene: &Scene| offers_for(scene, scene.named("c").unwrap());
    for (kind, text) in [
        (Kind::Mesh, "v 0 0 0\nv 9 0 0\nv 0 1 9\nf 1 2 3"),
        (Kind::Trace, "frame,x,y,z\n1,0,2,0\n2,1,1,0\n3,2,0,0"),
    ] {
        let mut scene = alone.clone();
        scene.attach(Attachment::held(kind, text)).unwrap();
        assert_eq!(offers(&scene), offers(&alone));
    }
}
