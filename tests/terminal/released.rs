//! What programs got from the released command line, they still get. Wording for people may change.

use super::*;
use regex_lite::Regex;

/// All of a JSON value that the release gave, leaving out its sentences. New fields may be added.
fn is_kept(released: &Value, now: &Value) -> bool {
    match released {
        Value::Object(fields) => {
            fields.iter().all(|(key, value)| key == "message" || is_kept(value, &now[key]))
        }
        Value::Array(items) => now.as_array().is_some_and(|now| {
            now.len() == items.len() && items.iter().zip(now).all(|(released, now)| is_kept(released, now))
        }),
        // The solver's answers are exact to within this, and the order of its sums moves their last digits.
        Value::Number(number) if number.is_f64() => {
            number.as_f64().zip(now.as_f64()).is_some_and(|(released, now)| (released - now).abs() < 1e-9)
        }
        _ => released == now,
    }
}

fn codes(text: &str) -> Vec<&str> {
    text.split([' ', '\n', '=', '&', ',', '"']).filter(|word| word.starts_with("fyd1-")).collect()
}

/// The release told each week's students that most of the class had another task, where that was another week's.
fn without_false_notes(out: &str) -> String {
    let note = r"This is Week \d \([^)]*\)\. Most of the class had another task\.";
    let forms = [
        (format!(r#",?\{{"kind":"other-settings","text":"{note}"\}}"#), ""),
        (format!(r#""([^"]*) {note}""#), "$1"),
        (format!(r#""?{note}"?"#), ""),
    ];
    let without = |text: String, (form, left): (String, &str)| {
        Regex::new(&form).unwrap().replace_all(&text, left).into()
    };
    forms.into_iter().fold(out.into(), without)
}

#[test]
fn the_released_transcripts_still_hold() {
    let releases = [
        include_str!("../samples/3b6c5fa/terminal.jsonl"),
        include_str!("../samples/a0eb0b0/terminal.jsonl"),
    ];
    for sample in releases.iter().flat_map(|transcripts| transcripts.lines()) {
        let sample: Value = serde_json::from_str(sample).unwrap();
        let [line, input, out] = ["line", "input", "out"].map(|key| sample[key].as_str().unwrap());
        let out = &without_false_notes(out);
        let run = typing(line, input);
        let now = codes(&run.out);
        let released = codes(out);
        // A bot's report names more hunts now, and a class's has mistakes for each assignment.
        let is_kept_whole = if line.starts_with("mark") || line == "collect -" {
            released.iter().all(|code| now.contains(code))
        } else {
            now == released
        };
        assert!(run.code == sample["status"] && is_kept_whole, "{line}");
        if line.contains("--json") {
            assert_eq!(run.out.lines().count(), out.lines().count());
            for (released, now) in out.lines().zip(run.out.lines()) {
                assert!(is_kept(&released.parse().unwrap(), &now.parse().unwrap()), "{line}: {now}");
            }
        } else if line.contains("--csv") {
            // New columns come last.
            assert_eq!(run.out.lines().count(), out.lines().count());
            assert!(
                run.out
                    .lines()
                    .zip(out.lines())
                    .all(|(now, released)| format!("{now},").starts_with(&format!("{released},")))
            );
        }
    }
}
