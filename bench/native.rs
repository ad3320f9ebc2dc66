//! Times the solver, the engine and the marker natively, for `cargo xtask bench`.

use find_your_dogs::course::{Activity, Author, HandIn};
use find_your_dogs::{
    Action, Game, Hunt, Move, Phase, Preset, Routes, Rules, Settings, Solver, State, Status,
};
use find_your_dogs::{coach::Solvers, setup::Setup};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, hint::black_box, thread};

/// In milliseconds.
fn median_time(runs: usize, mut run: impl FnMut()) -> f64 {
    let mut time = |_| {
        let start = Instant::now();
        run();
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = (0..runs).map(&mut time).collect();
    times.sort_by(f64::total_cmp);
    times[runs / 2]
}

fn solve(name: &str, rules: Rules) {
    let time = median_time(31, || _ = black_box(Solver::new(rules).best_play()));
    match Solver::new(rules).best_play() {
        Ok(best) => println!(
            "Solving {name} natively: {time:.0} ms ({} positions, win {:.9}, {:.6} moves)",
            best.positions, best.win, best.expected_moves
        ),
        Err(error) => println!("Solving {name} natively: {time:.0} ms ({error})"),
    }
}

/// Plays random hunts, dealing included, and returns the moves that counted. Refused ones only cost time.
fn random_moves<T>(hunts: u32, deal: impl Fn(Settings) -> T, play: impl Fn(&mut T, Move) -> Status) -> u64 {
    let mut dice = Pcg32::seed_from_u64(1);
    let mut hunt = |seed: u32| {
        let mut hunt = deal(Settings::new(seed.to_string().parse().unwrap()));
        loop {
            let roll = dice.next_u32() as u8;
            let action = [Action::Fly, Action::Call][usize::from(roll >> 7)];
            let Status { phase, moves, .. } =
                play(&mut hunt, Move { action, state: State::new(roll % 8 + 1).unwrap() });
            if phase != Phase::Playing {
                return u64::from(moves);
            }
        }
    };
    (0..hunts).map(&mut hunt).sum()
}

fn moves_a_second(name: &str, run: impl Fn() -> u64) {
    let moves = run();
    let time = median_time(9, || _ = black_box(run()));
    println!("Random moves on {name}: {:.1} million a second", moves as f64 / time / 1000.0);
}

/// The program's time in milliseconds, and on Linux its peak memory.
fn run(arguments: &[&str]) -> (f64, String) {
    let mut peak = String::from("unknown");
    let time = median_time(1, || {
        let mut program = Command::new(env!("CARGO_BIN_EXE_find-your-dogs"));
        let mut program =
            program.args(arguments).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        while program.try_wait().unwrap().is_none() {
            let status = fs::read_to_string(format!("/proc/{}/status", program.id())).unwrap_or_default();
            if let Some(line) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
                peak = line.trim().into();
            }
            thread::sleep(Duration::from_millis(2));
        }
        assert!(program.wait().unwrap().success());
    });
    (time, peak)
}

fn mark(hunts: &str) {
    let python = if cfg!(windows) { "python" } else { "python3" };
    let (time, peak) =
        run(&["mark", "--seed", "bench", "--games", hunts, "--", python, "examples/starter_bot.py"]);
    println!("Marking {hunts} hunts of the Python starter: {:.1} s, peak memory {peak}", time / 1000.0);
}

fn setup(query: &str) -> Setup {
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    Setup::read(&pairs.map(|(name, value)| (name.into(), value.into())).collect::<Vec<_>>())
}

/// Whether it is refused, and how long it took.
fn solve_or_refuse(rules: Rules) -> (bool, f64) {
    let mut is_refused = false;
    let time = median_time(1, || is_refused = Solver::new(rules).best_play().is_err());
    (is_refused, time)
}

/// Each route is there with one chance, of 20% to 70%. A quarter of the settings have no move limit.
fn random_maps() {
    let mut dice = Pcg32::seed_from_u64(1);
    let mut roll = |sides: u32| dice.next_u32() % sides + 1;
    let mut outcomes = Vec::new();
    while outcomes.len() < 100 {
        let density = roll(6) + 1;
        let pairs = State::all().flat_map(|a| State::all().filter(move |&b| a < b).map(move |b| (a, b)));
        let Ok(routes) = Routes::new(&pairs.filter(|_| roll(10) <= density).collect::<Vec<_>>()) else {
            continue;
        };
        let limit = if roll(4) == 1 { "none".into() } else { roll(40).to_string() };
        let query = format!(
            "calls-to-win={}&calls-to-lose={}&daze-moves={}&move-limit={limit}",
            roll(5),
            roll(5),
            roll(3)
        );
        let mut rules = setup(&query).settings.rules;
        rules.routes = routes;
        outcomes.push(solve_or_refuse(rules));
    }
    let longest =
        |is_refused| outcomes.iter().filter(|it| it.0 == is_refused).map(|it| it.1).fold(0.0, f64::max);
    let refused = outcomes.iter().filter(|it| it.0).count();
    println!(
        "Of 100 random maps, {refused} are refused, in at most {:.0} ms. Solving takes at most {:.0} ms.",
        longest(true),
        longest(false)
    );
}

