use crate::{prose, read, sentences};

#[test]
fn counts_sentences() {
    for (text, count) in [
        ("Mr. Okafor met Dr. Lind at 5 p.m. on Friday.", 1),
        ("They asked J. R. Whitfield of the U.S. Navy.", 1),
        ("It needs Ph.D.-level work, e.g. a proof (see Fig. 2).", 1),
        ("\"Why?\" she asked.", 1),
        ("\"Why?\" Tom asked.", 1),
        ("i agree. thats fine.", 2),
        ("One sentence\nwrapped over\nthree lines.", 1),
        ("It was a long sentence that Mr.\nOkafor wrapped over\nthree lines.", 1),
        ("One sentence about the city of\nLondon was wrapped over\nthree lines.", 1),
        ("That is the end.Next comes more.", 2),
        ("It costs 3.50 at example.com today.", 1),
        ("We moved to the U.S. The rest stayed.", 2),
        ("He said no. She said yes.", 2),
        ("She is taller than I. Nobody minds.", 2),
        ("Bring pens, ink, etc. and a hat. \"Fine.\" We left.", 3),
        ("I waited... and waited... Nothing came.", 2),
        ("Er kam am 3. Mai, z. B. mit Hr. Weber bzw. Dr. Roth.", 1),
        ("« Où est M. Roux ? » demanda Mme. Blanc. Personne ne savait.", 2),
        ("—¿Vino el Sr. Ruiz? —dijo la Sra. Paz. Nadie habló.", 2),
        ("O Dr. Melo e a Dra. Reis saíram. Il Sig. Neri e il dott. Bo restano.", 2),
        ("我们走吧。好的！", 2),
    ] {
        let found = sentences(&read(text));
        assert_eq!(found.len(), count, "{text:?} gave {found:?}");
    }
}

#[test]
fn folds_typography() {
    for (text, folded) in [
        ("“Yes,” she said, ‘it’s «so»’.", "¶ \"Yes,\" she said, 'it's \"so\"'."),
        ("a--b, a---b, a—b, a – b, a - b, a-b.", "¶ a — b, a — b, a — b, a — b, a — b, a-b."),
        ("in 1990–91 it rained.", "¶ in 1990-91 it rained."),
        ("so..., so…, so. . ., so.... yes.", "¶ so…, so…, so…, so… yes."),
        ("\u{feff}the ﬁne\u{a0}cafe\u{301} o\u{ad}ﬀ\u{200b}ers.", "¶ the fine café offers."),
        ("we keep ,this,habit .", "¶ we keep ,this,habit ."),
    ] {
        assert_eq!(prose(text), folded);
    }
}

#[test]
fn a_contraction_is_one_token_and_a_hyphen_its_own() {
    assert_eq!(read("don’t re-read 1,000.5").forms, ["don't", "re", "-", "read", "1,000.5"]);
}

#[test]
fn a_run_on_is_cut_at_a_comma() {
    let document = read(&format!("{}stop, {}", "we go ".repeat(30), "on and on ".repeat(20)));
    assert_eq!(document.sentences.iter().map(|sentence| sentence.words).collect::<Vec<_>>(), [61, 60]);
}
