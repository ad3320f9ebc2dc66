//! Compares names, whatever their case, accents, punctuation or order.

use unicode_normalization::UnicodeNormalization;

/// The letters that Unicode doesn't take apart into a plain one and an accent.
const PLAIN_LETTERS: [(char, &str); 8] =
    [('ß', "ss"), ('æ', "ae"), ('œ', "oe"), ('ø', "o"), ('ł', "l"), ('đ', "d"), ('ð', "d"), ('ı', "i")];

#[derive(Clone, Default)]
pub struct Name {
    words: Vec<String>,
    /// Its words run together: sorted, and then starting from each. Canvas writes Ann Lee as "leeann".
    pub forms: Vec<String>,
    /// A bit for each first letter, which rules most other names out quickly.
    initials: u64,
}

impl Name {
    pub fn new(text: &str) -> Self {
        let is_dropped =
            |letter: &char| matches!(letter, '\u{300}'..='\u{36f}' | '\'' | '’' | 'ʼ' | '`' | '\u{ad}');
        let letters = text.nfkd().flat_map(char::to_lowercase).filter(|letter| !is_dropped(letter));
        let plain = PLAIN_LETTERS
            .iter()
            .fold(letters.collect::<String>(), |text, (from, to)| text.replace(*from, to));
        // With no letter in it, as in "+1", the signs are all that there is to go by.
        let has_letters = plain.contains(char::is_alphabetic);
        let is_sign = |letter: char| letter.is_ascii_punctuation() || "‐‑–·・、".contains(letter);
        let is_gap = |letter: char| letter.is_whitespace() || (has_letters && is_sign(letter));
        let mut words: Vec<String> =
            plain.split(is_gap).filter(|word| !word.is_empty()).map(String::from).collect();
        // A name has few words. A cell that only sits in the column of names may have thousands.
        words.truncate(12);
        let mut forms: Vec<_> =
            (0..words.len()).map(|first| words[first..].concat() + &words[..first].concat()).collect();
        words.sort();
        forms.insert(0, words.concat());
        let initials = words
            .iter()
            .filter_map(|word| word.chars().next())
            .fold(0, |bits, it| bits | 1 << (it as u32 % 64));
        Self { words, forms, initials }
    }

    /// The same for each way of writing it.
    pub fn key(&self) -> &str {
        &self.forms[0]
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.forms.iter().any(|form| other.forms.contains(form))
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.is_within(other) || other.is_within(self) || self.is_same(other)
    }

    pub fn shares_a_word(&self, other: &Self) -> bool {
        self.words.iter().any(|word| other.words.contains(word))
    }

    /// Whether each of its words is one of the other's, perhaps shortened or mistyped.
    pub fn is_within(&self, other: &Self) -> bool {
        let is_near = |one: &String, other: &String| {
            let slips = (one.chars().count().max(other.chars().count()) / 4).min(2);
            let is_spelled_alike = || {
                one.starts_with(other) || other.starts_with(one) || strsim::osa_distance(one, other) <= slips
            };
            one == other || (!one.contains(|letter: char| letter.is_ascii_digit()) && is_spelled_alike())
        };
        !self.is_empty()
            && self.initials & !other.initials == 0
            && self.words.len() <= other.words.len()
            && self.words.iter().all(|word| other.words.iter().any(|theirs| is_near(word, theirs)))
    }
}
