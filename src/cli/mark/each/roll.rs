//! A class's results: as JSON, as a spreadsheet, and for reading.

use super::{row::Row, students::Skipped};
use crate::format::wrapped;
use crate::mark::spreadsheet::rounded;
use crate::words::terms;
use anyhow::Result;
use catalogue::text;
use common::console::{BOLD, QUIET, paint, printable};
use common::text::{BYTE_ORDER_MARK, inert, listed, thousands};
use find_your_dogs::bots::Figures;
use find_your_dogs::{Mistake, Rules, Seed};
use serde::Serialize;

#[derive(Serialize)]
pub struct Roll<'a> {
    pub bots: Vec<Row>,
    pub skipped: Vec<Skipped>,
    pub games: u32,
    pub seed: &'a Seed,
    pub rules: &'a Rules,
    pub random: Figures,
    pub best: Option<Figures>,
}

impl Roll<'_> {
    pub fn csv(&self) -> Result<String> {
        let mut rows = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
        rows.serialize((
            ["name", "file", "games", "played", "wins", "winRate", "score"],
            Mistake::NAMED.map(|(_, name)| name),
            ["fault", "warning", "seed", "id"],
        ))?;
        for bot in &self.bots {
            let made = |name| bot.mistakes.iter().find(|it| it.mistake == name).map_or(0, |it| it.count);
            let notes = [bot.fault.as_ref().map(|fault| &fault.message), bot.warning.as_ref()];
            rows.serialize((
                (inert(&bot.student.name), bot.file.as_deref().map(inert), bot.games, bot.played, bot.wins),
                [bot.win_rate, bot.score].map(rounded),
                Mistake::NAMED.map(|(_, name)| made(name)),
                notes.map(|note| note.map(|note| inert(note))),
                inert(&self.seed.to_string()),
                &bot.student.id,
            ))?;
        }
        Ok(format!("{BYTE_ORDER_MARK}{}", String::from_utf8(rows.into_inner()?)?))
    }

    /// The name comes last, where its width can't push the numbers out of line.
    pub fn text(&self) -> String {
        let line = |cells: [&str; 3], name: &str| {
            listed(cells.map(|cell| format!("{cell:>9}  ")), "") + &printable(name)
        };
        let figures = |wins, score: Option<f64>, played, name: &str| {
            let score = score.map_or("-".into(), |score| format!("{score:.1}"));
            line([&thousands(wins), &score, &thousands(played)], name)
        };
        let headings =
            line([text!("each.wins"), text!("mark.score"), text!("each.played")], text!("column.name"));
        let mut lines = vec![paint(BOLD, headings)];
        lines.extend(
            self.bots.iter().map(|bot| figures(bot.wins, bot.score, bot.played, &bot.student.label())),
        );
        for (rival, name) in
            [(Some(&self.random), text!("mark.random")), (self.best.as_ref(), text!("mark.best"))]
        {
            lines.extend(rival.map(|it| paint(QUIET, figures(it.wins, it.score, it.games, name))));
        }
        let heading =
            text!("each.heading", count = self.games, hunts = thousands(self.games), seed = self.seed);
        let mut sections = vec![format!("{}\n{}", wrapped(&heading), terms(self.rules)), lines.join("\n")];
        let faults = self.bots.iter().flat_map(|bot| {
            let messages = bot.fault.iter().map(|fault| &fault.message).chain(&bot.warning);
            messages.map(|message| {
                format!("\n{}", wrapped(&printable(&format!("{}: {message}", bot.student.label()))))
            })
        });
        let faults = listed(faults, "");
        sections.extend((!faults.is_empty()).then(|| paint(BOLD, text!("each.faults")) + &faults));
        sections.join("\n\n")
    }
}
