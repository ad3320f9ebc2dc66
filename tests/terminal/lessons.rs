//! Works out each answer in `docs/lessons` on the engine, and looks for it in the lesson.

use super::*;
use find_your_dogs::{Game, Odds, Solver, State};

struct Lesson(String);

impl Lesson {
    fn read(name: &str) -> Self {
        Self(std::fs::read_to_string(format!("docs/lessons/{name}.md")).unwrap())
    }

    fn code(&self, language: &str) -> &str {
        self.0.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
    }

    /// The hunt that its address opens, with the coach on.
    fn game(&self) -> Game {
        let address = self.code("text").trim().replace("&coach=after", "");
        Game::load(run("replay", &[&address]).save()).unwrap()
    }

    #[track_caller]
    fn answers(&self, number: u8, expected: &str) {
        let answers = self.0.split_once("## Answers").unwrap().1;
        let rest = answers.split_once(&format!("\n{number}. ")).unwrap().1;
        let answer = rest.split(&format!("\n{}. ", number + 1)).next().unwrap().replace("\n   ", " ");
        assert!(answer.contains(expected), "answer {number} lacks {expected:?}:\n{answer}");
    }
}

fn after(game: &Game, played: &str) -> Game {
    let mut game = game.clone();
    game.play(played.parse().unwrap()).unwrap();
    game
}

/// The same game on other seeds. Without `keep_start`, only the player's state stays.
fn other_deals(game: &Game, keep_start: bool) -> impl Iterator<Item = Game> {
    let here = game.turn().status.senses.unwrap().location;
    let deals = (0..20_000).map(move |seed| {
        let mut settings = game.settings().clone();
        settings.seed = seed.to_string().parse().unwrap();
        settings.start = settings.start.filter(|_| keep_start);
        Game::new(settings)
    });
    deals.filter(move |game| game.turn().status.senses.unwrap().location == here)
}

fn odds(game: &Game) -> Vec<Odds> {
    game.clone().odds().unwrap()
}

fn listed(states: impl Iterator<Item = State>, last_joint: &str) -> String {
    let names = states.map(State::abbreviation).collect::<Vec<_>>().join(", ");
    names.rsplit_once(", ").map_or(names.clone(), |(most, last)| format!("{most}{last_joint}{last}"))
}

fn suspects(game: &Game) -> String {
    let possible = |chance: fn(&Odds) -> f64| {
        listed(odds(game).iter().filter(|odds| chance(odds) > 0.0).map(|odds| odds.state), " or ")
    };
    format!("The dogs: {}. Jarnaby: {}", possible(|odds| odds.dogs), possible(|odds| odds.jarnaby))
}

fn percentages(who: &str, chances: impl IntoIterator<Item = f64>) -> String {
    let possible = State::all().zip(chances).filter(|&(_, chance)| chance > 0.0);
    let parts = possible.map(|(state, chance)| format!("{} {:.0}%", state.abbreviation(), chance * 100.0));
    format!("{who}: {}.", parts.collect::<Vec<_>>().join(", "))
}

#[test]
fn deduction() {
    let lesson = Lesson::read("deduction");
    let start = lesson.game();
    let routes = start.settings().rules.routes;
    for state in State::all() {
        let row =
            format!("| {} | {} |", state.abbreviation(), listed(routes.connections(state).iter(), ", "));
        assert!(lesson.0.contains(&row), "{row}");
    }
    lesson.answers(1, &suspects(&start));
    let north = after(&start, "fly NT");
    lesson.answers(2, &suspects(&north));

    let capital = after(&north, "fly ACT");
    let heard = capital.turn().status.senses.unwrap();
    assert!(heard.music && !heard.barking && suspects(&capital) == suspects(&north));
    let chance_of_barking = |state| {
        let near = odds(&capital).into_iter().filter(|odds| routes.connections(state).contains(odds.state));
        near.map(|odds| odds.dogs).sum::<f64>()
    };
    lesson.answers(4, &listed(State::all().filter(|&state| chance_of_barking(state) == 0.5), " and "));

    let south = after(&capital, "fly TAS");
    lesson.answers(5, &suspects(&south));
    assert_eq!(after(&after(&south, "fly WA"), "call SA").turn().status.senses.unwrap().good_calls, 1);
    assert_eq!(after(&south, "call SA").turn().status.moves, south.turn().status.moves);
    let mut solver = Solver::new(start.settings().rules);
    assert!(south.clone().advice(&mut solver).unwrap()[0].win > 0.99);
}

