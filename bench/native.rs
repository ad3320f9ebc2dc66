//! Times the solver, the engine and the marker natively, for `cargo xtask bench`.

use find_your_dogs::{Action, Game, Hunt, Move, Phase, Preset, Rules, Settings, Solver, State, Status};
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

/// Prints the time, and on Linux the marker's peak memory.
fn mark(hunts: u32, runs: usize) {
    let mut peak = String::from("unknown");
    let time = median_time(runs, || {
        let mut marker = Command::new(env!("CARGO_BIN_EXE_find-your-dogs"))
            .args(["mark", "--seed", "bench", "--games", &hunts.to_string(), "--"])
            .args([if cfg!(windows) { "python" } else { "python3" }, "examples/starter_bot.py"])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while marker.try_wait().unwrap().is_none() {
            let status = fs::read_to_string(format!("/proc/{}/status", marker.id())).unwrap_or_default();
            if let Some(line) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
                peak = line.trim().into();
            }
            thread::sleep(Duration::from_millis(10));
        }
        assert!(marker.wait().unwrap().success());
    });
    println!("Marking {hunts} hunts of the Python starter: {:.1} s, peak memory {peak}", time / 1000.0);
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
    mark(10_000, 5);
    mark(100_000, 1);
}
