//! Gives one input to every parser, and uses whatever they accept. A fault is a panic, a stall or a flood of memory.

// These belong to the programs, which have no library to depend on.
#[path = "../../games/battleships/src/cli/board.rs"]
#[expect(dead_code)]
mod board;
#[path = "../../src/cli/link.rs"]
mod link;

use base32ct::{Base32Unpadded, Encoding};
use base64ct::{Base64UrlUnpadded, Encoding as _};
use battleships::net::{Address, Notice, Order};
use battleships::{Battle, Cell, Code, Lengths, Side, Solo};
use common::console::{Line, read_line};
use common::{Seed, save::checksum};
use find_your_dogs::class::{Class, ClassRecord};
use find_your_dogs::coach::Solvers;
use find_your_dogs::course::{HandIn, PracticeHistory, Question, QuizEntry};
use find_your_dogs::progress::file::{SiteStorage, StoredKey};
use find_your_dogs::progress::{Attempts, Day, Statistics};
use find_your_dogs::session::{Command, HostKind, Session, Slot, StoredLines};
use find_your_dogs::setup::{Quiz, Setup};
use find_your_dogs::{Game, Move, Placement, Routes, Rules};
use std::fmt::Display;

pub fn try_everything(input: &[u8]) {
    // No search would find a checksum, so what follows a format's name and a colon is given a good one.
    for format in ["fyd1", "bs1", "ark1", "esc1", "esc2", "fydp1"] {
        if let Some(bytes) = input.strip_prefix(format!("{format}:").as_bytes()) {
            let code = format!("{format}-{}", sealed(bytes));
            progress_file(&code);
            return if format == "fyd1" { hunt(&code) } else { companions(&code) };
        }
    }
    for format in ["fydh1", "fydh2"] {
        if let Some(content) = input.strip_prefix(format!("{format}:").as_bytes()).filter(|it| it.len() < 124)
        {
            let bytes = [&[content.len() as u8 + 4], content, &checksum(content)].concat();
            return class(format!("{format}-{}", Base32Unpadded::encode_string(&bytes)).as_bytes());
        }
    }
    if let Some(content) = input.strip_prefix(b"fydz1:") {
        return quiz(&format!("fydz1-1.{}", sealed(content)));
    }
    let text = String::from_utf8_lossy(input);
    quiz(&text);
    hunt(&text);
    class(input);
    stored(&text);
    progress_file(&text);
    companions(&text);
    // As a terminal or a bot's pipe would deliver it.
    let mut lines = input;
    let mut battle = Battle::new(&Default::default(), Side::Captain);
    while let Ok(Line::Text(line) | Line::TooLong(line)) = read_line(&mut lines) {
        typed(&line);
        message(&line, &mut battle);
    }
    if let Ok(Notice::Update(update)) = serde_json::from_str(&text) {
        assert!(!board::both(&update.view).replace("\x1b[", "").contains(['\x1b', '\x07', '\r']));
    }
}

fn sealed(content: &[u8]) -> String {
    Base64UrlUnpadded::encode_string(&[content, &checksum(content)].concat())
}

/// An error must be safe to print.
fn accepted<T>(outcome: Result<T, impl Display>) -> Option<T> {
    outcome.map_err(|error| assert!(!error.to_string().contains(char::is_control), "{error}")).ok()
}

fn hunt(link: &str) {
    let Some(mut game) = accepted(link::open(link)) else { return };
    assert_eq!(Game::load(&game.save()).unwrap().log(), game.log());
    _ = game.odds();
    for ask in ["dogs", "sure-win"] {
        let setup = Setup::read(&[("save".into(), game.save()), ("ask".into(), ask.into())]);
        // Solving would take most of the fuzzer's time.
        if let Some(question) =
            Question::of(&setup).ok().filter(|question| question.rules_to_solve().is_none())
        {
            _ = question.after("2, fly 2, fly 3, fly 1, fly 4, call 5", &mut Solvers::new());
        }
    }
    game.reset();
    assert_eq!(Game::load(&game.save()).unwrap().turn().status, game.turn().status);
}

/// As an element's settings, its stored activity, and a player's attempts.
fn stored(text: &str) {
    let mut pairs = vec![("hunts".into(), "3".into())];
    pairs.extend(form_urlencoded::parse(text.as_bytes()).into_owned());
    let lines: Vec<String> = text.lines().map(String::from).collect();
    let today = Day::new(2027, 1, 2).unwrap();
    let mut setup = Setup::read(&pairs);
    // Finding puzzles, or solving a question, would take most of the fuzzer's time.
    setup.question_set = None;
    setup.ask = None;
    setup.level = None;
    let stored = [Slot::Games, Slot::Tab, Slot::Marks].map(|slot| StoredLines(slot, lines.clone()));
    let mut session = Session::new(setup, HostKind::Plain, stored.into(), Default::default()).unwrap();
    session.dispatch(Command::Open(Vec::new()), today).unwrap();
    if text.starts_with("right ") {
        assert!(PracticeHistory::read(&lines).next_puzzle(Seed::default()).is_some());
    }
    Statistics::of(Attempts(&lines, &Default::default()), today);
}

