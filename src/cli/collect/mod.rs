//! `find-your-dogs collect`: what the class page shows, from the same files.

mod text;

use anyhow::{Context, Error, Result, ensure};
use catalogue::text;
use common::console::{printable, say, warn};
use find_your_dogs::class::{Class, ClassRecord, ClassReport, MOST_BYTES, Skipped, Term, is_litter};
use find_your_dogs::coach::Solvers;
use serde::Serialize;
use std::io::{self, Read, Write};
use std::{fs::File, path::Path, path::PathBuf};
use walkdir::WalkDir;

#[derive(clap::Args)]
#[command(help_template = "{about}\n\n\
    Usage: find-your-dogs collect [--roster FILE] [--csv | --json] <PATH>...\n       \
    find-your-dogs collect --worksheet FILE [PATH]...\n\n\
    A PATH is a folder, a zip, mail, a workbook, a saved class, or any text with codes in it. - is standard input.\n\
    --roster matches the work to a class list, and gives each student's marks for the term.\n\
    --csv prints a table for a spreadsheet.\n\
    --json prints { \"students\", \"mistakes\", \"unreadable\", \"skipped\", \"mean\", \"term\" }.\n\
    --worksheet prints Moodle's grading worksheet back, with grades and feedback.")]
pub struct Options {
    #[arg(required_unless_present_any = ["roster", "worksheet"], value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["csv", "json"])]
    worksheet: Option<PathBuf>,
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    report: ClassReport<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    term: Option<Term<'a>>,
}

pub fn collect(options: &Options) -> Result<()> {
    let mut class = Class::default();
    // The worksheet is read first, so that it is the first of the lists.
    for list in options.worksheet.iter().chain(&options.roster) {
        add_file(&mut class, list, true)?;
    }
    for path in &options.paths {
        if path.is_dir() { add_folder(&mut class, path)? } else { add_file(&mut class, path, false)? }
    }
    let mut solvers = Solvers::default();
    while class.mark_next(&mut solvers) {}
    let work = class.work();
    let (report, term) = (work.report(None), work.term());
    let has_term = work.has_roster()
        || term.assignments.len() > 1
        || report.students.is_empty() && !term.students.is_empty();
    let is_table = options.csv || options.worksheet.is_some();
    let is_empty = term.assignments.is_empty() && report.unreadable.is_empty();
    if is_table || options.json || is_empty {
        report.skipped.iter().map(|it| text::skipped(it)).for_each(warn);
    }
    // These files have no room for the work that they leave out.
    if options.worksheet.is_some() || (options.csv && options.roster.is_some()) {
        text::left_out(&work, &report, &term).for_each(warn);
    }
    ensure!(!is_empty || options.json || options.roster.is_some(), text!("collect.nothing"));
    let printed = match options {
        Options { worksheet: Some(_), .. } => work.worksheet(0, None).map_err(Error::msg)?,
        Options { csv: true, roster: Some(_), .. } => term.csv(),
        Options { csv: true, .. } => report.csv(),
        Options { json: true, .. } => {
            let mut out = io::BufWriter::new(io::stdout());
            serde_json::to_writer(&mut out, &Json { report, term: has_term.then_some(term) })
                .map_err(io::Error::from)?;
            out.flush()?;
            "\n".into()
        }
        _ => return Ok(say(text::of_class(&work, has_term))?),
    };
    Ok(io::stdout().write_all(printed.as_bytes())?)
}

/// One file that is refused doesn't stop the rest.
fn add_folder(class: &mut Class, folder: &Path) -> Result<()> {
    let is_wanted =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !is_litter(&entry.file_name().to_string_lossy());
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_wanted) {
        let entry = entry.with_context(|| text!("collect.unopened", source = folder.display()))?;
        if let Some(Err(error)) = entry.path().is_file().then(|| add_file(class, entry.path(), false)) {
            let place = entry.path().display().to_string();
            class.add(ClassRecord::Skipped(Skipped { place, sender: None, text: format!("{error:#}") }));
        }
    }
    Ok(())
}

fn add_file(class: &mut Class, path: &Path, is_roster: bool) -> Result<()> {
    let is_piped = path == "-";
    let name = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let source = if is_piped { text!("collect.standard-input").into() } else { printable(&name) };
    let mut bytes = Vec::new();
    let mut read = |input: &mut dyn Read| {
        // Room for it all at once, since growing would need twice the memory.
        bytes.reserve(path.metadata().map_or(0, |file| file.len().min(MOST_BYTES as u64) as usize + 1));
        input.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)
    };
    let result =
        if is_piped { read(&mut io::stdin()) } else { File::open(path).and_then(|mut file| read(&mut file)) };
    result.with_context(|| text!("collect.unopened", source = source))?;
    class.read(&source, &bytes, is_roster)?.new.into_iter().for_each(|record| class.add(record));
    Ok(())
}
