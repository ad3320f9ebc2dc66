//! The report's figures, as plain data.

use super::scores::{Habit, Outcome, Totals};
use super::{Fault, Marking};
use crate::{BestPlay, Phase, Placement, Rules, Seed};
use catalogue::text;
use common::text::thousands;
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report<'a> {
    #[serde(flatten)]
    pub bot: Figures,
    pub games_asked: u32,
    pub command: Vec<String>,
    #[tsify(type = "string")]
    pub seed: &'a Seed,
    pub rules: &'a Rules,
    pub start: Option<Placement>,
    pub random: Figures,
    pub best: Option<Figures>,
    pub solution: Option<BestPlay>,
    pub worst: &'a [Outcome],
    pub instructive: &'a [Outcome],
    /// The commonest first.
    pub mistakes: Vec<Habit>,
    pub warning: Option<String>,
    pub fault: Option<Fault>,
}

/// One player's results. With no hunt finished, there are no means.
///
/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    pub games: u32,
    pub wins: u32,
    pub win_rate: Option<f64>,
    pub win_interval: Option<[f64; 2]>,
    pub mean_moves: Option<f64>,
    pub score: Option<f64>,
    pub accuracy: Option<f64>,
    #[tsify(type = "Record<string, number>")]
    pub endings: BTreeMap<&'static str, u32>,
}

impl<'a> Report<'a> {
    pub fn new(marking: &'a Marking, fault: Option<Fault>) -> Self {
        let Marking { scores, settings, .. } = marking;
        let bot = Figures::of(&scores.bot);
        let warning = marking.first_endless.map(|(hunt, turn)| {
            let lost = bot.endings["out-of-time"];
            text!("mark.endless", count = lost, hunt = hunt, turn = turn, hunts = thousands(lost))
        });
        let seed = &settings.seed;
        let rules = &settings.rules;
        let solution = scores.solution;
        let worst = &scores.worst;
        let random = Figures::of(&scores.random);
        let best = solution.map(|_| Figures::of(&scores.best));
        Self {
            bot,
            games_asked: marking.games,
            command: Vec::new(),
            seed,
            rules,
            start: settings.start,
            random,
            best,
            solution,
            worst,
            instructive: &scores.instructive,
            mistakes: scores.habits(),
            warning,
            fault,
        }
    }

    pub fn players(&self) -> impl Iterator<Item = (&'static str, &Figures)> {
        [("bot", &self.bot), ("random", &self.random)]
            .into_iter()
            .chain(self.best.iter().map(|best| ("best", best)))
    }
}

impl Figures {
    fn of(totals: &Totals) -> Self {
        let games = totals.games;
        let endings = Phase::ENDINGS.map(|(_, name)| name).into_iter().zip(totals.endings);
        let endings: BTreeMap<_, _> = endings.collect();
        let mean = |total: u64| (games > 0).then(|| total as f64 / f64::from(games));
        let wins = endings["won"];
        let win_rate = mean(endings["won"].into());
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
