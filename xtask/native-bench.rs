//! Times the solver natively, for `cargo xtask bench`.

use find_your_dogs::{Game, Preset, Rules, Settings, Solver};
use std::{hint::black_box, time::Instant};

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

fn main() {
    for name in ["classic", "careful", "deadline"] {
        solve(name, name.parse::<Preset>().unwrap().rules());
    }

    let mut solver = Solver::new(Preset::Classic.rules());
    let mut game = Game::new(Settings::new("bench".parse().unwrap()));
    let time = median_time(1001, || drop(black_box(game.advice(&mut solver))));
    println!("Later advice natively: {time:.4} ms");
}
