use serde_json::json;

use crate::{Folder, paragraphs};

#[test]
fn selection_writes_a_window_from_its_grid_and_features_that_separate_the_writers() {
    let folder = Folder::new("select");
    for name in ["settings.json", "calibration.json", "lexicon.bin"] {
        folder.write(&format!("models/methods/{name}"), std::fs::read(format!("models/methods/{name}")).unwrap());
    }
    let document = |id: u64| {
        let [first, second] = [0, 1].map(|writer| paragraphs(writer, 3, id).join("\n\n") + "\n\n");
        json!({ "id": id, "segments": [{ "start": 0, "author": "a" }, { "start": first.len(), "author": "b" }], "text": first + &second })
    };
    folder.write_lines("gold", (0..3).map(document));

    let report = folder.run("select gold --method hierarchical --sizes 2 --overlaps 1").unwrap();
    assert!(
        report.lines().any(|line| line.contains("adding") && line.ends_with("F1 1.000, misattributed 0.000")),
        "{report}"
    );
    let recipe = &folder.read("models/methods/settings.json")["clustering"]["hierarchical"];
    assert_eq!(recipe["window"], json!({ "size": 2, "step": 2 }));
    assert!(
        folder.run("calibrate gold --method glance").unwrap_err().contains("documents have one and several authors")
    );
}
