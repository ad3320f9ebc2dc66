//! Finding a class's codes, and what is said of them.

use super::tab::Tab;
use super::teacher::*;
use super::*;
use find_your_dogs::class::{ClassReport, ConcernKind};
use proptest::{collection::vec, prelude::*, sample::select};

fn concerns(codes: &[String]) -> Vec<Vec<ConcernKind>> {
    let work = work_of(codes.join("\n"));
    work.report(None)
        .students
        .iter()
        .map(|student| student.concerns.iter().map(|concern| concern.kind).collect())
        .collect()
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
    let work = work_of([tab.play_well().hand_in("Ann", &two), early].join(" "));
    let report = work.report(None);
    assert_eq!(report.students.iter().map(|student| student.superseded).collect::<Vec<_>>(), [false, true]);
    assert_eq!((report.mean, report.mistakes[0].count), (Some(50), 1));
}

#[test]
fn every_earlier_stage_is_superseded_with_or_without_a_mark_and_in_any_order() {
    let three = format!("{SET}&hunts=3&start=1,5,6");
    let mut tab = Tab::new(&format!("{three}&seed=a"));
    let mut stages = [Vec::new(), Vec::new()];
    let mut hand_in = |tab: &mut Tab, name| {
        stages[0].push(tab.hand_in_as(name, ""));
        stages[1].push(tab.hand_in("Ann Lee", &three));
    };
    hand_in(&mut tab, "Ann");
    hand_in(tab.play_well().play_again(), "ann lee");
    hand_in(tab.reload().move_once(), "Ann Lee");
    hand_in(tab.play_well(), "Ann Lee");
    for mut codes in stages {
        for _ in 0..codes.len() {
            codes.rotate_left(1);
            let work = work_of(codes.join(" "));
            let report = work.report(None);
            let counting: Vec<_> =
                report.students.iter().filter(|row| !row.superseded).map(|row| row.marked.done).collect();
            assert_eq!((counting, report.mean, work.term().students.len()), (vec![2], Some(67), 1));
        }
    }
}

#[test]
fn namesakes_with_the_same_answers_are_two_hand_ins() {
    let same_work = |id| Tab::new("chapter=1").answer("c4").hand_in_as("Wei Chen", id);
    let work = work_of(["", "", "007"].map(same_work).join(" "));
    let report = work.report(None);
    assert_eq!(
        report.students.iter().map(|row| (row.copies, row.counts)).collect::<Vec<_>>(),
        [(1, true); 3]
    );
}

#[test]
fn notes_on_settings_stay_within_one_assignment() {
    let work = work_of([week(1, "Ann", 100), week(1, "Bo", 100), careless("Cy", "c")].join(" "));
    assert!(work.report(None).students.iter().all(|row| row.concerns.is_empty()));
}

#[test]
fn a_damaged_code_is_pointed_out_by_name_and_hides_no_other() {
    let ann = careful("Ann", "a");
    let bo = careful("Bo", "b");
    let text = format!("Morning!\n{}\n{bo}\n{}", &ann[..ann.len() - 9], ann.replace("fydh2", "fydh3"));
    let work = work_of(text);
    let ClassReport { students, unreadable, .. } = work.report(None);
    assert_eq!(students.iter().map(|student| &*student.marked.name).collect::<Vec<_>>(), ["Bo"]);
    let [damaged, later] = &unreadable[..] else { panic!("not two") };
    assert_eq!((damaged.name.as_deref(), &*damaged.place), (Some("Ann"), "chat.txt, line 2"));
    assert!(damaged.text.contains("damaged") && later.text.contains("later version"));
}

#[test]
fn the_commonest_mistake_comes_with_a_position_that_can_be_asked() {
    let work = work_of([careless("Ann", "a"), careless("Bo", "b"), careful("Cy", "c")].join(" "));
    let report = work.report(None);
    let [mistake] = &report.mistakes[..] else { panic!("{:?}", report.mistakes) };
    assert_eq!((mistake.title, mistake.count, mistake.students), ("Ruled-out call", 2, 2));
    assert_eq!(is_right(&mistake.question, "5, 6, 7"), Some(true));
    assert_eq!(report.mean, Some(33));
}

#[test]
fn the_csv_keeps_names_as_text_and_can_be_read_again() {
    let names = ["=SUM(A1)", "+1", "-1", "@x", "Lee, \"Ann\"", "a;b", "李明"];
    let codes: Vec<_> = names.iter().map(|name| careful(name, name)).collect();
    let csv = work_of(codes.join("\n") + " fydh1-aaaaaaaaaaaaaaaa").report(None).csv();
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
    assert_eq!(
        work_of(csv).report(None).students.iter().map(|student| &*student.marked.name).collect::<Vec<_>>(),
        names
    );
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
        let work = if is_wide { work_of(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()) } else { work_of(text) };
        let report = work.report(None);
        prop_assert_eq!(report.students.iter().map(|student| &*student.marked.name).collect::<Vec<_>>(), ["Ann", "Zoë"]);
        prop_assert!(report.unreadable.is_empty());
    }
}

#[test]
fn codes_that_need_the_same_rules_are_marked_together() {
    let mut class = find_your_dogs::class::Class::default();
    let codes = [3, 4, 3, 4].into_iter().zip(1..).map(|(limit, student)| {
        let query = format!("hunts=1&move-limit={limit}&autostart");
        super::tab::Tab::new(&query).quit().hand_in(&format!("Student {student}"), &query)
    });
    let reading = class.read("chat", codes.collect::<Vec<_>>().join("\n").as_bytes(), false).unwrap();
    reading.new.into_iter().for_each(|record| class.add(record));
    let limits: Vec<_> = class.unmarked().map(|rules| rules[0].move_limit.unwrap().get()).collect();
    assert_eq!(limits, [3, 3, 4, 4]);
}
