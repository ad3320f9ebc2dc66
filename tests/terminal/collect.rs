//! `find-your-dogs collect`.

use super::*;

const SAMPLES: &str = "tests/samples/hand-ins-v1.jsonl";

#[test]
fn a_file_and_standard_input_give_the_same_class() {
    let report = run("collect --json", &[SAMPLES]).json();
    let names: Vec<_> =
        report["students"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect();
    assert_eq!(names, ["Ann Lee", "李明", "Zoë", "Bo"]);
    assert_eq!(
        (&report["students"][0]["assignment"], &report["students"][0]["score"]),
        (&"Week 3".into(), &70.into())
    );
    assert!(report["mistakes"][0]["question"].is_string() && report["unreadable"] == Value::Array(vec![]));
    assert_eq!(typing("collect --json -", std::fs::read(SAMPLES).unwrap()).json(), report);
}

#[test]
fn a_roster_gives_the_term_and_a_worksheet_comes_back_filled_in() {
    let worksheet = "tests/samples/platforms/moodle-worksheet.csv";
    let zip = std::fs::read("tests/samples/platforms/moodle-submissions.zip").unwrap();
    let folder =
        class::folder(&[("week/all.zip", zip), ("week/.DS_Store", vec![0]), ("photo.jpg", vec![0; 9])]);
    let run_with = |flags: &str| run(&format!("collect {flags}"), &[folder.path().to_str().unwrap()]);
    let report = run_with(&format!("--json --roster {worksheet}")).json();
    let row = |index: usize, field: &str| report["term"]["students"][index][field].to_string();
    assert_eq!(
        [row(1, "id"), row(1, "scores"), row(1, "total")],
        ["\"s2@example.invalid\"", r#"{"Week 3 hunts":72}"#, "72"]
    );
    assert_eq!(
        [row(3, "scores"), report["term"]["unmatched"].to_string()],
        [r#"{"Week 3 hunts":null}"#, "[]"]
    );
    assert_eq!(
        (report["students"].as_array().unwrap().len(), report["skipped"].as_array().unwrap().len()),
        (3, 1)
    );
    assert_in_order(
        &run_with(&format!("--csv --roster {worksheet}")).out,
        &["Total", "O'Brien", "100,100", "Absent"],
    );
    assert_in_order(
        &run_with(&format!("--worksheet {worksheet}")).out,
        &[",100,100.00", ",72,100.00", ",33,100.00", ",,100.00"],
    );
}

#[test]
fn the_table_and_the_csv_point_out_repeats_and_damage() {
    let text = std::fs::read_to_string(SAMPLES).unwrap() + "fydh1-abcdefghijklmnopq\n";
    for format in ["", " --csv"] {
        let out = typing(&format!("collect{format} {SAMPLES} -"), &text).out;
        for part in ["Ann Lee", "came 2 times", "standard input, line 5: This code is cut short"] {
            assert!(out.contains(part), "{part}\n{out}");
        }
    }
}

#[test]
fn what_gives_no_class_is_an_error_that_names_the_cause() {
    for (line, cause) in [
        ("collect nowhere.txt", "can't read nowhere.txt"),
        ("collect Cargo.toml", "Cargo.toml: No hand-in code was found"),
        ("collect --roster Cargo.toml", "needs a row of headings"),
        ("collect --seed a Cargo.toml", "takes no settings"),
        ("collect --csv --json Cargo.toml", "cannot be used with"),
    ] {
        let output = program(line, &[]).output().unwrap();
        assert!(!output.status.success() && output.stdout.is_empty(), "{line}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{line}");
    }
}
