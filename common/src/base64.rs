//! Unpadded base64url. The `base64` crate, which the tests check this against, would add 2 KB to the download.

const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

pub(crate) fn encode(bytes: &[u8]) -> String {
    regroup(bytes, 8, 6).iter().map(|&digit| char::from(DIGITS[usize::from(digit)])).collect()
}

/// Takes only what `encode` could have written.
pub(crate) fn decode(text: &str) -> Option<Vec<u8>> {
    let mut digits = Vec::new();
    for letter in text.bytes() {
        digits.push(DIGITS.iter().position(|&digit| digit == letter)? as u8);
    }
    let mut bytes = regroup(&digits, 6, 8);
    bytes.truncate(digits.len() * 6 / 8);
    (encode(&bytes) == text).then_some(bytes)
}

/// Cuts groups of `from` bits into groups of `to`, filling the last with zeros.
fn regroup(groups: &[u8], from: usize, to: usize) -> Vec<u8> {
    let mut cut = vec![0; (groups.len() * from).div_ceil(to)];
    for bit in 0..groups.len() * from {
        cut[bit / to] |= (groups[bit / from] >> (from - 1 - bit % from) & 1) << (to - 1 - bit % to);
    }
    cut
}
