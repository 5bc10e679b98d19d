//! How quantities look wherever they appear: their colours, their fonts and their typesetting.

pub mod bidi;
pub mod fonts;
pub mod latex;
pub mod markup;
pub mod palette;
pub mod prose;
pub mod typeset;
