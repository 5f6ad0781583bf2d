//! What holds of every document. The fuzzer checks it too.

use manyhands::text::{Document, TokenKind};

pub fn check(text: &str, document: &Document) {
    let units: Vec<u16> = text.encode_utf16().collect();
    assert_eq!(document.length, units.len());

    let tokens: Vec<_> = document.tokens.iter().map(|token| (token.start as usize, token.end as usize)).collect();
    let excluded: Vec<_> = document.excluded.iter().map(|span| (span.start, span.end)).collect();
    assert!(tokens.is_sorted() && excluded.is_sorted());
    let mut spans = [tokens, excluded].concat();
    spans.sort();
    let mut reached = 0;
    for (start, end) in spans {
        assert!(reached <= start && start < end, "{start}..{end} is empty or overlaps");
        assert!(char::decode_utf16(units[start..end].iter().copied()).all(|c| c.is_ok()), "a character is split");
        reached = end;
    }

    let mut next = 0;
    for sentence in &document.sentences {
        assert_eq!(sentence.tokens.start, next);
        let tokens = &document.tokens[sentence.tokens.clone()];
        assert_eq!(sentence.start, tokens[0].start as usize);
        assert_eq!(sentence.words, tokens.iter().filter(|token| token.kind != TokenKind::Mark).count());
        assert!(sentence.words <= 80 && tokens.len() <= 400);
        assert!(sentence.opens_paragraph || next > 0);
        assert!(tokens[0].spaced || !sentence.opens_paragraph);
        next = sentence.tokens.end;
    }
    assert_eq!(next, document.tokens.len());
    assert!(document.tokens.iter().all(|token| !document.forms[token.form as usize].is_empty()));
    assert!(document.clues.iter().all(|clue| clue.offset < document.length));
}
