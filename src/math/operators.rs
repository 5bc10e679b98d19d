//! Arithmetic on vectors, by value and by reference.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use super::{Rational, Real, Vector};

macro_rules! componentwise {
    ($name:ident $method:ident, $assign:ident $assign_method:ident) => {
        componentwise!(@one $name $method, &Vector<T>, &Vector<T>);
        componentwise!(@one $name $method, &Vector<T>, Vector<T>);
        componentwise!(@one $name $method, Vector<T>, &Vector<T>);
        componentwise!(@one $name $method, Vector<T>, Vector<T>);

        impl<T: Clone + $name<Output = T>> $assign for Vector<T> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.zip(&other, T::$method);
            }
        }
    };
    (@one $name:ident $method:ident, $left:ty, $right:ty) => {
        impl<T: Clone + $name<Output = T>> $name<$right> for $left {
            type Output = Vector<T>;
            #[inline]
            fn $method(self, other: $right) -> Vector<T> {
                self.zip(&other, T::$method)
            }
        }
    };
}

componentwise!(Add add, AddAssign add_assign);
componentwise!(Sub sub, SubAssign sub_assign);

macro_rules! with_one_vector {
    ($($vector:ty),*) => {$(
        impl<T: Clone + Neg<Output = T>> Neg for $vector {
            type Output = Vector<T>;
            #[inline]
            fn neg(self) -> Vector<T> {
                self.map(|component| -component.clone())
            }
        }

        impl<T: Clone + Mul<Output = T>> Mul<T> for $vector {
            type Output = Vector<T>;
            #[inline]
            fn mul(self, factor: T) -> Vector<T> {
                self.map(|component| component.clone() * factor.clone())
            }
        }

        impl<T: Clone + Div<Output = T>> Div<T> for $vector {
            type Output = Vector<T>;
            #[inline]
            fn div(self, divisor: T) -> Vector<T> {
                self.map(|component| component.clone() / divisor.clone())
            }
        }
    )*};
}

with_one_vector!(Vector<T>, &Vector<T>);

macro_rules! number_first {
    ($($number:ty),*) => {$(
        impl Mul<Vector<$number>> for $number {
            type Output = Vector<$number>;
            #[inline]
            fn mul(self, vector: Vector<$number>) -> Vector<$number> {
                vector * self
            }
        }
    )*};
}

number_first!(f32, f64, Rational, Real);
