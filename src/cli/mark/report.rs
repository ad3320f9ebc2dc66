//! The report's figures, as JSON and CSV.

use super::fault::Fault;
use super::marking::Marking;
use super::scores::{Outcome, Totals};
use crate::format::thousands;
use anyhow::Result;
use catalogue::text;
use common::text::listed;
use find_your_dogs::{BestPlay, Phase, Placement, Rules, Seed, Settings};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report<'a> {
    #[serde(flatten)]
    pub bot: Figures,
    pub games_asked: u32,
    pub command: Vec<String>,
    pub seed: &'a Seed,
    pub rules: &'a Rules,
    pub start: Option<Placement>,
    pub random: Figures,
    pub best: Option<Figures>,
    pub solution: Option<BestPlay>,
    pub worst: &'a [Outcome],
    pub warning: Option<String>,
    pub fault: Option<Fault>,
}

/// One player's results. With no hunt finished, there are no means.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    pub games: u32,
    pub wins: u32,
    pub win_rate: Option<f64>,
    pub win_interval: Option<[f64; 2]>,
    pub mean_moves: Option<f64>,
    pub score: Option<f64>,
    pub accuracy: Option<f64>,
    pub endings: BTreeMap<&'static str, u32>,
}

impl<'a> Report<'a> {
    pub fn new(command: Vec<String>, settings: &'a Settings, games_asked: u32, marking: &'a Marking) -> Self {
        let scores = &marking.scores;
        let bot = Figures::of(&scores.bot);
        let warning = marking.first_endless.map(|(hunt, turn)| {
            let lost = bot.endings["out-of-time"];
            text!("mark.endless", count = lost, hunt = hunt, turn = turn, hunts = thousands(lost))
        });
        let (seed, rules, solution, worst) =
            (&settings.seed, &settings.rules, scores.solution, &scores.worst);
        let (random, best) = (Figures::of(&scores.random), solution.map(|_| Figures::of(&scores.best)));
        Self {
            bot,
            games_asked,
            command,
            seed,
            rules,
            start: settings.start,
            random,
            best,
            solution,
            worst,
            warning,
            fault: None,
        }
    }

    pub fn players(&self) -> impl Iterator<Item = (&'static str, &Figures)> {
        [("bot", &self.bot), ("random", &self.random)]
            .into_iter()
            .chain(self.best.iter().map(|best| ("best", best)))
    }

    pub fn csv(&self) -> Result<String> {
        let mut rows = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
        let figures = ["games", "wins", "winRate", "winLow", "winHigh", "meanMoves", "accuracy"];
        rows.serialize((
            "player",
            "seed",
            figures,
            Phase::ENDINGS.map(|(_, name)| name),
            ["command", "worst", "fault"],
        ))?;
        for (player, figures) in self.players() {
            let [low, high] = figures.win_interval.map_or([None; 2], |ends| ends.map(Some));
            let means = [figures.win_rate, low, high, figures.mean_moves, figures.accuracy];
            let about_the_bot = [
                self.command.join(" "),
                listed(self.worst.iter().map(|hunt| &hunt.code), " "),
                self.fault.as_ref().map(|fault| fault.message.clone()).unwrap_or_default(),
            ];
            rows.serialize((
                (player, inert(self.seed.to_string()), figures.games, figures.wins),
                means.map(|mean| mean.map(|mean| format!("{mean:.4}"))),
                Phase::ENDINGS.map(|(_, name)| figures.endings[name]),
                about_the_bot.map(|text| (player == "bot").then(|| inert(text))),
            ))?;
        }
        Ok(String::from_utf8(rows.into_inner()?)?)
    }
}

/// Keeps a spreadsheet from running text as a formula.
fn inert(text: String) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

impl Figures {
    fn of(totals: &Totals) -> Self {
        let (games, endings) =
            (totals.games, Phase::ENDINGS.map(|(_, name)| name).into_iter().zip(totals.endings));
        let endings: BTreeMap<_, _> = endings.collect();
        let mean = |total: u64| (games > 0).then(|| total as f64 / f64::from(games));
        let (wins, win_rate) = (endings["won"], mean(endings["won"].into()));
        let win_interval = win_rate.map(|rate| wilson_interval(rate, games.into()));
        let [score, accuracy] = [totals.score, totals.accuracy].map(|total| total.and_then(mean));
        Self { games, wins, win_rate, win_interval, mean_moves: mean(totals.moves), score, accuracy, endings }
    }
}

/// Unlike the usual ± interval, Wilson's holds near 0% and 100%, which is where bots tend to be.
fn wilson_interval(rate: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let pull = Z * Z / games;
    let reach = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt();
    let end = |reach: f64| (rate + pull / 2.0 + reach) / (1.0 + pull);
    // Rounding must not leave the rate outside its own interval.
    [end(-reach).clamp(0.0, rate), end(reach).clamp(rate, 1.0)]
}
