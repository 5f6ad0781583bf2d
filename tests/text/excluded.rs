use manyhands::Options;
use manyhands::text::ExcludedKind::{self, Code, Foreign, Quotation, Reference, Structure};
use manyhands::text::Genre;

use crate::{ESSAY, FRENCH, QUOTATION, essay_with, excluded, prose, read, read_with, wrap};

const TITLE_PAGE: &str = "Does Water Rule the Valley?\n\nAn essay submitted in partial fulfilment of the requirements for \
    the degree of Bachelor of Arts.\n\nby Nkem Okafor\nDepartment of History, University of Leeds\n12 March 2024";
const ENTRIES: [&str; 5] = [
    "Lind, A., & Okafor, N. (2019). Rain and the mill towns. Journal of Northern History, 12(3), 45-67.",
    "Whitfield, John. The Wet Century: A History of Floods and Their Cost. Oxford University Press, 2004.",
    "[3] M. Rossi and K. Tanaka, \"Floods as data,\" in Proc. Hydrology, 2011, pp. 1-9.",
    "4. Berg KL, Amadi T. Damp housing and the lungs. Lancet. 1998;351(2):10-14.",
    "River Trust. (2020). What the water is telling us. https://example.org/water",
];
const STORY: &str = "\"Is it rising?\" asked Mara.\n\n\"Not yet,\" said the miller.\n\n\"Then we have time.\"";

/// The block is one span of that kind, leaves the essay as it was, and comes back with `include`.
#[track_caller]
fn assert_left_out(text: &str, block: &str, kind: ExcludedKind) {
    assert_eq!(excluded(text, &Options::default()), [(kind, block.trim().to_owned())]);
    assert_eq!(prose(text), prose(ESSAY));
    let kept = read_with(text, &Options { include: vec![kind], ..Options::default() });
    assert!(kept.tokens.len() > read(ESSAY).tokens.len() && kept.excluded.iter().all(|span| span.kind != kind));
}

#[track_caller]
fn assert_kept(text: &str) {
    assert_eq!(excluded(text, &Options::default()), []);
}

#[test]
fn quotations() {
    for block in [
        format!("> {QUOTATION}"),
        wrap(QUOTATION, 60, "> ", "> "),
        wrap(QUOTATION, 60, "    ", "    "),
        format!("\t{QUOTATION}"),
        format!("\"{QUOTATION}\""),
        format!("‘The weavers' lot was hard. {QUOTATION}’"),
        format!("« {QUOTATION} »"),
        format!("“He cried “stop” in vain. {QUOTATION}”"),
        format!("“{QUOTATION}\n\n“{QUOTATION}”"),
        format!("“{QUOTATION}\n\n{QUOTATION}”"),
    ] {
        assert_left_out(&essay_with(&block), &block, Quotation);
    }
}

#[test]
fn a_quotation_inside_a_paragraph_takes_its_citation_and_ends_the_sentence() {
    let document = read(&format!("Lind writes: \"{QUOTATION}\" (Lind 4). She is right."));
    assert_eq!(crate::sentences(&document), ["¶ Lind writes:", " She is right."]);
}

#[test]
fn dialogue_stays() {
    let story = format!("{STORY}\n\n\"{QUOTATION}\"");
    assert_kept(&story);
    assert_kept(&story.replace('"', "'"));
    assert_kept(&story.replace("\n\"", "\n»").replacen('"', "»", 1).replace('"', "«"));
    assert_kept(&format!("— Is it rising? asked Mara.\n\n— {QUOTATION}"));

    let as_genre = |genre| Options { genre, ..Options::default() };
    assert_eq!(excluded(&story, &as_genre(Genre::Nonfiction)).len(), 1);
    assert_eq!(excluded(&essay_with(&format!("\"{QUOTATION}\"")), &as_genre(Genre::Fiction)), []);
    assert_eq!(excluded(&format!("{story} (Lind, 2019)"), &Options::default())[0].0, Quotation);
}

#[test]
fn bibliographies() {
    let hanging = ENTRIES.map(|entry| wrap(entry, 60, "", "    ")).join("\n");
    for list in
        [ENTRIES.join("\n"), ENTRIES.join("\n\n"), hanging, ENTRIES[0].into(), ENTRIES[1].into(), ENTRIES[2].into()]
    {
        for block in [format!("Works Cited\n\n{list}"), format!("References\n{list}"), list] {
            assert_left_out(&format!("{ESSAY}\n{block}"), &block, Reference);
            assert_left_out(&essay_with(&block), &block, Reference);
        }
    }
}

