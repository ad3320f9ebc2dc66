//! Whose each hand-in is, over a term.

use super::teacher::*;
use find_your_dogs::class::{ClassRecord, ConcernKind, Counted};

const ROSTER: &str = "Student ID,Name,Email\n007,Zoë O'Brien,zoe@example.org\n011,Wei Chen,wei1@example.org\n\
    012,Wei Chen,wei2@example.org\n020,Robert Roy,bob@example.org\n";

fn with_roster() -> Teacher {
    let mut teacher = Teacher::default();
    teacher.open("list.csv", ROSTER);
    teacher
}

fn chat(codes: &[String]) -> String {
    codes.join("\n")
}

#[test]
fn a_name_matches_whatever_its_case_accents_or_order() {
    let spellings = ["zoe obrien", "O’BRIEN, Zoë", "Zoe\u{308} O Brien", "Ｚｏｅ O'Brien"];
    let codes: Vec<_> = spellings.iter().zip(1..).map(|(name, number)| week(number, name, 100)).collect();
    assert_eq!(with_roster().open("chat.txt", chat(&codes)).term()[0], "Zoë O'Brien (007): 100 100 100 100");
    assert_eq!(Teacher::default().open("chat.txt", chat(&codes)).term(), ["zoe obrien: 100 100 100 100"]);
    let unlike = chat(&[week(1, "李明", 0), week(2, "黎明", 0), week(2, "明 李", 100)]);
    assert_eq!(Teacher::default().open("chat.txt", unlike).term(), ["李明: 0 100", "黎明: - 0"]);
}

#[test]
fn the_sender_comes_before_the_id_and_the_id_before_the_name() {
    let mut teacher = with_roster();
    teacher.open("a.eml", mail("WEI2@example.org", &week(1, "Zoë O'Brien #007", 100)));
    teacher.open(
        "chat.txt",
        chat(&[week(2, "Wei Chen #011", 100), week(2, "Wei #12", 0), week(2, "Bobby #020", 0)]),
    );
    teacher.open("Robert Roy_9_assignsubmission_file/code.txt", week(3, "me", 100));
    let expected = [
        "Zoë O'Brien (007): - - -",
        "Wei Chen (011): - 100 -",
        "Wei Chen (012): 100 0 -",
        "Robert Roy (020): - 0 100",
    ];
    assert_eq!((teacher.term(), teacher.doubts()), (expected.map(String::from).into(), vec![]));
    assert_eq!(teacher.work().report(Some("Week 1")).students[0].concerns[0].kind, ConcernKind::OtherName);
}

#[test]
fn a_doubt_counts_for_nobody_until_it_is_settled_once_for_the_term() {
    let mut teacher = with_roster();
    teacher.open("1.txt", week(1, "Bob Roy", 100));
    assert_eq!((&*teacher.term()[3], teacher.work().term().unmatched.len()), ("Robert Roy (020): -", 1));
    teacher.settle("Robert Roy (020)").open("2.txt", week(2, "ROY, bob", 0));
    assert_eq!((&*teacher.term()[3], teacher.doubts().len()), ("Robert Roy (020): 100 0", 0));

    let undo = teacher.work().overview().decisions.remove(0).actions.remove(0).record;
    assert_eq!(teacher.add(&undo).doubts(), ["Bob Roy"]);
    assert_eq!(teacher.settle("A new student").term()[3..], ["Robert Roy (020): - -", "Bob Roy: 100 0"]);
}

#[test]
fn a_shared_name_is_settled_for_one_attempt_and_a_mistyped_id_is_not_believed() {
    let mut teacher = with_roster();
    teacher
        .open("1.txt", week(1, "Wei Chen", 100))
        .settle("Wei Chen (012)")
        .open("2.txt", week(2, "Wei Chen", 0));
    assert_eq!((&*teacher.term()[2], teacher.doubts().len()), ("Wei Chen (012): 100 -", 1));
    teacher.settle("Remove").open("3.txt", week(1, "Robert Roy #007", 100));
    assert_eq!(
        (&*teacher.term()[0], teacher.doubts()),
        ("Zoë O'Brien (007): -", vec!["Robert Roy (007)".into()])
    );
}

