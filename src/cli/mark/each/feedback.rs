//! A file for each student: their score, their mistakes with hunts to watch, and any traceback.

use super::{roll::Roll, row::Habit, row::Row};
use anyhow::{Context, Result};
use catalogue::text;
use common::console::printable;
use common::text::{listed, thousands};
use find_your_dogs::Game;
use std::{fs, path::Path};

/// Of what a bot printed. A traceback comes last.
const LAST_LINES: usize = 40;

/// A bot whose marking was interrupted keeps any letter that it had.
pub fn write_all(folder: &Path, roll: &Roll, site: Option<&str>) -> Result<()> {
    roll.bots.iter().filter(|bot| !bot.is_interrupted()).try_for_each(|bot| {
        let file = folder.join(format!("{}-feedback.txt", bot.student.label()));
        fs::write(&file, letter(bot, roll, site))
            .with_context(|| text!("each.unwritten", file = file.display()))
    })
}

fn letter(bot: &Row, roll: &Roll, site: Option<&str>) -> String {
    let wins = thousands(bot.wins);
    let hunts = thousands(bot.games);
    let random = thousands(roll.random.wins);
    let mut result = vec![text!("feedback.result", wins = wins, hunts = hunts, random = random)];
    if let Some((best, score)) = roll.best.as_ref().zip(bot.score) {
        result.push(text!("feedback.best", best = thousands(best.wins), score = format!("{score:.1}")));
    }
    result.extend(bot.file.as_ref().map(|file| text!("feedback.file", file = file)));
    result
        .extend((bot.played < bot.games).then(|| text!("feedback.unplayed", played = thousands(bot.played))));

    let mut sections =
        vec![text!("feedback.heading", name = printable(&bot.student.label())), result.join("\n")];
    sections.extend(bot.warning.clone());
    if let Some(fault) = &bot.fault {
        let so_far = (fault.turn > 1).then(|| format!("\n  {}", link(&fault.code, None, site)));
        sections.push(format!("{}{}", fault.message, listed(so_far, "")));
        let lines: Vec<_> = bot.printed.lines().collect();
        let last = listed(
            lines[lines.len().saturating_sub(LAST_LINES)..].iter().map(|line| format!("\n  {line}")),
            "",
        );
        sections.extend((!last.is_empty()).then(|| format!("{}:{last}", text!("feedback.printed"))));
    }
    sections.extend(bot.mistakes.iter().map(|Habit { title, meaning, count, hunts, example, .. }| {
        let times = thousands(*count);
        let all = thousands(*hunts);
        let tally = text!("mark.habit", count = *hunts, title = title, times = times, hunts = all);
        let see = text!("mark.example", hunt = example.hunt, number = example.played);
        format!("{tally}\n  {meaning} {see}\n  {}", link(&example.code, Some(example.played), site))
    }));
    sections.extend((site.is_none() && !bot.mistakes.is_empty()).then(|| text!("feedback.links").into()));
    sections.join("\n\n") + "\n"
}

/// To a move, or else to the last. Only a finished hunt has a review, so one that a fault cut short is quit.
fn link(code: &str, played: Option<usize>, site: Option<&str>) -> String {
    let Ok(mut game) = Game::load(code) else { return code.into() };
    _ = game.quit();
    let played = played.unwrap_or(game.turn().status.moves.into());
    let folder =
        site.map(|site| format!("{}/", site.trim().trim_end_matches("index.html").trim_end_matches('/')));
    format!("{}index.html?save={}&review={played}&go", listed(folder, ""), game.save())
}
