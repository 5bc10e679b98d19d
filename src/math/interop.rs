//! Conversions through `mint`, which glam, nalgebra, cgmath and others also speak.

use super::Vector;

impl<T> Vector<T> {
    /// Takes another library's vector. That library needs its `mint` feature.
    ///
    /// ```
    /// use planelab::math::Vector;
    ///
    /// let v = Vector::from_mint(glam::Vec3::new(1.0, 2.0, 3.0));
    /// assert_eq!((2.0 * v).into_mint::<glam::Vec3>(), glam::Vec3::new(2.0, 4.0, 6.0));
    /// ```
    #[inline]
    pub fn from_mint<V: mint::IntoMint<MintType = mint::Vector3<T>>>(vector: V) -> Self {
        Self::from(Into::<mint::Vector3<T>>::into(vector))
    }

    /// Gives another library's vector.
    #[inline]
    pub fn into_mint<V: From<mint::Vector3<T>>>(self) -> V {
        V::from(self.into())
    }
}

impl<T> mint::IntoMint for Vector<T> {
    type MintType = mint::Vector3<T>;
}

macro_rules! both_ways {
    ($($name:ident),*) => {$(
        impl<T> From<mint::$name<T>> for Vector<T> {
            #[inline]
            fn from(mint::$name { x, y, z }: mint::$name<T>) -> Self {
                Self([x, y, z])
            }
        }

        impl<T> From<Vector<T>> for mint::$name<T> {
            #[inline]
            fn from(Vector([x, y, z]): Vector<T>) -> Self {
                Self { x, y, z }
            }
        }
    )*};
}

both_ways!(Vector3, Point3);
