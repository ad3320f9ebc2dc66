//! The class's report, for people. A name comes last in its row, where its width can't push the numbers out of line.

use catalogue::text;
use common::console::{BAD, BOLD, paint, printable};
use common::text::listed;
use find_your_dogs::class::{ClassReport, Skipped, Term, Unreadable, Work};

pub fn of_class(work: &Work, has_term: bool) -> String {
    let (all, term) = (work.report(None), work.term());
    let mut sections = Vec::new();
    sections.extend(has_term.then(|| term_table(&term)));
    for title in term.assignments {
        let report = work.report(Some(title));
        sections.extend(
            has_term.then(|| paint(BOLD, printable(named(title)))).filter(|_| !report.students.is_empty()),
        );
        sections.extend(assignment(&report));
    }
    let doubts = work.overview().doubts.into_iter().map(|doubt| {
        let choices =
            doubt.notice.actions.iter().filter(|action| action.is_match).map(|action| &action.label);
        printable(&format!("{}: {} {}", doubt.notice.whose, doubt.notice.text, listed(choices, ", ")))
    });
    sections.extend(section(text!("collect.doubts"), doubts));
    let lost = unreadable(&all).map(|line| paint(BAD, line)).chain(all.skipped.iter().map(|it| skipped(it)));
    sections.extend(section(text!("collect.unmarked"), lost));
    sections.join("\n\n")
}

pub fn skipped(skipped: &Skipped) -> String {
    printable(&skipped.to_string())
}

/// The work that has no student or no score, or may be on the wrong row.
pub fn left_out(work: &Work, report: &ClassReport, term: &Term) -> impl Iterator<Item = String> {
    let unmatched = term.unmatched.iter().map(|it| {
        printable(&text!(
            "collect.unmatched",
            name = it.name,
            assignment = named(it.assignment),
            place = it.place
        ))
    });
    let other_names =
        work.overview().other_names.into_iter().map(|it| printable(&format!("{}: {}", it.whose, it.text)));
    unmatched.chain(unreadable(report)).chain(other_names)
}

fn unreadable(report: &ClassReport) -> impl Iterator<Item = String> {
    let line = |Unreadable { name, place, text, .. }: &Unreadable| {
        printable(&format!("{}: {text}", listed(name.iter().chain([place]), ", ")))
    };
    report.unreadable.iter().map(line)
}

fn assignment(report: &ClassReport) -> impl Iterator<Item = String> {
    let mistakes = report.mistakes.iter().map(|it| {
        text!(
            "collect.mistake",
            count = it.students,
            title = it.title,
            times = it.count,
            question = it.question
        )
    });
    let questions = report.questions.iter().map(|it| {
        let tally = text!(
            "collect.question",
            number = it.number,
            title = printable(&it.title),
            right = it.right,
            answered = it.answered
        );
        let wrong = it
            .commonest_wrong
            .iter()
            .map(|it| text!("collect.wrong-answer", answer = it.answer, students = it.students));
        listed([tally].into_iter().chain(wrong), " ")
    });
    let concerns = report.students.iter().flat_map(|row| {
        row.concerns.iter().map(|concern| printable(&format!("{}: {}", row.label(), concern.text)))
    });
    let missing = report.missing.iter().map(|label| printable(label)).filter(|_| !report.students.is_empty());
    let sections = [
        (!report.students.is_empty()).then(|| table(report)),
        section(text!("collect.missing"), missing),
        section(text!("collect.questions"), questions),
        section(text!("collect.mistakes"), mistakes),
        section(text!("collect.notes"), concerns),
    ];
    sections.into_iter().flatten()
}

fn table(ClassReport { students, mean, .. }: &ClassReport) -> String {
    let rows = students.iter().map(|student| {
        let marked = student.marked;
        let done = format!("{}/{}", marked.done, marked.set);
        row(
            [or_dash(marked.score), done, marked.assisted.to_string(), marked.mistake_count().to_string()],
            &student.label(),
        )
    });
    let columns =
        [text!("column.score"), text!("column.done"), text!("column.assisted"), text!("column.mistakes")];
    let summary = text!(
        "collect.summary",
        count = students.iter().filter(|it| it.counts).count(),
        mean = or_dash(*mean)
    );
    format!(
        "{}\n{}\n\n{summary}",
        paint(BOLD, row(columns.map(String::from), text!("column.name"))),
        listed(rows, "\n")
    )
}

fn term_table(term: &Term) -> String {
    let rows = term.students.iter().map(|student| {
        let scores = term.assignments.iter().map(|title| or_dash(student.scores[&**title]));
        let label = student.id.map_or(student.name.into(), |id| format!("{} ({id})", student.name));
        row(scores.chain([student.total.to_string()]), &label)
    });
    let titles = term.assignments.iter().map(|title| printable(named(title)).chars().take(9).collect());
    let headings = row(titles.chain([text!("column.total").into()]), text!("column.name"));
    format!("{}\n{}", paint(BOLD, headings), listed(rows, "\n"))
}

fn row(cells: impl IntoIterator<Item = String>, name: &str) -> String {
    listed(cells.into_iter().map(|cell| format!("{cell:>9}  ")), "") + &printable(name)
}

fn or_dash(score: Option<impl ToString>) -> String {
    score.map_or("-".into(), |score| score.to_string())
}

fn named(title: &str) -> &str {
    if title.is_empty() { text!("class.untitled") } else { title }
}

fn section(heading: &str, lines: impl Iterator<Item = String>) -> Option<String> {
    let lines = listed(lines.map(|line| format!("\n  {line}")), "");
    (!lines.is_empty()).then(|| paint(BOLD, heading) + &lines)
}
