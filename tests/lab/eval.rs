use serde_json::{Value, json};

use crate::Folder;

fn segments(starts: &[usize]) -> Value {
    starts.iter().enumerate().map(|(index, start)| json!({ "start": start, "author": index + 1 })).collect()
}

fn answer(id: &str, verdict: &str, probability: f64, starts: &[usize]) -> Value {
    json!({ "id": id, "verdict": verdict, "multiAuthorProbability": probability, "authorCount": starts.len(), "segments": segments(starts) })
}

#[test]
fn analyses_are_scored_in_either_kind_of_offset() {
    let folder = Folder::new("eval-segments");
    let gold = |id, starts| json!({ "id": id, "text": "𝒜𝒜 b c d", "segments": segments(starts) });
    folder.write_lines("gold", [gold("one", &[0]), gold("two", &[0, 5])]);
    folder.write_lines("answers", [answer("two", "multiple", 0.9, &[0, 7]), answer("one", "undecided", 0.3, &[0])]);

    let figures = folder.json("eval gold answers");
    for (name, value) in
        [("auc", 1.0), ("brier", 0.05), ("cleared", 0.0), ("caught", 1.0), ("misattributed", 0.0), ("oci", 0.0)]
    {
        assert_eq!(figures[name], value, "{name}");
    }
    assert_eq!(folder.json("eval gold answers --code-points")["misattributed"], 0.25);
    assert_eq!(folder.run("eval gold answers --per-document").unwrap().lines().count(), 2);

    folder.write_lines("answers", [answer("two", "multiple", 0.9, &[0, 7])]);
    assert!(folder.run("eval gold answers").unwrap_err().contains("no answer for \"one\""));
    folder.write_lines("answers", [answer("two", "single", 0.9, &[0, 7]), answer("one", "single", 0.3, &[0])]);
    assert!(folder.run("eval gold answers").unwrap_err().contains("a verdict that agrees"));
}

#[test]
fn pan_solutions_are_pooled_and_a_wrong_length_is_an_error() {
    let folder = Folder::new("eval-pan");
    let gold = |id, changes| json!({ "id": id, "text": "", "truth": { "changes": changes } });
    folder.write_lines("gold", [gold(1, vec![0, 1]), gold(2, vec![0, 0])]);
    folder.write_lines("answers", [json!({ "id": 1, "changes": [0, 1] }), json!({ "id": 2, "changes": [1, 0] })]);
    // The mean of 4/5 and 2/3.
    assert_eq!(folder.json("eval gold answers"), json!({ "changes": 0.733 }));

    folder.write_lines("answers", [json!({ "id": 1, "changes": [0, 1] }), json!({ "id": 2, "changes": [1] })]);
    assert!(folder.run("eval gold answers").unwrap_err().contains("2: 1 values for \"changes\", expected 2"));
}
