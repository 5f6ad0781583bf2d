//! Maps the ways of typing one thing to one form.

use unicode_normalization::UnicodeNormalization;

pub const DASH: char = '—';
pub const EN_DASH: char = '–';
pub const ELLIPSIS: char = '…';
pub const SOFT_HYPHEN: char = '\u{ad}';

/// Soft hyphens, zero-width characters, direction marks, variation selectors and the byte-order mark.
pub fn is_invisible(c: char) -> bool {
    matches!(c, SOFT_HYPHEN | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

pub fn is_space(c: char) -> bool {
    c.is_whitespace() || c.is_control()
}

pub fn is_combining(c: char) -> bool {
    c >= '\u{300}' && unicode_normalization::char::is_combining_mark(c)
}

pub fn is_superscript(c: char) -> bool {
    matches!(c, '¹' | '²' | '³' | '⁰' | '⁴'..='⁹')
}

/// Chinese and Japanese leave no space between words, so each character counts as one.
pub fn is_ideograph(c: char) -> bool {
    matches!(c, '\u{3005}'..='\u{3007}' | '\u{3041}'..='\u{3096}' | '\u{309d}'..='\u{309f}' | '\u{30a1}'..='\u{30fa}'
        | '\u{30fc}'..='\u{30ff}' | '\u{3400}'..='\u{4dbf}' | '\u{4e00}'..='\u{9fff}' | '\u{f900}'..='\u{faff}'
        | '\u{ff66}'..='\u{ff9d}' | '\u{20000}'..='\u{3ffff}')
}

pub fn fold_mark(c: char) -> char {
    match c {
        '“' | '”' | '„' | '‟' | '«' | '»' | '″' | '＂' | '「' | '」' => '"',
        '‘' | '’' | '‚' | '‛' | '‹' | '›' | '′' | '´' | 'ʼ' | '＇' | '\u{1ffd}' => '\'',
        '‐' | '‑' | '−' => '-',
        '‒' => EN_DASH,
        '―' | '⸺' | '⸻' => DASH,
        _ => c,
    }
}

/// Composes accents, opens ligatures, straightens apostrophes and drops what is invisible.
pub fn fold_word(typed: &str, folded: &mut String) {
    folded.clear();
    let visible = typed.chars().filter(|&c| !is_invisible(c));
    let opened = visible.flat_map(|c| ligature(c).chars().chain(ligature(c).is_empty().then_some(c)));
    folded.extend(opened.nfc().map(|c| if c == '`' { '\'' } else { fold_mark(c) }));
}

/// The letters of a ligature, and nothing for any other character.
pub fn ligature(c: char) -> &'static str {
    match c {
        'ﬀ' => "ff",
        'ﬁ' => "fi",
        'ﬂ' => "fl",
        'ﬃ' => "ffi",
        'ﬄ' => "ffl",
        'ﬅ' | 'ﬆ' => "st",
        _ => "",
    }
}

/// Whether `fold_word` would leave it alone: Latin, Greek and Cyrillic letters that are already composed.
pub fn is_folded(word: &str) -> bool {
    word.chars().all(|c| matches!(c, '\''..='_' | 'a'..='z' | 'À'..='ɏ' | 'Ά' | 'Έ'..='ώ' | 'Ѐ'..='ҁ'))
}
