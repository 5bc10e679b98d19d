//! Users' text inside LaTeX, where it is printed and never obeyed.

const GREEK: &str = "αalpha βbeta γgamma δdelta εvarepsilon ζzeta ηeta θtheta ιiota κkappa λlambda \
    μmu νnu ξxi πpi ρrho σsigma τtau υupsilon φvarphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda \
    ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega ℓell";

/// The command that sets a Greek letter in mathematics, without its backslash.
pub fn greek(letter: char) -> Option<&'static str> {
    if letter.is_ascii() {
        return None;
    }
    GREEK.split_whitespace().find_map(|entry| entry.strip_prefix(letter))
}

/// The Greek letter that a command sets.
pub fn greek_letter(command: &str) -> Option<char> {
    let letters = GREEK.split_whitespace().filter_map(|entry| entry.chars().next());
    letters.into_iter().find(|letter| greek(*letter) == Some(command))
}

/// Escapes all that means something to LaTeX in running text. Other characters pass unchanged.
pub fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => r"\textbackslash{}".into(),
        '^' => r"\textasciicircum{}".into(),
        '~' => r"\textasciitilde{}".into(),
        '<' => r"\textless{}".into(),
        '>' => r"\textgreater{}".into(),
        '|' => r"\textbar{}".into(),
        _ if c.is_whitespace() || c.is_control() => " ".into(),
        _ => c.into(),
    };
    text.chars().map(escape).collect()
}