#[test]
fn probability() {
    let lesson = Lesson::read("probability");
    let start = lesson.game();
    let placement = |mut game: Game| {
        let senses = game.turn().status.senses.unwrap();
        let truth = game.quit().unwrap().reveal.unwrap();
        ([truth.dogs, truth.jarnaby].map(State::abbreviation), (senses.barking, senses.music))
    };
    let placements: std::collections::HashMap<_, _> = other_deals(&start, false).map(placement).collect();
    let all = placements.len();
    let barking = placements.values().filter(|heard| heard.0).count();
    let both = placements.values().filter(|heard| heard.0 && heard.1).count();
    let [share, square] =
        [both as f64 / all as f64, (barking as f64 / all as f64).powi(2)].map(|p| p * 100.0);
    lesson.answers(1, &format!("= {all}."));
    lesson.answers(2, &format!("Barking: {barking} of {all}. Both: {both} of {all}, or {share:.1}%."));
    lesson.answers(2, &format!("would be {square:.1}%"));

    let dogs = |game: &Game| percentages("The dogs", odds(game).iter().map(|odds| odds.dogs));
    lesson.answers(3, &format!("{both} placements fit. {}", dogs(&start)));
    let south = after(&start, "fly SA");
    let jarnaby = percentages("Jarnaby", odds(&south).iter().map(|odds| odds.jarnaby));
    lesson.answers(4, &format!("{} {jarnaby}", dogs(&south)));

    // The odds before listening are the mean of the odds after it.
    let called = other_deals(&start, true).map(|game| odds(&after(&after(&game, "fly SA"), "call NT")));
    let called: Vec<_> = called.collect();
    let mean = |index: usize| called.iter().map(|odds| odds[index].dogs).sum::<f64>() / called.len() as f64;
    lesson.answers(5, &percentages("The dogs", (0..8).map(mean)));
    lesson.answers(6, &dogs(&after(&south, "call NT")));

    let mut classic = start.settings().clone();
    classic.rules = find_your_dogs::Preset::Classic.rules();
    let hint = Game::new(classic.clone()).hint(&mut Solver::new(classic.rules)).unwrap().unwrap();
    assert_eq!(hint.action, find_your_dogs::Action::Call);
    lesson.answers(6, &format!("calls into {} at 25%", hint.state.abbreviation()));

    let mut played = after(&south, "call NT");
    played.quit().unwrap();
    let review = played.review(&mut Solver::new(start.settings().rules)).unwrap();
    assert!(review.steps.iter().all(|step| step.reason.is_none()), "the lesson's own moves are best");
}

#[test]
fn bot() {
    let lesson = Lesson::read("bot");
    let flags =
        lesson.code("sh").trim().strip_prefix("find-your-dogs ").unwrap().split(" -- ").next().unwrap();
    let starter = std::fs::read_to_string("examples/starter_bot.py").unwrap();
    let mark = |choose: &str| {
        let bot = starter.replace("random.seed(", &format!("{choose}\nrandom.seed("));
        run(&format!("{flags} --json -- {PYTHON} -c"), &[&bot]).json()
    };
    let first = mark("");
    let answer = lesson.code("python");
    let wins = &first["wins"];
    let games = &first["games"];
    let best = &first["best"]["wins"];
    lesson.answers(1, &format!("wins {wins} of {games}, and best play {best}."));

    let ways =
        (0..1024).filter(|calls| (0..5).filter(|call| calls >> (2 * call) & 3 == 0).count() >= 3).count();
    lesson.answers(2, &format!("{ways}/1024, or {:.1}%", ways as f64 / 10.24));
    let bound = |report: &Value, end: usize| report["winInterval"][end].as_f64().unwrap();
    assert!((bound(&first, 0)..bound(&first, 1)).contains(&(ways as f64 / 1024.0)));

    let careless = mark(&answer.replace("near - jarnaby or near", "near"));
    let careful = mark(answer);
    lesson.answers(
        3,
        &format!("wins {} and is caught in {}.", careless["wins"], careless["endings"]["caught"]),
    );
    assert_eq!(careless["endings"]["deported"], 0);
    lesson.answers(4, &format!("wins {}.", careful["wins"]));
    assert!(bound(&careless, 1) + 0.1 < bound(&careful, 0));
}