/// A student who flies about for so many moves in each hunt, and then quits.
fn hand_in(student: usize, query: &str, moves: usize, solvers: &mut Solvers) -> String {
    let setup = setup(&format!("{query}&seed=s{student}"));
    let Ok(Some(Activity::Hunts(mut hunts))) = Activity::new(&setup) else { panic!("{query} sets no hunts") };
    let mut game = setup.deal().unwrap();
    for _ in 0..setup.hunts.unwrap().get() {
        let mut came_from = None;
        for _ in 0..moves {
            let here = game.turn().status.senses.map(|senses| senses.location);
            let first = game.legal_moves().first().map(|played| played.state);
            _ = came_from.or(first).map(|state| game.play(Move { action: Action::Fly, state }));
            came_from = here;
        }
        _ = game.quit();
        hunts.add(&game, solvers);
        game.play_again();
    }
    let author = Author { name: &format!("Student {student}"), ..Author::default() };
    HandIn::new(author, &setup, &Activity::Hunts(hunts), None).unwrap().code() + "\n"
}

fn collect(codes: &[String]) -> (f64, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, codes.concat()).unwrap();
    run(&["collect", "--json", file.path().to_str().unwrap()])
}

fn classes() {
    let mut solvers = Solvers::default();
    for rules in ["", "calls-to-win=5&calls-to-lose=5&daze-moves=3&"] {
        let query = |student| format!("{rules}hunts=3&move-limit={}", 20 + student / 30 * 10);
        let grouped: Vec<_> =
            (0..60).map(|student| hand_in(student, &query(student), 5, &mut solvers)).collect();
        let interleaved: Vec<_> = (0..60).map(|index| grouped[index / 2 + index % 2 * 30].clone()).collect();
        let [grouped, interleaved] =
            [grouped, interleaved].map(|codes| median_time(3, || _ = collect(&codes)));
        println!(
            "60 hand-ins under {rules}limits 20 and 30: {grouped:.0} ms grouped, {interleaved:.0} ms interleaved"
        );
    }
    let codes: Vec<_> = (0..300).map(|student| hand_in(student, "hunts=50", 130, &mut solvers)).collect();
    let (time, peak) = collect(&codes);
    println!("300 codes of 50 long hunts ({} bytes): {time:.0} ms, peak memory {peak}", codes.concat().len());
}

/// The same bot alone, and as a class of one, which is copied, confined and measured.
fn mark_confined() {
    let class = tempfile::tempdir().unwrap();
    fs::copy("examples/starter_bot.py", class.path().join("starter.py")).unwrap();
    let time = |more: &[&str]| {
        let mut marker = Command::new(env!("CARGO_BIN_EXE_find-your-dogs"));
        marker.args(["mark", "--seed", "bench"]).args(more).stdout(Stdio::null());
        median_time(15, || assert!(marker.status().unwrap().success()))
    };
    let alone = time(&["--", "python3", "examples/starter_bot.py"]);
    let confined = time(&["--each", class.path().to_str().unwrap()]);
    println!(
        "Marking 1,000 hunts of the Python starter: {alone:.0} ms alone, and {confined:.0} ms with --each"
    );
}

fn main() {
    for name in ["classic", "careful", "deadline"] {
        solve(name, name.parse::<Preset>().unwrap().rules());
    }

    let (time, peak) = run(&"solve --calls-to-win 5 --calls-to-lose 5 --daze-moves 3 --move-limit 40"
        .split(' ')
        .collect::<Vec<_>>());
    println!("Solving the classic map's largest settings: {time:.0} ms, peak memory {peak}");
    random_maps();
    classes();

    let mut solver = Solver::new(Preset::Classic.rules());
    let mut game = Game::new(Settings::new("bench".parse().unwrap()));
    let time = median_time(1001, || drop(black_box(game.advice(&mut solver))));
    println!("Later advice natively: {time:.4} ms");

    moves_a_second("Hunt", || {
        let play = |hunt: &mut Hunt, played| hunt.play(played).map(|step| step.status).unwrap();
        random_moves(300_000, |settings| Hunt::start(&settings).0, play)
    });
    moves_a_second("Game, with its words", || {
        random_moves(30_000, Game::new, |game, played| game.play(played).unwrap().status)
    });
    if cfg!(target_os = "linux") {
        mark_confined();
    }
    mark("10000");
    mark("100000");
}
