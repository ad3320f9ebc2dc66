//! Lays the catalogue's sentences out for a terminal.

use crate::format::wrapped;
use anstyle::{AnsiColor, Style};
use catalogue::text;
use common::console::{BAD, BOLD, GOOD, QUIET, paint, warn};
use common::text::listed;
use find_your_dogs::{
    Action, Event, Game, Move, Note, Phase, Review, Routes, Rules, Senses, Settings, State, Turn,
};

const MUSIC: Style = AnsiColor::Magenta.on_default().bold();

const TERRIERS: &str = r#"
     /\_,,_/\    /\_,,_/\
    /( o  o )\  /( o  - )\     F I N D
    \|\ () /|/  \|\ () /|/     Y O U R
      '/\/\'      '/ U\'       D O G S
"#;

pub fn trace(game: &Game, turn: &Turn) {
    warn(format!("{}. {}", game.trace(), turn.message));
}

pub fn introduction(Settings { names, rules, .. }: &Settings) -> String {
    let [first, second] = &names.dogs;
    let villain = &names.villain;
    let (good, wrong) = calls(rules.calls_to_win.get(), rules.calls_to_lose.get());
    let paragraphs = [
        text!("start.story", first = first, second = second, villain = villain),
        format!("{} {}", text!("start.barking"), text!("start.music", villain = villain)),
        format!("{} {}", text!("rules.call", good = good, wrong = wrong), text!("rules.when")),
        sentences([Some(text!("rules.fly", villain = villain, flights = daze(rules))), limit(rules)]),
    ];
    format!("{}\n{}\n", paint(BOLD, TERRIERS), paragraphs.map(|text| wrapped(&text)).join("\n\n"))
}

pub const COMMANDS: [&str; 7] = [
    text!("help.fly"),
    text!("help.call"),
    text!("help.map"),
    text!("help.hint"),
    text!("help.why"),
    text!("help.reset"),
    text!("help.quit"),
];

/// The rules in a line or two.
pub fn terms(rules: &Rules) -> String {
    let (good, wrong) = calls(rules.calls_to_win.get(), rules.calls_to_lose.get());
    let pairs = rules.routes.pairs().map(|(a, b)| format!("{}-{}", a.number(), b.number()));
    wrapped(&sentences([
        Some(text!("rules.stakes", good = good, wrong = wrong)),
        limit(rules),
        Some(text!("terms.daze", flights = daze(rules))),
        (rules.routes != Routes::default()).then(|| text!("terms.routes", routes = listed(pairs, ", "))),
    ]))
}

fn sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    listed(sentences.into_iter().flatten(), " ")
}

fn calls(good: u8, wrong: u8) -> (String, String) {
    (text!("count.good-calls", count = good), text!("count.wrong-calls", count = wrong))
}

fn daze(rules: &Rules) -> String {
    text!("count.flights", count = rules.daze_moves.get())
}

fn limit(rules: &Rules) -> Option<String> {
    rules.move_limit.map(|limit| text!("rules.limit", count = limit.get()))
}

/// Each state's routes, with the notes that still hold.
pub fn map(routes: &Routes, notes: &[Note]) -> String {
    let connections = |state| listed(routes.connections(state).iter().map(label), ", ");
    let width = State::all().map(|state| connections(state).len()).max().unwrap_or_default();
    let rows = State::all().map(|state| {
        let heard = notes.iter().filter(|note| note.state == state).flat_map(|note| {
            [(!note.dogs_ran).then(|| barking(note.barking)), (!note.jarnaby_ran).then(|| music(note.music))]
        });
        let name = paint(BOLD, format!("{:5}", label(state)));
        let row = text!("chart.row", state = name, routes = format!("{:width$}", connections(state)));
        format!("  {row}   {}", listed(heard.flatten(), ", ")).trim_end().to_owned()
    });
    listed(rows, "\n")
}

