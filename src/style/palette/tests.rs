use glam::{DMat3, DVec3};

use super::*;

fn linear(colour: [u8; 3]) -> DVec3 {
    DVec3::from(colour.map(|byte| f64::from(byte) / 255.0))
        .map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) })
}

/// The WCAG 2 contrast ratio.
fn contrast(a: [u8; 3], b: [u8; 3]) -> f64 {
    let [a, b] = [a, b].map(|colour| linear(colour).dot(DVec3::new(0.2126, 0.7152, 0.0722)) + 0.05);
    a.max(b) / a.min(b)
}

fn by_rows(rows: [[f64; 3]; 3]) -> DMat3 {
    DMat3::from_cols_array_2d(&rows).transpose()
}

/// CIELAB, from linear sRGB.
fn lab(colour: DVec3) -> DVec3 {
    let xyz =
        by_rows([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
            * colour.clamp(DVec3::ZERO, DVec3::ONE);
    let f = (xyz / DVec3::new(0.9505, 1.0, 1.089))
        .map(|t| if t > 0.008856 { t.cbrt() } else { 7.787 * t + 16.0 / 116.0 });
    DVec3::new(116.0 * f.y - 16.0, 500.0 * (f.x - f.y), 200.0 * (f.y - f.z))
}

#[test]
fn every_colour_can_be_read_as_text_on_the_background_and_on_the_plane() {
    assert!((contrast([0; 3], [255; 3]) - 21.0).abs() < 1e-9);
    for theme in [Theme::Light, Theme::Dark] {
        for role in Role::ALL.into_iter().filter(|role| *role != Role::Background) {
            let (paper, plane) = (theme.colour(Role::Background), theme.colour(Role::Plane));
            let translucent_plane = [0, 1, 2]
                .map(|i| (0.85 * f64::from(paper[i]) + 0.15 * f64::from(plane[i])).round() as u8);
            for ground in [paper, translucent_plane] {
                let ratio = contrast(theme.colour(role), ground);
                assert!(ratio >= 4.5, "{role:?} in {theme:?} on {ground:?}: {ratio:.2}");
            }
        }
    }
}

#[test]
fn the_objects_stay_distinct_under_protanopia_and_deuteranopia() {
    // The full-severity matrices of Machado, Oliveira and Fernandes (2009).
    let protanopia = by_rows([
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ]);
    let deuteranopia = by_rows([
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ]);
    let objects = [
        Role::Plane,
        Role::Normal,
        Role::Query,
        Role::Closest,
        Role::Ray,
        Role::Hit,
        Role::Reflected,
    ];
    for theme in [Theme::Light, Theme::Dark] {
        for (name, vision) in [
            ("normal vision", DMat3::IDENTITY),
            ("protanopia", protanopia),
            ("deuteranopia", deuteranopia),
        ] {
            let seen = |role| lab(vision * linear(theme.colour(role)));
            for (index, a) in objects.into_iter().enumerate() {
                for b in objects.into_iter().take(index) {
                    let difference = seen(a).distance(seen(b));
                    assert!(
                        difference >= 18.0,
                        "{a:?} and {b:?} in {theme:?} with {name}: ΔE {difference:.1}"
                    );
                }
            }
        }
    }
}

#[test]
fn roles_are_listed_in_order_since_typesetting_carries_them_by_index() {
    assert!(Role::ALL.into_iter().enumerate().all(|(index, role)| role as usize == index));
}
