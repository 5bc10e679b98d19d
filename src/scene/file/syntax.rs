//! Text to a TOML document, with errors that say what to type.

use toml_edit::{DocumentMut, TomlError};

use super::FileError;
use crate::notation::excerpt;

/// Bounds the bytes that are parsed again for the sake of oversized numbers.
const REPARSE_BUDGET: usize = 8 << 20;

pub(super) fn document(source: &str) -> Result<DocumentMut, FileError> {
    let mut text = source.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let mut budget = REPARSE_BUDGET;
    loop {
        let error = match text.parse::<DocumentMut>() {
            Ok(document) => return Ok(document),
            Err(error) => error,
        };
        // TOML's numbers stop at 64 bits and ours do not, so a longer one is read as if quoted.
        budget = budget.saturating_sub(text.len());
        match error
            .span()
            .filter(|span| budget > 0 && is_oversized_number(&error, text.get(span.clone())))
        {
            Some(span) => {
                text = format!(
                    "{}\"{}\"{}",
                    &text[..span.start],
                    text[span.clone()].replace('_', ""),
                    &text[span.end..]
                )
            }
            None => return Err(syntax_error(&text, &error)),
        }
    }
}

fn is_oversized_number(error: &TomlError, token: Option<&str>) -> bool {
    let is_numeric = |token: &str| {
        !token.is_empty() && token.chars().all(|c| c.is_ascii_digit() || "+-._eE".contains(c))
    };
    error.message().contains("overflow") && token.is_some_and(is_numeric)
}

fn syntax_error(text: &str, error: &TomlError) -> FileError {
    let (before, after) =
        text.split_at(text.floor_char_boundary(error.span().map_or(0, |span| span.start)));
    let line_start = before.rsplit('\n').next().unwrap_or_default();
    let line = format!("{line_start}{}", after.lines().next().unwrap_or_default());
    let hint = if line.contains(['“', '”', '‘', '’']) {
        "; use straight quotes"
    } else if line.chars().any(|c| c.is_whitespace() && !c.is_ascii()) {
        "; this line has a no-break or other unusual space"
    } else if error.message().contains("escape")
        || error.message().contains("unicode") && line.contains('\\')
    {
        "; put text with a backslash, such as a formula, in single quotes"
    } else if line.contains('=') && !line.contains('"') {
        "; text such as 1/3 or (1, 2, 3) goes in quotes"
    } else {
        ""
    };
    let cause: String = error.message().replace('\n', "; ").chars().take(120).collect();
    FileError::new(format!(
        "not valid TOML at line {}, column {} (`{}`): {cause}{hint}",
        before.matches('\n').count() + 1,
        line_start.chars().count() + 1,
        excerpt(&line),
    ))
}