/// What happened, and then the status or the ending.
pub fn turn(turn: &Turn, settings: &Settings) -> String {
    let style = match turn.event {
        Event::GoodCall => GOOD,
        Event::WrongCall => BAD,
        Event::MetJarnaby => MUSIC,
        _ => BOLD,
    };
    let lines = if turn.reveal.is_some() { ending(turn, settings) } else { status(turn, &settings.rules) };
    format!("{}\n  {}", paint(style, wrapped(&turn.message)), lines.join("\n  "))
}

fn status(Turn { status, .. }: &Turn, rules: &Rules) -> Vec<String> {
    let moves = match rules.move_limit {
        Some(limit) => text!("count.moves-left", count = u16::from(limit.get()) - status.moves),
        None => text!("count.moves", count = status.moves),
    };
    let Some(senses) = status.senses else {
        let dazed = paint(MUSIC, text!("status.dazed"));
        let daze = text!("status.daze", count = status.daze_left);
        return vec![[dazed, daze, text!("status.moves", moves = moves)].join(" ")];
    };
    let routes = listed(senses.connections.iter().map(label), ", ");
    let (good, wrong) = calls(senses.good_calls, senses.wrong_calls);
    vec![
        text!("status.where", place = label(senses.location), routes = routes),
        heard(senses),
        text!("status.tallies", good = good, wrong = wrong, moves = moves),
    ]
}

fn heard(senses: Senses) -> String {
    match (senses.barking, senses.music) {
        (true, true) => text!("status.hear-both", barking = barking(true), music = music(true)),
        (true, false) => text!("status.hear-barking", barking = barking(true)),
        (false, true) => text!("status.hear-music", music = music(true)),
        (false, false) => text!("status.hear-neither").into(),
    }
}

fn ending(turn: &Turn, settings: &Settings) -> Vec<String> {
    let verdict = match turn.status.phase {
        Phase::Won => paint(GOOD, text!("ending.won")),
        Phase::Caught => paint(BAD, text!("ending.caught")),
        Phase::Deported => paint(BAD, text!("ending.deported")),
        Phase::OutOfTime => paint(BAD, text!("ending.out-of-time")),
        _ => paint(BOLD, text!("ending.quit")),
    };
    let villain = &settings.names.villain;
    let reveal = turn
        .reveal
        .map(|truth| text!("ending.reveal", dogs = truth.dogs, villain = villain, jarnaby = truth.jarnaby));
    let stops = listed(turn.history.iter().map(|state| state.abbreviation()), " > ");
    let history =
        if stops.is_empty() { text!("history.nowhere").into() } else { text!("history.flew", stops = stops) };
    [Some(verdict), reveal, Some(history)]
        .iter()
        .flatten()
        .map(|text| wrapped(text).replace('\n', "\n  "))
        .collect()
}

pub fn score(&Review { score, assisted, par, par_won, ref steps, .. }: &Review) -> String {
    let moves = text!("count.moves", count = steps.len());
    let moves = if par_won {
        text!("score.par", moves = moves, par = par)
    } else {
        text!("score.no-par", moves = moves)
    };
    let score =
        if assisted { text!("score.assisted", score = score) } else { text!("score.plain", score = score) };
    format!("  {}", text!("score.line", moves = moves, score = score))
}

/// How to open a hunt again, here and in the browser.
pub fn reopening(game: &Game) -> String {
    let code = game.save();
    let (here, address) = match game.turn().reveal {
        Some(_) => (text!("reopen.replay", code = code), format!("index.html?save={code}&review&go")),
        None => (text!("reopen.resume", code = code), format!("index.html?save={code}&go")),
    };
    paint(QUIET, format!("{here}\n{}", text!("reopen.browser", address = address)))
}

pub fn move_name(Move { action, state }: Move) -> String {
    match action {
        Action::Fly => text!("move.fly", state = state.abbreviation()),
        Action::Call => text!("move.call", state = state.abbreviation()),
    }
}

fn label(state: State) -> String {
    format!("{} {}", state.number(), state.abbreviation())
}

fn barking(heard: bool) -> String {
    if heard { paint(GOOD, text!("clue.barking")) } else { text!("clue.no-barking").into() }
}

fn music(heard: bool) -> String {
    if heard { paint(MUSIC, text!("clue.music")) } else { text!("clue.no-music").into() }
}
