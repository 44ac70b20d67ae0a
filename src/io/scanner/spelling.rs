//! Every exact way to write a whole number: `+5`, `007`, `"5"`, `5.0`, `1e9`, `2.5E+03`.

/// The number that `token` spells. A number too large for an `i128` saturates at its limits.
pub fn whole_number(token: &str) -> Option<i128> {
    if let Ok(plain) = token.parse::<u64>() {
        return Some(plain.into());
    }
    let token = token
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .unwrap_or(token);
    let (mantissa, exponent) = token.split_once(['e', 'E']).unwrap_or((token, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if fraction.starts_with(['+', '-']) {
        return None;
    }
    let digits = [whole, fraction].concat();
    if integer(&digits)? == 0 {
        return integer(exponent).and(Some(0));
    }
    let significant = digits.trim_end_matches('0');
    let shift = whole.len() as i128 - significant.len() as i128;
    let zeros = integer(exponent)?.saturating_add(shift);
    // A negative count of zeros means that the number is not whole, so give `None`.
    let scale = 10_i128.saturating_pow(zeros.min(40).try_into().ok()?);
    Some(integer(significant)?.saturating_mul(scale))
}

/// Whether `token` might contain a thousands separator, as `1.000` and `1,050` do. Any comma
/// counts, because the lexer leaves a comma inside a token only in cases like `1,050`.
pub fn may_group_thousands(token: &str) -> bool {
    let lead = token.trim_matches(['"', '+', '-']).strip_suffix(".000");
    let is_lead = |lead: &str| lead.len() <= 3 && integer(lead) > Some(0);
    token.contains(',') || lead.is_some_and(is_lead)
}

fn integer(text: &str) -> Option<i128> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let mut value: i128 = 0;
    for digit in digits.chars() {
        let digit: i128 = digit.to_digit(10)?.into();
        value = value.saturating_mul(10).saturating_add(digit);
    }
    (!digits.is_empty()).then_some(if text.starts_with('-') { -value } else { value })
}
