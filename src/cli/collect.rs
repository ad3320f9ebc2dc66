//! `find-your-dogs collect`: what the class page shows, from the same files.

use anyhow::{Context, Result, ensure};
use catalogue::text;
use common::console::{BAD, BOLD, paint, printable, say, warn};
use common::text::listed;
use find_your_dogs::coach::Solvers;
use find_your_dogs::course::{ClassReport, Found, MOST_BYTES, Student, Submissions, find_codes};
use std::io::{self, Read, Write};
use std::{fs::File, path::Path, path::PathBuf};

#[derive(clap::Args)]
#[command(help_template = "{about}\n\nUsage: find-your-dogs collect [--csv | --json] <FILE>...\n\n\
    A FILE is any text with codes in it: a chat log, mails or a form's CSV. - is standard input.\n\
    --csv prints a table for a spreadsheet.\n\
    --json prints { \"students\", \"mistakes\", \"unreadable\", \"mean\" }.")]
pub struct Options {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[arg(long)]
    json: bool,
}

pub fn collect(options: &Options) -> Result<()> {
    let mut codes = Vec::new();
    for path in &options.files {
        codes.extend(codes_in(path, codes.len())?);
    }
    ensure!(!codes.is_empty() || options.json, text!("collect.nothing"));
    let mut class = Submissions::default();
    let mut solvers = Solvers::default();
    codes.into_iter().for_each(|found| class.add(found, &mut solvers));
    let report = class.report(None);
    match options {
        Options { csv: true, .. } => io::stdout().write_all(report.csv().as_bytes())?,
        Options { json: true, .. } => say(serde_json::to_string(&report)?)?,
        _ => say(told(&report))?,
    }
    Ok(())
}

fn codes_in(path: &Path, held: usize) -> Result<Vec<Found>> {
    let is_piped = path == "-";
    let source = if is_piped { text!("collect.standard-input").into() } else { path.to_string_lossy() };
    let mut bytes = Vec::new();
    let mut read = |input: &mut dyn Read| input.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes);
    let result =
        if is_piped { read(&mut io::stdin()) } else { File::open(path).and_then(|mut file| read(&mut file)) };
    result.with_context(|| text!("collect.unopened", source = source))?;
    let found = find_codes(&source, &bytes, held)?;
    if found.is_empty() {
        warn(printable(&text!("class.none", source = source)));
    }
    Ok(found)
}

fn told(report: &ClassReport) -> String {
    let mistakes = report.mistakes.iter().map(|it| {
        let title = it.title;
        let question = &it.question;
        text!("collect.mistake", count = it.students, title = title, times = it.count, question = question)
    });
    let concerns = report.students.iter().flat_map(|student| {
        student.concerns.iter().map(|concern| printable(&format!("{}: {}", student.name, concern.text)))
    });
    let unreadable = report.unreadable.iter().map(|code| {
        let whose = listed(code.name.iter().chain([&code.place]), ", ");
        paint(BAD, printable(&format!("{whose}: {}", code.text)))
    });
    let sections = [
        (!report.students.is_empty()).then(|| table(report)),
        section(text!("collect.mistakes"), mistakes),
        section(text!("collect.notes"), unreadable.chain(concerns)),
    ];
    listed(sections.into_iter().flatten(), "\n\n")
}

/// The name comes last, where its width can't push the numbers out of line.
fn table(ClassReport { students, mean, .. }: &ClassReport) -> String {
    let row = |cells: [&str; 4], name: &str| listed(cells.map(|cell| format!("{cell:>9}  ")), "") + name;
    let score = |score: Option<u8>| score.map_or("-".into(), |score| score.to_string());
    let rows = students.iter().map(|student @ Student { done, set, assisted, name, .. }| {
        let done = format!("{done}/{set}");
        let mistakes = student.mistake_count().to_string();
        row([&score(student.score), &done, &assisted.to_string(), &mistakes], name)
    });
    let columns =
        [text!("column.score"), text!("column.done"), text!("column.assisted"), text!("column.mistakes")];
    let summary = text!(
        "collect.summary",
        count = students.iter().filter(|it| !it.superseded).count(),
        mean = score(*mean)
    );
    format!("{}\n{}\n\n{summary}", paint(BOLD, row(columns, text!("column.name"))), listed(rows, "\n"))
}

fn section(heading: &str, lines: impl Iterator<Item = String>) -> Option<String> {
    let lines = listed(lines.map(|line| format!("\n  {line}")), "");
    (!lines.is_empty()).then(|| paint(BOLD, heading) + &lines)
}
