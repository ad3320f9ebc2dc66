//! The files that a class's work comes in, and those that its marks go back in.

use super::teacher::*;
use calamine::{Data, Reader, Xlsx};
use rust_xlsxwriter::Workbook;
use std::io::{Cursor, Write};
use zip::{ZipWriter, write::SimpleFileOptions};

const WORKSHEET: &str = include_str!("../samples/platforms/moodle-worksheet.csv");
const SUBMISSIONS: &[u8] = include_bytes!("../samples/platforms/moodle-submissions.zip");
const GRADEBOOK: &str = "Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (88),Current Score\r\n\
    \x20   Points Possible,,,,,10.00,(read only)\r\n\"Lee, Ann\",17,0042,alee,A,,\r\n\"Roy, Bo\",18,0043,broy,A,3,30\r\n\
    \"Student, Test\",99,,,A,,\r\n";

fn zipped(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn workbook(cells: &[(u32, u16, &str)]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    cells.iter().for_each(|&(row, column, text)| _ = sheet.write(row, column, text).unwrap());
    workbook.save_to_buffer().unwrap()
}

fn opened(path: &str, content: impl AsRef<[u8]>) -> Teacher {
    let mut teacher = Teacher::default();
    teacher.open(path, content);
    teacher
}

#[test]
fn every_mail_of_a_mailbox_is_read_whatever_its_encoding() {
    for mailbox in [
        include_str!("../samples/platforms/base64-bodies.mbox"),
        include_str!("../samples/platforms/html-only.mbox"),
    ] {
        let teacher = opened("mail.mbox", mailbox);
        assert_eq!(
            (teacher.term().len(), teacher.work().report(None).unreadable.len(), teacher.skipped().len()),
            (30, 0, 0)
        );
    }
}

#[test]
fn a_chat_that_begins_like_a_mailbox_or_a_table_is_still_a_chat() {
    let code = week(1, "Ann", 100);
    for chat in [
        format!("From Ann to Everyone\n09:41: {code}"),
        format!("Name\nBo\n{}\n{}", &code[..30], &code[30..]),
    ] {
        assert_eq!(opened("chat.txt", chat).term(), ["Ann: 100"]);
    }
}

#[test]
fn attachments_are_read_and_a_mail_with_no_code_is_listed_by_its_sender() {
    use base64::{Engine, engine::general_purpose::STANDARD};
    let with = |from: &str, parts: &[(&str, Vec<u8>)]| {
        let part = |(kind, content): &(&str, Vec<u8>)| {
            format!(
                "--x\nContent-Type: {kind}\nContent-Transfer-Encoding: base64\n\n{}\n",
                STANDARD.encode(content)
            )
        };
        let parts: String = parts.iter().map(part).collect();
        format!(
            "From x Thu Dec 31 06:37:26 2026\nFrom: {from}\nContent-Type: multipart/mixed; boundary=x\n\n{parts}--x--\n\n"
        )
    };
    let (ann, bo) = (week(1, "Ann", 100), week(1, "Bo", 0));
    let photo = ("image/png; name=me.png", [&b"\x89PNG\0\0\0\0"[..], b"fydh1-aaaaaaaaaaaaaaaaaaaa"].concat());
    let document = zipped(&[(
        "word/document.xml",
        format!("<w:p><w:t>{}</w:t><w:t>{}</w:t></w:p>", &bo[..9], &bo[9..]),
    )]);
    let mailbox = [
        with(
            "Ann <ann@example.org>",
            &[
                ("text/plain", ann.clone().into()),
                ("text/html", format!("<p>{ann}</p>").into()),
                photo.clone(),
            ],
        ),
        with(
            "bo@example.org",
            &[("text/plain", "Attached".into()), ("application/zip; name=bo.docx", document)],
        ),
        with(
            "Cy <cy@example.org>",
            &[("text/plain", "Does it start with fydh1-something? fydh 1 more".into())],
        ),
        with("di@example.org", &[photo, ("text/csv; name=list.csv", "Name\nNobody".into())]),
    ];
    let teacher = opened("in.mbox", mailbox.concat());
    assert_eq!(teacher.term(), ["Ann (ann@example.org): 100", "Bo (bo@example.org): 0"]);
    let work = teacher.work();
    assert!(
        work.report(None).students.iter().all(|row| row.copies == 1)
            && work.report(None).unreadable.is_empty()
    );
    let [cy, di] = &teacher.skipped()[..] else { panic!("{:?}", teacher.skipped()) };
    assert!(cy.starts_with("in.mbox, mail 3, from Cy (cy@example.org): No hand-in code"), "{cy}");
    assert!(di.starts_with("in.mbox, mail 4, me.png, from di@example.org: It is not text"), "{di}");
}

#[test]
fn moodles_worksheet_comes_back_with_grades_and_feedback_and_nothing_else_changed() {
    let teacher = opened("grades.csv", WORKSHEET.replace("100.00", "12.50"));
    let returned = teacher.work().worksheet(0, None).unwrap();
    let rows = |text: &str| -> Vec<Vec<String>> {
        csv::Reader::from_reader(text.as_bytes()).into_deserialize().map(Result::unwrap).collect()
    };
    assert_eq!(
        rows(&returned).iter().map(|row| row[4].clone()).collect::<Vec<_>>(),
        ["12.5", "9", "4.13", "", ""]
    );
    assert_eq!(
        rows(&returned)[1][10],
        "Find Your Dogs: 72 out of 100. 3 of 3 done. Mistakes: Long shot (1)."
    );
    for (line, original) in returned.lines().zip(WORKSHEET.replace("100.00", "12.50").lines()) {
        let around_the_grade = original.split_once(",,12.50").unwrap_or((original, ""));
        assert!(line.starts_with(around_the_grade.0) && line.contains(around_the_grade.1), "{line}");
    }
    assert_eq!(opened("again.csv", &returned).work().worksheet(0, None).unwrap(), returned);
}

#[test]
fn a_worksheet_in_another_language_takes_its_grades_from_the_zip_and_keeps_the_teachers_words() {
    let worksheet = "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung);Feedback als Kommentar\n\
        Teilnehmer/in3;Wei Chen;Abgegeben;;10,00;-;-;Gut.\nTeilnehmer/in5;Wei Chen;Abgegeben;;10,00;-;-;\n";
    let mut teacher = opened("Bewertungen.csv", worksheet);
    let returned = teacher
        .open("all.zip", SUBMISSIONS)
        .open("chat.txt", week(9, "Ann", 0))
        .work()
        .worksheet(0, None)
        .unwrap();
    assert!(
        returned.contains("in3;Wei Chen;Abgegeben;\"3,3\";10,00;-;-;\"Gut. | Find Your Dogs: 33"),
        "{returned}"
    );
    assert!(returned.contains("in5;Wei Chen;Abgegeben;\"7,2\";"), "{returned}");
    assert_eq!(teacher.doubts(), ["Ann", "Zoë OBrien (2)"]);

    let mut teacher = opened("Bewertungen.csv", worksheet);
    let unclear = teacher.open("chat.txt", week(1, "Ann", 0) + &week(2, "Ann", 0)).work().worksheet(0, None);
    assert!(unclear.unwrap_err().contains("Week 1, Week 2"));
}

#[test]
fn canvass_gradebook_comes_back_with_a_column_for_each_assignment() {
    let mut teacher = opened("grades.csv", GRADEBOOK);
    teacher.open("week.zip", zipped(&[("leeann_LATE_17_4021_code.txt", week(1, "annie", 100))]));
    teacher.open("chat.txt", week(2, "B #broy", 0));
    assert_eq!(teacher.term(), ["Lee, Ann (0042): 100 -", "Roy, Bo (0043): - 0"]);
    let expected = "Student,ID,SIS User ID,SIS Login ID,Section,Week 2,Week 1 (88),Current Score\r\n\
        \x20   Points Possible,,,,,100,10.00,(read only)\r\n\"Lee, Ann\",17,0042,alee,A,,10,\r\n\
        \"Roy, Bo\",18,0043,broy,A,0,3,30\r\n\"Student, Test\",99,,,A,,,\r\n";
    assert_eq!(teacher.work().gradebook(0).unwrap(), expected);
}

#[test]
fn the_interactions_report_gives_each_rows_code_even_in_pieces_and_is_no_roster() {
    let report = include_str!("../samples/platforms/moodle-interactions.txt");
    assert!(opened("report.txt", report).term().is_empty());
    let code = week(1, "Wei Chen", 100);
    let pieces = format!("Incomplete\t{}\tneutral\tmore-{}", &code[..40], &code[40..]);
    let teacher = opened("report.txt", report.replace("Incomplete\t\t\t", &pieces));
    assert_eq!(
        (teacher.term(), teacher.skipped().len()),
        (vec!["Wei Chen (s2@example.invalid): 100".into()], 5)
    );
}

#[test]
fn a_workbook_is_read_and_written_with_ids_and_names_as_text() {
    let list = [
        (0, 0, "Class of 2027"),
        (2, 0, "Name"),
        (2, 1, "ID"),
        (3, 0, "=1+1"),
        (3, 1, "0042"),
        (900_000, 9000, "x"),
    ];
    let mut teacher = opened("list.xlsx", workbook(&list[..5]));
    teacher
        .open("far.xlsx", workbook(&list[5..]))
        .open("codes.xlsx", workbook(&[(0, 0, &week(1, "Ann #0042", 100))]));
    let written = teacher.work().workbook(None).unwrap();
    let mut written = Xlsx::new(Cursor::new(written)).unwrap();
    assert_eq!(written.sheet_names(), ["Term", "Week 1"]);
    let row = written.worksheet_range("Term").unwrap().rows().nth(1).unwrap().to_vec();
    assert_eq!(
        row,
        [Data::String("=1+1".into()), Data::String("0042".into()), Data::Float(100.0), Data::Float(100.0)]
    );
}

#[test]
fn no_name_on_a_list_is_garbled_silently() {
    let western: Vec<_> = "Name;ID\nZoë Müller;1\nJosé Muñoz;2".chars().map(|letter| letter as u8).collect();
    for (list, words) in [
        (&western[..], "read as windows-1252"),
        ("Name,ID\nZoÃ«,1".as_bytes(), "look garbled"),
        (b"Name,ID\n\x1b[32mAnn,1", "look garbled"),
        (b"Name,ID\n??,1", "look garbled"),
        (b"Name,ID\nLee, Ann,1", "Row 2 has more cells"),
    ] {
        assert!(opened("list.csv", list).skipped()[0].contains(words), "{words}");
    }
    assert_eq!(opened("list.csv", western).term(), ["Zoë Müller (1): ", "José Muñoz (2): "]);
}

#[test]
fn input_past_a_limit_is_refused_and_repeats_are_not_counted() {
    let teacher = Teacher::default();
    let letters = |number: usize| {
        format!("{number:05}").bytes().map(|digit| char::from(digit + 49)).collect::<String>()
    };
    let codes = |count: usize| {
        (0..count).map(|it| format!("fydh1-7777777a{}aaaaaaaa9\n", letters(it))).collect::<String>()
    };
    let names: Vec<_> = (0..10_001).map(|number| number.to_string()).collect();
    let mut huge = zipped(&[("a", "")]);
    let listed_size = huge.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap() + 24;
    huge[listed_size..][..4].copy_from_slice(&300_000_000_u32.to_le_bytes());
    for (content, words) in [
        (vec![b' '; 20_000_001], "big is too large: the limit is 20 MB"),
        (codes(10_001).into(), "10,000 different codes"),
        (zipped(&names.iter().map(|name| (&**name, "")).collect::<Vec<_>>()), "over 10,000 files"),
        (format!("Name\n{}", "Ann\n".repeat(10_001)).into(), "mails or rows"),
        (huge, "over 200 MB"),
    ] {
        assert!(teacher.refusal("big", content).contains(words), "{words}");
    }
    assert!(
        opened("all.txt", codes(10_000))
            .refusal("more.txt", week(1, "Ann", 0))
            .contains("10,000 different codes")
    );
    assert_eq!(work_of((week(1, "Ann", 0) + "\n").repeat(10_001)).report(None).students[0].copies, 10_001);
    let nested = (0..6).fold(Vec::new(), |inner, _| zipped(&[("in.zip", inner)]));
    assert!(opened("deep.zip", nested).skipped()[0].contains("more than 4 zips"));
    let nested = "From: a@example.org\nContent-Type: message/rfc822\n\n".repeat(900);
    assert!(!opened("deep.eml", nested).skipped().is_empty());
}