fn quiz(code: &str) {
    let Some(quiz) = accepted(code.parse::<Quiz>()) else { return };
    assert_eq!(quiz.code().parse::<Quiz>().as_ref(), Ok(&quiz));
    let setup = Setup::read(&[("quiz".into(), quiz.code())]);
    assert_eq!(QuizEntry::quiz(&QuizEntry::all_in(&setup)), Ok(quiz));
    let mut session = Session::new(setup, HostKind::Plain, Vec::new(), Default::default()).unwrap();
    // Solving would take most of the fuzzer's time.
    if session.rules_to_open().is_empty() {
        session.dispatch(Command::Open(Vec::new()), Day::default()).unwrap();
    }
}

/// As a file, and as the lines of each kind of key in one.
fn progress_file(text: &str) {
    let empty = SiteStorage { keys: &[], folder: "/" };
    accepted(empty.load(text));
    let keys = ["results:1", "daily-puzzle:1", "/?#0", "/?#0:last", "/?#0:marks-1"]
        .map(|key| StoredKey(format!("find-your-dogs:{key}"), text.lines().map(String::from).collect()));
    let file = SiteStorage { keys: &keys, folder: "/" }.save();
    let loaded = empty.load(&file).unwrap();
    assert_eq!(SiteStorage { keys: &loaded, folder: "/" }.load(&file), Ok(Vec::new()));
    _ = HandIn::first_in(text);
}

fn class(text: &[u8]) {
    let mut class = Class::default();
    // Solving larger games would take most of the fuzzer's time.
    let is_small = |rules: &Rules| rules.calls_to_win.get() == 1 && rules.move_limit.is_none();
    let is_quick = |record: &ClassRecord| match record {
        ClassRecord::Code(found) => {
            HandIn::read(&found.code).ok().is_none_or(|it| it.activity.rules().iter().all(is_small))
        }
        _ => true,
    };
    let records = accepted(class.read("a file", text, false)).into_iter().flat_map(|reading| reading.new);
    records.filter(is_quick).for_each(|record| class.add(ClassRecord::of_line(&record.line())));
    let mut solvers = Solvers::default();
    while class.mark_next(&mut solvers) {}
    let work = class.work();
    let report = work.report(None);
    assert!(report.mean <= Some(100));
    assert_eq!(work.overview().removals.len(), work.term().students.len());
    _ = (report.csv(), work.worksheet(0, None), work.gradebook(0));
}

fn companions(code: &str) {
    if let Some(mut solo) = accepted(Solo::load(code)) {
        assert_eq!(Solo::load(&solo.save()).unwrap().view(), solo.view());
        solo.heat();
        _ = solo.fire(Cell::new(4, 4).unwrap());
    }
    if let Some(mut ark) = accepted(ark::Ark::load(code)) {
        _ = [ark.act(0, ark::Action::Hunt), ark.act(4, ark::Action::Eat)];
        assert_eq!(ark::Ark::load(&ark.save()).unwrap().save(), ark.save());
    }
    if let Some(mut game) = accepted(escape::Game::load(code)) {
        use escape::{Act, Thing};
        for act in [Act::Hint, Act::Use(Thing::Computer), Act::Type(1), Act::Use(Thing::Safe), Act::Set] {
            game.act(act);
        }
        game.walker.walk(1.0, 0.0, 0.1);
        assert_eq!(escape::Game::load(&game.save()).unwrap().save(), game.save());
    }
}

fn typed(line: &str) {
    accepted(line.parse::<Move>());
    accepted(line.parse::<Routes>());
    accepted(line.parse::<Placement>());
    accepted(line.parse::<Lengths>());
    accepted(line.parse::<Code>());
    accepted(Cell::read(line, Default::default()));
    accepted(ark::Ark::new("a".parse().unwrap()).name(4, line));
    if let Some(address) = accepted(line.parse::<Address>()) {
        assert!(!address.host.is_empty() && !address.host.contains(char::is_control));
    }
    if let Some(seed) = accepted(line.parse::<Seed>()) {
        for seed in [seed.next(), seed] {
            assert_eq!(seed.to_string().parse(), Ok(seed));
        }
    }
}

fn message(line: &str, battle: &mut Battle) {
    for side in Side::BOTH {
        match Order::read(line) {
            Ok(Order::Create { rules, .. }) => *battle = Battle::new(&rules, side),
            Ok(Order::Place { ships }) => _ = accepted(battle.place(side, &ships)),
            Ok(Order::Fire { at }) => _ = accepted(battle.fire(side, at)),
            _ => return,
        }
        battle.view(side);
    }
}
