//! Finding a class's codes, and what is said of them.

use super::tab::Tab;
use super::*;
use find_your_dogs::course::{ClassReport, ConcernKind, MOST_BYTES, Submissions, find_codes};
use proptest::{collection::vec, prelude::*, sample::select};

const SET: &str = "assignment=Week 3&hunts=1&calls-to-win=1&calls-to-lose=1&autostart";

fn careful(name: &str, seed: &str) -> String {
    Tab::new(&format!("{SET}&seed={seed}")).play_well().hand_in(name, SET)
}

/// Calls into a state that the silence in WA has ruled out.
fn careless(name: &str, seed: &str) -> String {
    let query = format!("{SET}&start=1,5,6");
    Tab::new(&format!("{query}&seed={seed}")).play("call 2").hand_in(name, &query)
}

fn report(text: impl AsRef<[u8]>) -> ClassReport {
    let mut class = Submissions::default();
    let mut solvers = Solvers::default();
    for found in find_codes("chat.txt", text.as_ref(), 0).unwrap() {
        class.add(found, &mut solvers);
    }
    class.report(None)
}

fn concerns(codes: &[String]) -> Vec<Vec<ConcernKind>> {
    let students = report(codes.join("\n")).students;
    students.iter().map(|student| student.concerns.iter().map(|concern| concern.kind).collect()).collect()
}

#[test]
fn a_repeated_code_counts_once_and_other_doubts_keep_their_rows() {
    use ConcernKind::*;
    let ann = careful("Ann Lee", "a");
    assert_eq!(concerns(&[ann.clone(), careful("Bo", "b"), ann.to_uppercase()]), [vec![Repeated], vec![]]);
    assert_eq!(concerns(&[ann.clone(), careful("ANN  LEE", "b")]), [[Attempts], [Attempts]]);
    assert_eq!(concerns(&[ann.clone(), careful("Bo", "a")]), [[SameMoves], [SameMoves]]);
    assert_eq!(
        concerns(&[careless("Cy", "c"), ann, careful("Bo", "b")]),
        [vec![OtherSettings], vec![], vec![]]
    );
    let idle = |name| Tab::new(&format!("{SET}&seed=a")).hand_in(name, SET);
    assert_eq!(concerns(&[idle("Ann"), idle("Bo")]), [[Unfinished], [Unfinished]]);
}

#[test]
fn work_that_is_handed_in_again_keeps_its_row_but_counts_once() {
    let two = format!("{SET}&hunts=2&start=1,5,6");
    let mut tab = Tab::new(&format!("{two}&seed=a"));
    let early = tab.play("call 2").play_again().hand_in("Ann", &two);
    let report = report([tab.play_well().hand_in("Ann", &two), early].join(" "));
    assert_eq!(report.students.iter().map(|student| student.superseded).collect::<Vec<_>>(), [false, true]);
    assert_eq!((report.mean, report.mistakes[0].count), (Some(50), 1));
}

#[test]
fn a_damaged_code_is_pointed_out_by_name_and_hides_no_other() {
    let ann = careful("Ann", "a");
    let bo = careful("Bo", "b");
    let text = format!("Morning!\n{}\n{bo}\n{}", &ann[..ann.len() - 9], ann.replace("fydh1", "fydh2"));
    let ClassReport { students, unreadable, .. } = report(text);
    assert_eq!(students.iter().map(|student| &*student.name).collect::<Vec<_>>(), ["Bo"]);
    let [damaged, later] = &unreadable[..] else { panic!("{unreadable:?}") };
    assert_eq!((damaged.name.as_deref(), &*damaged.place), (Some("Ann"), "chat.txt, line 2"));
    assert!(damaged.text.contains("damaged") && later.text.contains("later version"));
}

#[test]
fn the_commonest_mistake_comes_with_a_position_that_can_be_asked() {
    let report = report([careless("Ann", "a"), careless("Bo", "b"), careful("Cy", "c")].join(" "));
    let [mistake] = &report.mistakes[..] else { panic!("{:?}", report.mistakes) };
    assert_eq!((mistake.title, mistake.count, mistake.students), ("Ruled-out call", 2, 2));
    assert_eq!(is_right(&mistake.question, "5, 6, 7"), Some(true));
    assert_eq!(report.mean, Some(33));
}

#[test]
fn the_csv_keeps_names_as_text_and_can_be_read_again() {
    let names = ["=SUM(A1)", "+1", "-1", "@x", "Lee, \"Ann\"", "a;b", "李明"];
    let codes: Vec<_> = names.iter().map(|name| careful(name, name)).collect();
    let csv = report(codes.join("\n") + " fydh1-aaaa").csv();
    let starts = [
        "\u{feff}Name,",
        "'=SUM(A1),",
        "'+1,",
        "'-1,",
        "'@x,",
        "\"Lee, \"\"Ann\"\"\",",
        "\"a;b\",",
        "李明,Week 3,100,1,1,",
        ",,,",
    ];
    assert_eq!(csv.lines().count(), starts.len());
    csv.lines().zip(starts).for_each(|(line, start)| assert!(line.starts_with(start), "{line}"));
    assert_eq!(report(csv).students.iter().map(|student| &*student.name).collect::<Vec<_>>(), names);
}

#[test]
fn input_past_a_limit_is_refused() {
    let refusal = |text: &[u8], held| find_codes("big.txt", text, held).unwrap_err().to_string();
    assert!(refusal(&vec![b' '; MOST_BYTES + 1], 0).contains("big.txt is too large: the limit is 20 MB"));
    assert!(refusal(b"fydh1-a fydh1-b", 9_999).contains("10,000 codes"));
    assert_eq!(find_codes("big.txt", b"fydh1-a", 9_999).unwrap().len(), 1);
}

proptest! {
    #![proptest_config(seeded::cases(40))]

    #[test]
    fn codes_are_found_however_they_are_wrapped_quoted_or_encoded(
        width in 1..80usize,
        fold in select(&["\n", "\r\n> > ", "=\r\n", " ", "\u{200b}", "-\n\t", "\"\r\n\""][..]),
        chatter in vec("[ -~]{0,12}", 3),
        is_wide in any::<bool>(),
    ) {
        let wrap = |code: String| code.as_bytes().chunks(width).map(|part| str::from_utf8(part).unwrap()).collect::<Vec<_>>().join(fold);
        let ann = wrap(careless("Ann", "a"));
        let bo = wrap(careless("Zoë", "b").to_uppercase());
        let text = format!("{}{ann}{}{bo}{}", chatter[0], chatter[1], chatter[2]);
        let report = if is_wide { report(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()) } else { report(text) };
        prop_assert_eq!(report.students.iter().map(|student| &*student.name).collect::<Vec<_>>(), ["Ann", "Zoë"]);
        prop_assert!(report.unreadable.is_empty());
    }
}
