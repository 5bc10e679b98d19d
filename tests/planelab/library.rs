//! The library's conveniences, as a program that depends on it would use them.

use glam::{DVec3, Vec3};
use planelab::math::{ParseRationalError, Plane, Rational, Ray, Surface, Vector};

#[test]
#[expect(clippy::op_ref, reason = "the forms by reference are released too")]
fn vectors_add_subtract_and_scale_by_value_and_by_reference() {
    let (a, b) = (Vector([1.0, 2.0, 3.0]), Vector([4.0, -6.0, 0.5]));
    for sum in [a + b, &a + &b, a + &b, &a + b] {
        assert_eq!(sum, [5.0, -4.0, 3.5]);
    }
    assert_eq!(-(a - b) / 2.0, [1.5, -4.0, -1.25]);
    assert_eq!([2.0_f64 * a, a * 2.0], [Vector([2.0, 4.0, 6.0]); 2]);

    let mut exact = Vector::exact([1, 2, 3]) / Rational::from(3);
    exact += Rational::new(2, 3) * Vector::exact([1, 2, 3]);
    exact -= Vector::exact([1, 1, 1]);
    assert_eq!(exact, Vector::exact([0, 1, 2]));
}

#[test]
fn float_values_are_copied() {
    fn twice<T: Copy>(value: T) -> [T; 2] {
        [value; 2]
    }
    let [floor, _] = twice(Plane::from_coefficients([0.0_f32, 1.0, 0.0], 0.0).unwrap());
    let [ray, _] = twice(Ray::new([0.0, 1.0, 0.0], [2.0, -2.0, 0.0]));
    let ([surface, _], [found, _]) = (twice(Surface::perfect()), twice(floor.intersect(&ray)));
    assert_eq!(twice(*found.hit().unwrap())[1].k, 0.5);
    assert_eq!(floor.end_point(&ray, &surface), [2.0, 1.0, 0.0]);
}

#[test]
fn mint_carries_vectors_to_glam_and_back() {
    let floor =
        Plane::from_point_normal(mint::Point3::from([0.0, 2.0, 0.0]), Vector::from_mint(DVec3::Y));
    let foot = floor.unwrap().closest_point(mint::Vector3::from(DVec3::new(1.0, 5.0, 3.0)));
    assert_eq!(foot.into_mint::<DVec3>(), DVec3::new(1.0, 2.0, 3.0));
    assert_eq!(Vec3::from(mint::Point3::from(Vector([1.0, 2.0, 3.0]))), Vec3::new(1.0, 2.0, 3.0));
}

#[test]
fn a_rational_reads_what_is_written_and_what_it_prints() {
    for (text, top, bottom) in [
        ("7", 7, 1),
        ("-0.25", -1, 4),
        ("-.5", -1, 2),
        ("+2.", 2, 1),
        ("1.5e-3", 3, 2000),
        (" 2 / -6 ", -1, 3),
        ("0.5/1E2", 1, 200),
    ] {
        let value = Rational::new(top, bottom);
        assert_eq!((text.parse(), value.to_string().parse()), (Ok(value.clone()), Ok(value)));
    }
    for text in ["", ".", "-", "1_000", "1/2/3", "1e", ".-5", "--1", "0x10", "1,5", "nan", "٣"] {
        assert_eq!(text.parse::<Rational>(), Err(ParseRationalError::Malformed), "{text}");
    }
    assert_eq!("1/0.0".parse::<Rational>(), Err(ParseRationalError::ZeroDenominator));
    assert_eq!("1e99999999999".parse::<Rational>(), Err(ParseRationalError::ExponentTooLarge));
}

#[test]
fn a_float_polygon_far_from_the_origin_keeps_its_normal() {
    let square = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    let far = square.map(|[x, y]: [f32; 2]| planelab::math::Vector([4096.0 + x, 4096.0 + y, 0.0]));
    let polygon = planelab::math::Polygon::new(far).unwrap();
    assert_eq!(polygon.plane().normal().0, [0.0, 0.0, 2.0]);
}

#[test]
fn a_k_that_is_not_a_number_is_no_hit() {
    use planelab::math::{Plane, Ray};
    let floor = Plane::from_coefficients([0.0, 1.0, 0.0], 0.0).unwrap();
    assert!(floor.intersect(&Ray::new([0.0, f64::NAN, 0.0], [0.0, -1.0, 0.0])).hit().is_none());
}
