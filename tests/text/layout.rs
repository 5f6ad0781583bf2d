use manyhands::Options;
use manyhands::text::ExcludedKind::Structure;

use crate::{ESSAY, excluded, prose, read, wrap};

fn wrapped(width: usize, parting: &str) -> String {
    ESSAY.split("\n\n").map(|paragraph| wrap(paragraph, width, "", "")).collect::<Vec<_>>().join(parting)
}

#[test]
fn a_text_without_paragraph_breaks_has_its_sentences() {
    let document = read(&ESSAY.replace("\n\n", " "));
    assert_eq!(document.sentences.len(), 16);
    assert_eq!(document.sentences.iter().filter(|sentence| sentence.opens_paragraph).count(), 1);
}

#[test]
fn words_broken_at_a_line_end_are_made_whole() {
    let broken = "The engineers who came to the valley built a well-\nknown wall of concrete. It was their first con-\n\
        crete wall, and it held through the pre-\nand post-war floods, to the great satisfac-\n\
        tion of the council and of all the shop\u{ad}\nkeepers along the bank.";
    let whole = "¶ The engineers who came to the valley built a well-known wall of concrete. It was their first concrete \
        wall, and it held through the pre- and post-war floods, to the great satisfaction of the council and of all the \
        shopkeepers along the bank.";
    assert_eq!(prose(broken), whole);
}

#[test]
fn a_blank_line_after_every_line_is_no_paragraph_break() {
    assert_eq!(prose(&wrapped(72, "\n").replace('\n', "\n\n")), prose(ESSAY));
}

#[test]
fn sentences_run_on_past_page_numbers_and_running_heads() {
    let text = wrapped(60, "\n\n");
    let lines: Vec<_> = text.lines().collect();
    let pages =
        lines.chunks(9).zip(1..).map(|(page, number)| format!("Water and Work\n\n{}\n\n{number}\n", page.join("\n")));
    let text = pages.collect::<Vec<_>>().join("\u{c}");
    assert_eq!(prose(&text), prose(ESSAY));
    assert_eq!(excluded(&text, &Options::default())[1], (Structure, "1\n\u{c}Water and Work".to_owned()));
}

#[test]
fn a_token_joined_across_pages_does_not_cover_the_page_number() {
    assert_eq!(
        prose("They waited for the comple-\n7\ntion of the wall."),
        "¶ They waited for the completion of the wall."
    );
    assert_eq!(prose("They waited for the re\u{ad}\n7\nbuild\u{ad}\ning."), "¶ They waited for the rebuilding.");
}

#[test]
fn verse_keeps_its_lines() {
    let lines = [
        "The river rose at break of day",
        "And took the miller's cart away",
        "It left him standing in the rain",
        "To build it up again.",
    ];
    assert_eq!(prose(&lines.join("\n")), lines.map(|line| format!("¶ {line}")).concat());
}
