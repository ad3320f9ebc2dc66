//! The terminal's wording, in the page's own sentences. What happened on a turn is worded by the engine.

use crate::format::{counted, wrapped};
use anstyle::{AnsiColor, Style};
use common::console::{BAD, BOLD, GOOD, QUIET, paint, warn};
use common::text::listed;
use find_your_dogs::{Action, Event, Game, Move, Note, Phase, Review, Routes, Rules, Settings, State, Turn};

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
    let ([first, second], villain) = (&names.dogs, &names.villain);
    let daze = counted(rules.daze_moves.get(), "flight");
    let paragraphs = [
        format!(
            "Captain, {first} and {second} are loose in Australia. Will you find them before {villain} does?"
        ),
        "Barking means they are one flight away. Listen from elsewhere, too: silence rules states out."
            .into(),
        format!("Call when you are sure. They run after each good call. {}", stakes(rules)),
        format!(
            "Music means {villain} is one flight away. Land there and you are dazed for {daze}, with no clues. \
             Meet again while dazed and you are sent home."
        ),
    ];
    format!("{}\n{}\n", paint(BOLD, TERRIERS), paragraphs.map(|text| wrapped(&text)).join("\n\n"))
}

pub const COMMANDS: &str = "\
fly STATE    Fly to a connected state: f 3, fly qld, fly New South Wales
call STATE   Call for the dogs in a connected state: c 3, call qld
map          Every route, and what you heard in each state
hint         The coach's best move, which marks the hunt as assisted
reset        Start a new hunt
quit         Give up this hunt. Ctrl+D leaves it to be resumed instead.";

fn stakes(rules: &Rules) -> String {
    let limit = rules.move_limit.map(|limit| format!(" You have {}.", counted(limit.get(), "move")));
    let (good, wrong) = (rules.calls_to_win.get(), rules.calls_to_lose.get());
    let (good, wrong) = (counted(good, "good call"), counted(wrong, "wrong call"));
    format!("Win with {good}, lose with {wrong}.{}", limit.unwrap_or_default())
}

/// The rules in a line or two.
pub fn terms(rules: &Rules) -> String {
    let mut terms = format!("{} A daze lasts {}.", stakes(rules), counted(rules.daze_moves.get(), "flight"));
    if rules.routes != Routes::default() {
        let pairs = rules.routes.pairs().map(|(a, b)| format!("{}-{}", a.number(), b.number()));
        terms += &format!(" Routes: {}.", listed(pairs, ", "));
    }
    wrapped(&terms)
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
        let row = format!("  {name} to {:width$}   {}", connections(state), listed(heard.flatten(), ", "));
        row.trim_end().to_owned()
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
        Some(limit) => counted(u16::from(limit.get()) - status.moves, "move") + " left",
        None => counted(status.moves, "move"),
    };
    let Some(senses) = status.senses else {
        let (dazed, flights) = (paint(MUSIC, "You are dazed."), counted(status.daze_left, "more flight"));
        return vec![format!("{dazed} Find the dogs! {flights} will clear your head. {moves}.")];
    };
    let routes = listed(senses.connections.iter().map(label), ", ");
    let (good, wrong) = (counted(senses.good_calls, "good call"), counted(senses.wrong_calls, "wrong call"));
    // "No barking and music" would sound like neither.
    let mut clues = [barking(senses.barking), music(senses.music)];
    clues.sort_by_key(|clue| clue.starts_with("no "));
    vec![
        format!("You are in {}, with routes to {routes}.", label(senses.location)),
        format!("You hear {}.", clues.join(" and ")),
        format!("{good}, {wrong}, {moves}."),
    ]
}

fn ending(turn: &Turn, settings: &Settings) -> Vec<String> {
    let verdict = match turn.status.phase {
        Phase::Won => paint(GOOD, "Reunited!"),
        Phase::Caught => paint(BAD, "Caught!"),
        Phase::Deported => paint(BAD, "Deported!"),
        Phase::OutOfTime => paint(BAD, "Out of time!"),
        _ => paint(BOLD, "Farewell!"),
    };
    let reveal = turn.reveal.map(|truth| {
        format!("The dogs were in {}, and {} was in {}.", truth.dogs, settings.names.villain, truth.jarnaby)
    });
    let stops = listed(turn.history.iter().map(|state| state.abbreviation()), " > ");
    let history = if stops.is_empty() { "Flew nowhere.".into() } else { format!("Flew to {stops}.") };
    [verdict]
        .into_iter()
        .chain(reveal)
        .chain([history])
        .map(|text| wrapped(&text).replace('\n', "\n  "))
        .collect()
}

pub fn score(review: &Review) -> String {
    let par = if review.par_won { format!("par {}", review.par) } else { "no par".into() };
    let (moves, assisted) =
        (counted(review.steps.len() as u32, "move"), review.assisted.then_some(", assisted"));
    format!("  {moves}, {par}. Accuracy {}{}.", review.accuracy, assisted.unwrap_or_default())
}

/// How to open a hunt again, here and in the browser.
pub fn reopening(game: &Game) -> String {
    let code = game.save();
    let lines = match game.turn().reveal {
        Some(_) => {
            format!("Replay it: find-your-dogs replay {code}\nIn the browser: index.html?save={code}&review")
        }
        None => format!("Resume it: find-your-dogs --save {code}\nIn the browser: index.html?save={code}"),
    };
    paint(QUIET, lines)
}

pub fn move_name(Move { action, state }: Move) -> String {
    format!("{} {}", verb(action), state.abbreviation())
}

pub fn verb(action: Action) -> &'static str {
    if action == Action::Fly { "Fly to" } else { "Call into" }
}

fn label(state: State) -> String {
    format!("{} {}", state.number(), state.abbreviation())
}

fn barking(heard: bool) -> String {
    clue("barking", heard, GOOD)
}

fn music(heard: bool) -> String {
    clue("music", heard, MUSIC)
}

fn clue(name: &str, heard: bool, style: Style) -> String {
    if heard { paint(style, name) } else { format!("no {name}") }
}
