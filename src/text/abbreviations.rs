//! Words after which a full stop need not end the sentence, in English, German, French, Spanish, Portuguese and Italian.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Abbreviation {
    /// Leads into what follows: `Dr.`, `cf.`
    Leading,
    /// Also an ordinary word or a sentence's last, unless a number follows: `No. 5`
    BeforeNumber,
    /// May close a sentence: `etc.`
    Trailing,
    /// Often followed by more of a name: `Inc.`, `St.`
    InName,
}

#[rustfmt::skip]
pub fn abbreviation(word: &str) -> Option<Abbreviation> {
    let mut buffer = [0; 8];
    let lower = buffer.get_mut(..word.len())?;
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    let is_capitalised = word.starts_with(char::is_uppercase) && word.ends_with(char::is_lowercase);
    Some(match str::from_utf8(lower).ok()? {
        "mr" | "mrs" | "dr" | "prof" | "messrs" | "mme" | "mlle" | "mgr" | "sra" | "srta" | "sres" | "dra" | "snr"
        | "dott" | "avv" | "hr" | "frl" | "cf" | "cfr" | "vs" | "viz" | "vgl" | "bzw" | "ggf" | "sog" | "inkl"
        | "evtl" | "bspw" | "exmo" | "exma" | "excmo" => Abbreviation::Leading,
        "ms" | "rev" | "hon" | "gen" | "col" | "capt" | "lt" | "lieut" | "sgt" | "maj" | "adm" | "gov" | "sen" | "rep"
        | "pres" | "mt" | "fr" | "sig" | "ing" | "sta" | "ste" | "wm" if is_capitalised => Abbreviation::Leading,
        "st" | "sr" | "jr" | "inc" | "ltd" | "co" | "corp" | "bros" | "dept" | "univ" | "ave" | "blvd" | "rd" | "ph"
        | "esq" | "ud" | "uds" | "vd" | "mm" | "proc" | "str" => Abbreviation::InName,
        "etc" | "approx" | "resp" | "usw" | "ecc" | "ibid" | "eds" | "al" | "ca" | "eg" | "ie" | "ff" | "ft" | "lb"
        | "lbs" | "oz" | "incl" | "esp" | "ej" | "cit" | "op" | "ed" | "govt" => Abbreviation::Trailing,
        "no" | "nos" | "nr" | "fig" | "figs" | "eq" | "eqs" | "eqn" | "sec" | "sect" | "tab" | "ch" | "chap" | "cap"
        | "vol" | "vols" | "pp" | "pg" | "pag" | "pág" | "págs" | "art" | "para" | "ref" | "refs" | "alg" | "thm"
        | "def" | "prop" | "app" | "ex" | "abb" | "abs" | "bd" | "kap" | "núm" | "res" | "jan" | "feb" | "mar" | "apr"
        | "jun" | "jul" | "aug" | "sep" | "sept" | "oct" | "nov" | "dec" => Abbreviation::BeforeNumber,
        _ => return None,
    })
}

/// Capitalised words that start a sentence and are no part of a name.
#[rustfmt::skip]
pub fn is_sentence_opener(word: &str) -> bool {
    matches!(word,
        "The" | "This" | "That" | "These" | "Those" | "There" | "They" | "Their" | "Then" | "He" | "She" | "It" | "It's"
        | "Its" | "We" | "You" | "I" | "I'm" | "His" | "Her" | "Our" | "My" | "A" | "An" | "And" | "But" | "So" | "Yet"
        | "If" | "In" | "On" | "At" | "As" | "For" | "When" | "While" | "What" | "Why" | "How" | "However" | "After"
        | "Although" | "Also" | "Because" | "Since" | "Some" | "Many" | "Most" | "Now" | "Thus" | "To" | "With"
        | "Der" | "Die" | "Das" | "Er" | "Sie" | "Es" | "Ich" | "Wir" | "Und" | "Aber" | "Il" | "Elle" | "Je" | "Nous"
        | "Mais" | "Et" | "Pero" | "Mas" | "Ele" | "Ela" | "Não" | "Ma" | "Non")
}

/// German writes an ordinal with a full stop: `am 3. Mai`.
#[rustfmt::skip]
pub fn follows_ordinal(word: &str) -> bool {
    matches!(word,
        "Januar" | "Februar" | "März" | "April" | "Mai" | "Juni" | "Juli" | "August" | "September" | "Oktober"
        | "November" | "Dezember" | "Jahrhundert" | "Jahrhunderts")
}

pub fn is_speech_verb(word: &str) -> bool {
    matches!(word, "said" | "asked" | "cried" | "replied" | "shouted" | "whispered" | "exclaimed" | "says" | "asks")
}
