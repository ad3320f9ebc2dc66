//! What was set, in words. Two students whose words differ did not have the same task.

use super::{Activity, Hunts};
use crate::setup::QuestionSet;
use crate::{Coach, Preset, Routes, Rules, Seed, Settings, State};
use catalogue::text;
use common::text::listed;

impl Activity {
    pub fn terms(&self) -> String {
        let mut terms = Vec::new();
        match self {
            Self::Hunts(Hunts { count, is_seeded, saves, .. }) => {
                terms.push(text!("set.hunts", count = count.get()));
                for term in saves.iter().flatten().flat_map(|save| hunt_terms(&save.settings, *is_seeded)) {
                    if !terms.contains(&term) {
                        terms.push(term);
                    }
                }
            }
            Self::Questions(questions) => match questions.set {
                QuestionSet::Puzzles(count) => {
                    terms.extend([text!("set.puzzles", count = count.get()), deals(questions.seed.as_ref())])
                }
                QuestionSet::Quiz(count) => terms.extend(
                    questions
                        .seed
                        .iter()
                        .map(|quiz| text!("set.quiz", count = count.get(), quiz = quiz.to_string())),
                ),
                QuestionSet::Chapter(number) => terms.push(text!("set.chapter", number = number.get())),
            },
        }
        terms.join(", ")
    }
}

fn hunt_terms(settings: &Settings, is_seeded: bool) -> impl Iterator<Item = String> {
    let Settings { seed, rules, start, coach, trace, .. } = settings;
    let hints = if *coach == Coach::Always { text!("set.hints") } else { text!("set.no-hints") };
    let start = start.map(|start| text!("set.start", start = listed(start.states().map(State::number), "-")));
    let always = [rules_terms(rules), hints.into(), deals(is_seeded.then_some(seed))];
    always.into_iter().chain(start).chain(trace.then(|| text!("set.trace").into()))
}

fn deals(shared: Option<&Seed>) -> String {
    // The case of a seed makes no difference to its deals.
    let series = shared.map(|seed| seed.in_round(1).to_string().to_ascii_lowercase());
    series.map_or(text!("set.own-deals").into(), |series| text!("set.seed", seed = series))
}

fn rules_terms(rules: &Rules) -> String {
    let presets = [
        (Preset::Classic, text!("preset.classic")),
        (Preset::Careful, text!("preset.careful")),
        (Preset::Deadline, text!("preset.deadline")),
    ];
    if let Some((_, name)) = presets.iter().find(|(preset, _)| preset.rules() == *rules) {
        return (*name).into();
    }
    let mut terms = vec![text!(
        "set.rules",
        good = text!("count.good-calls", count = rules.calls_to_win.get()),
        wrong = text!("count.wrong-calls", count = rules.calls_to_lose.get()),
        daze = text!("count.flights", count = rules.daze_moves.get())
    )];
    terms.extend(rules.move_limit.map(|limit| text!("count.moves", count = limit.get())));
    if rules.routes != Routes::default() {
        let pairs = rules.routes.pairs().map(|(from, to)| format!("{}-{}", from.number(), to.number()));
        terms.push(text!("set.routes", routes = listed(pairs, " ")));
    }
    terms.join(", ")
}
