//! All that somebody was sent, byte for byte.

/// The fields that hold salted hashes and signatures, with their fixed lengths.
const HASHES: [(&str, usize); 3] =
    [(r#""link":""#, 64), (r#"_hash":""#, 64), (r#""signature":""#, 128)];
/// The fields that hold clock times. A place on the table is also `at`, but is in brackets.
const TIMES: [&str; 8] = [
    r#""at":"#,
    r#"_at":"#,
    r#""now":"#,
    r#"_from":"#,
    r#""deadline":"#,
    r#""due":"#,
    r#""lapses":"#,
    r#""moved":"#,
];
const TIME_DIGITS: usize = 13;

#[derive(Clone, Default)]
pub struct Transcript(Vec<String>);

impl Transcript {
    pub fn add(&mut self, text: &str) {
        let mut blanked = text.to_owned();
        for (field, length) in HASHES.into_iter().chain(TIMES.map(|field| (field, TIME_DIGITS))) {
            for (start, _) in text.match_indices(field) {
                let start = start + field.len();
                // A value of any other length is left to be compared.
                if text[start..].bytes().take_while(u8::is_ascii_hexdigit).count() == length {
                    blanked.replace_range(start..start + length, &"_".repeat(length));
                }
            }
        }
        self.0.push(blanked);
    }

    /// For a hash that is known to be of nothing but what is compared, and of clock times.
    pub fn blank(&mut self, hash: &str) {
        for text in &mut self.0 {
            *text = text.replace(hash, &"_".repeat(hash.len()));
        }
    }

    pub fn and(mut self, more: &Self) -> Self {
        self.0.extend_from_slice(&more.0);
        self
    }

    /// The first place in which they differ, with some bytes on either side.
    pub fn differs_from(&self, other: &Self) -> Option<String> {
        let mut both = self.0.iter().zip(&other.0).enumerate();
        let Some((number, (one, another))) = both.find(|(_, (one, another))| one != another) else {
            let (ours, theirs) = (self.0.len(), other.0.len());
            return (ours != theirs).then(|| format!("{ours} texts against {theirs}"));
        };
        let at = one.bytes().zip(another.bytes()).take_while(|(a, b)| a == b).count();
        let part = |text: &str, from: usize, length: usize| {
            let bytes: Vec<_> = text.bytes().skip(from).take(length).collect();
            String::from_utf8_lossy(&bytes).into_owned()
        };
        let [one_there, another_there] =
            [one, another].map(|text| part(text, at.saturating_sub(150), 250));
        Some(format!("text {number}, {}\n  {one_there}\n  {another_there}", part(one, 0, 100)))
    }
}
