//! One bot's report, as CSV. New columns go last, since programs read the others by their place.

use anyhow::Result;
use common::text::{inert, listed};
use find_your_dogs::bots::Report;
use find_your_dogs::{Mistake, Phase};

pub fn csv(report: &Report) -> Result<String> {
    let mut rows = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    rows.serialize((
        ["player", "seed", "games", "wins", "winRate", "winLow", "winHigh", "meanMoves", "accuracy"],
        Phase::ENDINGS.map(|(_, name)| name),
        ["command", "worst", "fault", "score"],
        Mistake::NAMED.map(|(_, name)| name),
    ))?;
    let made = |mistake| report.mistakes.iter().find(|it| it.mistake == mistake).map_or(0, |it| it.count);
    for (player, figures) in report.players() {
        let [low, high] = figures.win_interval.map_or([None; 2], |ends| ends.map(Some));
        let about_the_bot = [
            report.command.join(" "),
            listed(report.worst.iter().map(|hunt| &hunt.code), " "),
            report.fault.as_ref().map(|fault| fault.message.clone()).unwrap_or_default(),
        ];
        let is_bot = player == "bot";
        rows.serialize((
            (player, inert(&report.seed.to_string()), figures.games, figures.wins),
            [figures.win_rate, low, high, figures.mean_moves, figures.accuracy].map(rounded),
            Phase::ENDINGS.map(|(_, name)| figures.endings[name]),
            about_the_bot.map(|text| is_bot.then(|| inert(&text))),
            rounded(figures.score),
            Mistake::NAMED.map(|(mistake, _)| figures.score.filter(|_| is_bot).map(|_| made(mistake))),
        ))?;
    }
    Ok(String::from_utf8(rows.into_inner()?)?)
}

pub fn rounded(mean: Option<f64>) -> Option<String> {
    mean.map(|mean| format!("{mean:.4}"))
}