#[test]
fn citations_leave_clean_prose() {
    for citation in [
        " (Smith et al., 2019, p. 4)",
        " (see Lind 2001; van Dam & Roux, 1999a)",
        " (Lind 45)",
        " (ibid.)",
        " [12]",
        " [1], [3-5]",
        "[^2]",
        "¹²",
    ] {
        assert_left_out(&ESSAY.replace("twice.", &format!("twice{citation}.")), citation, Reference);
    }
    for mark in ["12", "³", "[4]"] {
        assert_left_out(&ESSAY.replace("joking.", &format!("joking.{mark}")), mark, Reference);
    }
    assert_eq!(prose("Lind (2019) agrees."), "¶ Lind agrees.");
}

#[test]
fn structure() {
    assert_left_out(&format!("{TITLE_PAGE}\n\n{ESSAY}"), TITLE_PAGE, Structure);
    for block in [
        "Contents\n\n1 The sound of water ........ 3\n2 What the foreman wanted . . . . . . 7\nAfterword 12",
        "The Finishing Shed",
        "2.1 Work in the shed",
        "## Why did they stay?",
        "CHAPTER IV.",
        "* * *",
        "Figure 2: The level of the river in each month of the year.",
        "| town | floods |\n|---|---|\n| upper mill | none at all |",
        "town\tfloods\nupper mill\tnone at all\nlower mill\tevery year",
        "Page 3 of 12",
    ] {
        assert_left_out(&essay_with(block), block, Structure);
    }
}

#[test]
fn speaker_labels() {
    let play = "MARA. Is it rising?\nOLD MILLER. Not yet.\nMARA: Then we have time.\nOLD MILLER: A little.";
    assert_eq!(prose(play), "¶ Is it rising?¶ Not yet.¶ Then we have time.¶ A little.");
}

#[test]
fn code_and_data() {
    for block in [
        "```python\n# The level is read once a day.\n\nprint(level)\n```",
        "    for day in days(year):\n        total += rain[day]\n    print(total)",
        "Q = A * v^2 / (2 * g)",
        "$$\\sum_{i=1}^n x_i$$",
        "12.5 13.1 9.8 11.0\n10.2 14.7 8.8 12.3",
    ] {
        assert_left_out(&essay_with(block), block, Code);
    }
    for inline in ["https://example.org/a-b?x=1", "(www.example.org)", "n.okafor@example.org", "$x_i = y^2$"] {
        assert_left_out(&ESSAY.replace("twice.", &format!("twice {inline}.")), inline, Code);
    }
}

#[test]
fn a_paragraph_in_another_language() {
    assert_left_out(&essay_with(FRENCH), FRENCH, Foreign);
    assert_eq!(read(&essay_with(FRENCH)).language.as_deref(), Some("en"));
}

#[test]
fn an_essay_with_all_its_trimmings_is_the_essay() {
    let quoted = essay_with(&format!("“{QUOTATION}” (Lind, 2019, p. 4)\n\nThe Shed\n\n> {QUOTATION}\n\n— Ada Lind"));
    let text = format!("{TITLE_PAGE}\n\n{quoted}\nReferences\n\n{}", ENTRIES.join("\n\n"));
    let wrapped = text.lines().map(|line| wrap(line, 72, "", "")).collect::<Vec<_>>().join("\n");
    for text in [text.replace("\n\n", "\n"), wrapped, text] {
        assert_eq!(prose(&text), prose(ESSAY));
        assert_eq!(read(&text).forms, read(ESSAY).forms);
    }
}

#[test]
fn ordinary_prose_stays() {
    for block in [
        "They had three worries:\n- the price of wool\n- The Flood\n• keeping the children in school\n1. Rent was due weekly.",
        "i think the river is good for the town because it give people work and they can buy food",
        "I hope you like all the things that I said about it",
        "Smith, J. (2019) argues that the wall was too low, and in 2020 the Journal agreed.",
        "Figure 2 shows the level (see Table 1), which lay in [0, 1] (March 2019) over 40 m².",
        "The tickets cost $5 in May and $7 in June.",
        "She said\" no, and left. Nobody who has watched the water rise will \"ever again speak lightly of it.",
        "In the '90s the girls' school closed.",
    ] {
        assert_kept(&essay_with(block));
    }
}
