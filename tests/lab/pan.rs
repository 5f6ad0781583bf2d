use serde_json::json;

use crate::{Folder, paragraphs};

fn units() -> Vec<String> {
    [paragraphs(0, 4, 1), paragraphs(1, 4, 2)].concat()
}

#[test]
fn each_year_has_its_own_file_name_and_keys() {
    let folder = Folder::new("pan-years");
    for (year, keys) in [
        (2018, "changes"),
        (2019, "authors structure switches"),
        (2020, "changes multi-author"),
        (2021, "changes multi-author paragraph-authors"),
        (2022, "changes paragraph-authors"),
        (2023, "changes"),
        (2024, "changes"),
        (2025, "changes"),
    ] {
        folder.write("in/hard/problem-7.txt", units().join(if year <= 2020 { "\n\n" } else { "\n" }));
        folder.run(&format!("pan --year {year} -i in -o {year}")).unwrap();
        let name = if year <= 2019 { "problem-7.truth" } else { "solution-problem-7.json" };
        let solution = folder.read(&format!("{year}/hard/{name}"));
        assert_eq!(Vec::from_iter(solution.as_object().unwrap().keys().cloned()).join(" "), keys);
        assert_eq!(solution["changes"].as_array().map(Vec::len), (year >= 2020).then_some(7), "{year}");
    }
    assert!(folder.run("pan --year 2017 -i in -o out").is_err());
    assert!(folder.run("pan --year 2018 -i in -o in").unwrap_err().contains("overwrite"));
}

#[test]
fn a_plain_change_is_found_on_pans_units_and_in_code_points() {
    let folder = Folder::new("pan-change");
    let mut units = units();
    units[0] = units[0].replacen(' ', " 𝒜\r", 1);
    folder.write("in/problem-1.txt", units.join("\n"));
    folder.run("pan --year 2022 --method tfidf-words -i in -o out").unwrap();
    let expected = json!({ "changes": [0, 0, 0, 1, 0, 0, 0], "paragraph-authors": [1, 1, 1, 1, 2, 2, 2, 2] });
    assert_eq!(folder.read("out/solution-problem-1.json"), expected);

    folder.write("in/problem-1.txt", units.join("\n\n"));
    folder.run("pan --year 2019 --method tfidf-words -i in -o out").unwrap();
    let switch = units[..4].join("\n\n").chars().count() + 2;
    assert_eq!(
        folder.read("out/problem-1.truth"),
        json!({ "authors": 2, "structure": ["A1", "A2"], "switches": [switch] })
    );
}

#[test]
fn odd_problems_get_answers_of_the_right_length_and_a_bad_one_spoils_no_other() {
    let folder = Folder::new("pan-odd");
    let texts = ["", "One line.", "Yes.\n\n?\nhttp://example.org/a\n> quoted\nno stop\n"];
    texts.iter().enumerate().for_each(|(index, text)| folder.write(&format!("in/problem-{index}.txt"), text));
    folder.write("in/problem-9.txt", [0xff, 0xfe]);
    for year in [2021, 2025] {
        assert!(folder.run(&format!("pan --year {year} -i in -o {year}")).unwrap_err().contains("problem-9.txt"));
        for (index, text) in texts.iter().enumerate() {
            let solution = folder.read(&format!("{year}/solution-problem-{index}.json"));
            assert_eq!(solution["changes"].as_array().unwrap().len(), text.matches('\n').count());
        }
    }
}