#[test]
fn one_code_in_two_rows_is_two_students_and_in_a_reply_is_one() {
    let code = week(1, "Wei Chen", 100);
    let mut teacher = with_roster();
    teacher.open("form.csv", format!("Email,Code\nwei1@example.org,{code}\nwei2@example.org,{code}"));
    teacher.open("reply.eml", mail("teacher@example.org", &format!("> {code}")));
    assert_eq!(teacher.term()[1..3], ["Wei Chen (011): 100", "Wei Chen (012): 100"]);
    assert!(teacher.doubts().is_empty());
    let forwarded = chat(&[week(2, "Zoë O'Brien", 100), week(2, "Robert Roy", 0)]);
    let term = teacher.open("digest.eml", mail("bob@example.org", &forwarded)).term();
    assert_eq!([&*term[0], &*term[3]], ["Zoë O'Brien (007): - 100", "Robert Roy (020): - 0"]);
}

#[test]
fn without_a_roster_ids_tell_namesakes_apart_and_a_changed_spelling_is_asked_about() {
    let mut teacher = Teacher::default();
    teacher.open(
        "1.txt",
        chat(&[week(1, "Wei Chen #1", 100), week(1, "Wei Chen #2", 0), week(1, "John Smith", 0)]),
    );
    teacher
        .open("2.txt", chat(&[week(2, "Ann #none", 0), week(2, "Bo #none", 100), week(2, "Jon Smith", 100)]));
    assert_eq!(teacher.doubts(), ["Jon Smith"]);
    let expected = [
        "Wei Chen (1): 100 -",
        "Wei Chen (2): 0 -",
        "Ann (none): - 0",
        "Bo (none): - 100",
        "John Smith: 0 100",
    ];
    assert_eq!(teacher.settle("John Smith").term(), expected);
    assert_eq!(teacher.work().report(Some("Week 1")).missing, ["Ann (none)", "Bo (none)"]);
}

#[test]
fn the_best_or_the_first_attempt_counts_and_a_namesake_can_be_split_off() {
    let mut teacher = Teacher::default();
    assert_eq!(
        teacher.open("chat.txt", chat(&[week(1, "Ann", 0), week(1, "Ann", 100)])).term(),
        ["Ann: 100"]
    );
    assert_eq!(teacher.add(&ClassRecord::Counts { attempt: Counted::First }).term(), ["Ann: 0"]);
    let split = teacher.work().report(None).students.remove(1).actions.remove(0).record;
    assert_eq!(teacher.add(&split).term(), ["Ann: 0", "Ann: 100"]);

    let mut teacher = with_roster();
    teacher.open("chat.txt", chat(&[week(1, "Robert Roy", 0), week(1, "Robert Roy", 100)]));
    assert_eq!(teacher.work().report(None).mean, Some(100));
}

#[test]
fn work_reaches_no_classmate_by_a_slip_in_an_id_or_by_being_quoted() {
    let mut teacher = Teacher::default();
    teacher.open("list.csv", "Name,ID,Email\nAnn Lee,22,\nAnna Lee,23,\nBo Roy,24,bo@example.org");
    teacher.open("chat.txt", week(1, "Ann Lee #23", 100));
    teacher.open("reply.eml", mail("bo@example.org", &format!("Where is it?\n> {}", week(2, "Anna Lee", 0))));
    assert_eq!(teacher.term(), ["Ann Lee (22): - -", "Anna Lee (23): - 0", "Bo Roy (24): - -"]);
    assert_eq!(teacher.doubts(), ["Ann Lee (23)"]);
}

#[test]
fn work_on_the_wrong_row_is_pointed_out_and_can_be_moved_or_removed_by_itself() {
    let code = week(1, "Zoë O'Brien", 100);
    let mut teacher = with_roster();
    teacher.open("1.eml", mail("bob@example.org", &code)).open("2.eml", mail("zoe@example.org", &code));
    let not_bobs = teacher.work().overview().other_names.remove(0).actions.remove(0).record;
    assert_eq!(teacher.add(&not_bobs).settle("Remove").term()[..1], ["Zoë O'Brien (007): 100"]);
    assert_eq!(teacher.add(&not_bobs).settle("Zoë O'Brien (007)").term()[3], "Robert Roy (020): -");
}

#[test]
fn without_a_roster_a_namesake_is_never_guessed_and_one_id_under_two_names_is_asked_about() {
    let mut teacher = Teacher::default();
    teacher.open("form.csv", format!("Name,Code\nWei Chen,{}", week(2, "Wei Chen", 0)));
    for from in ["a@example.org", "b@example.org"] {
        teacher.open("1.eml", mail(from, &week(1, "Wei Chen", 100)));
    }
    teacher.open("chat.txt", chat(&[week(1, "王芳 #24", 0), week(2, "Wang Fang #24", 0)]));
    assert_eq!(teacher.doubts(), ["Wei Chen", "Wang Fang (24)"]);
}

#[test]
fn a_row_with_last_weeks_code_is_pointed_out() {
    let rows = [("Ann", 2), ("Bo", 2), ("Cy", 1)].iter().zip(1..).map(|((name, number), participant)| {
        format!("Participant {participant},{name},,10,{}\n", week(*number, name, 100))
    });
    let worksheet =
        "Identifier,Full name,Grade,Maximum Grade,Online text\n".to_string() + &rows.collect::<String>();
    let expected = "w.csv, row 4, from Cy (3): The code is for Week 1, and counts there. This student gets no grade for Week 2.";
    assert_eq!(Teacher::default().open("w.csv", worksheet).skipped(), [expected]);
}

#[test]
fn lists_join_by_address_or_name_and_keep_namesakes_apart() {
    let mut teacher = with_roster();
    teacher.open(
        "tutorial.csv",
        "First name;Surname;E-mail\nWei;Chen;wei2@example.org\nZoe;OBrien;\nWei;Chen;wei3@example.org",
    );
    assert_eq!(teacher.term().len(), 5);
    let mut teacher = Teacher::default();
    teacher
        .open("names.csv", "Name\nChen, Wei\nChen, Wei\nLee, Ann")
        .open("chat.txt", week(1, "Wei Chen", 0));
    assert_eq!((teacher.term().len(), teacher.doubts().len()), (3, 1));
}

#[test]
fn the_marks_of_bots_join_as_a_column_from_csv_or_json() {
    let csv = "\u{feff}name,file,games,played,wins,winRate,score,fault,seed,id\nroyrobert,bot.py,9,9,1,0.1,6.4321,,exam,17\n";
    let json = r#"{"bots":[{"name":"Zoë OBrien","id":"2","score":90.0}],"seed":"again"}"#;
    let mut teacher = with_roster();
    teacher.open("bots.csv", csv).open("bots.json", json).open("chat.txt", week(1, "Robert Roy", 100));
    assert_eq!(teacher.work().assignments(), ["bots", "bots (again)", "Week 1"]);
    assert_eq!(
        [&teacher.term()[0], &teacher.term()[3]],
        ["Zoë O'Brien (007): - 90 -", "Robert Roy (020): 6.43 - 100"]
    );
    assert!(teacher.work().term().csv().ends_with("Robert Roy,020,6.43,,100,106.43\n"));
}

#[test]
fn any_row_can_be_removed_and_a_saved_class_opens_whole_or_not_at_all() {
    let mut teacher = with_roster();
    teacher.open(
        "chat.txt",
        chat(&[week(1, "Bob Roy", 100), week(2, "Zoë O'Brien", 0), week(10, "Wei Chen #011", 0)]),
    );
    let hand_in = teacher.work().report(Some("Week 2")).students.remove(0).actions.remove(1).record;
    let student = teacher.work().overview().removals.remove(2).record;
    let expected = ["Zoë O'Brien (007): - -", "Wei Chen (011): - 0", "Robert Roy (020): 100 -"];
    assert_eq!(teacher.add(&hand_in).add(&student).settle("Robert Roy (020)").term(), expected);
    assert!(!teacher.0.is_in_a_file() && teacher.add(&ClassRecord::Saved).0.is_in_a_file());

    let file = teacher.0.file();
    let mut elsewhere = Teacher::default();
    assert_eq!(elsewhere.open("class.json", &file).open("again.json", &file).term(), expected);
    assert_eq!(elsewhere.0.file(), file);
    assert!(elsewhere.refusal("cut.json", &file[..file.len() - 9]).contains("cut short"));
    assert!(elsewhere.refusal("new.json", file.replacen(":1,", ":2,", 1)).contains("later version"));
}

/// Teachers hold these. Add a sample for a new format, and never change an old one.
#[test]
fn the_stored_sample_opens_whole() {
    let mut teacher = Teacher::default();
    teacher.open("class.json", include_str!("../samples/class-v1.json"));
    assert_eq!(teacher.term(), include_str!("../samples/class-v1.txt").lines().collect::<Vec<_>>());
}
