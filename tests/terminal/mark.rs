//! `mark`, with bots that keep to the protocol.

use super::*;
use find_your_dogs::{Game, Settings, Solver};
use serde_json::json;

const QUITTER: &str = "if playing: say('quit')";

fn starter(flags: &str) -> Run {
    run(&format!("mark {flags} -- {PYTHON} examples/starter_bot.py"), &[])
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn the_starter_bots_do_as_well_as_calling_at_every_bark_should() {
    for bot in [
        &format!("{PYTHON} examples/starter_bot.py"),
        "java examples/StarterBot.java",
        "node examples/starter_bot.js",
    ] {
        let run = run(&format!("mark --games 1000 --seed a --timeout 60 --json -- {bot}"), &[]);
        let report = run.json();
        assert_eq!((run.code, run.err.as_str(), &report["games"]), (0, "", &json!(1000)));
        assert!((0.07..0.14).contains(&number(&report["winRate"])), "{report}");
        assert!((0.005..0.03).contains(&number(&report["random"]["winRate"])), "{report}");
        assert!(number(&report["best"]["winRate"]) > 0.99 && report["best"]["accuracy"] == 100.0);
        assert!(report["best"]["score"] == 100.0 && number(&report["random"]["score"]) < 20.0);
    }
}

#[test]
fn the_starter_bots_play_any_map() {
    for bot in [&format!("{PYTHON} examples/starter_bot.py"), "java examples/StarterBot.java"] {
        let flags = "--games 30 --seed a --timeout 60 --routes 1-2,2-3,3-4,4-5,5-6,6-7,7-8 --trace";
        let run = run(&format!("mark {flags} -- {bot}"), &[]);
        assert!(run.code == 0 && run.err.contains("a blur") && !run.err.contains("No route"), "{}", run.err);
    }
}

#[test]
fn the_rust_example_wins_most_hunts() {
    // As `cargo test` built it. `cargo run` would build the crate again, with other features.
    let example =
        std::path::Path::new(env!("CARGO_BIN_EXE_find-your-dogs")).with_file_name("examples/detective");
    let output = Command::new(example).output().expect("a plain `cargo test` builds the examples");
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(said.split(' ').find_map(|word| word.parse::<u32>().ok()) > Some(6800), "{said}");
}

#[test]
fn the_report_agrees_with_the_same_hunts_played_on_the_library() {
    let mut game = Game::new(Settings::new("a".parse().unwrap()));
    let mut solver = Solver::new(game.settings().rules);
    let mut hunts = Vec::new();
    for _ in 0..200 {
        while let (None, Some(senses)) = (game.turn().reveal, game.turn().status.senses) {
            game.play(format!("call {}", senses.connections.iter().last().unwrap()).parse().unwrap())
                .unwrap();
        }
        hunts.push((game.turn().status, game.review(&mut solver).unwrap().accuracy, game.save()));
        game.play_again();
    }
    let report =
        marking("--games 200 --seed a --json", "if playing: say(f'call {s[\"connections\"][-1]}')").json();
    let total = |each: fn(&(_, u8, String)) -> f64| hunts.iter().map(each).sum::<f64>();
    assert_eq!(
        report["endings"],
        json!({ "won": 0, "caught": 0, "deported": 200, "out-of-time": 0, "quit": 0 })
    );
    assert_eq!(
        report["meanMoves"],
        total(|hunt: &(find_your_dogs::Status, _, _)| hunt.0.moves.into()) / 200.0
    );
    assert_eq!(report["accuracy"], total(|hunt| hunt.1.into()) / 200.0);

    let worst = report["worst"].as_array().unwrap();
    let mut accuracies: Vec<u8> = hunts.iter().map(|hunt| hunt.1).collect();
    accuracies.sort();
    assert_eq!(worst.len(), 5);
    for (hunt, accuracy) in worst.iter().zip(accuracies) {
        assert_eq!(hunt["code"], hunts[number(&hunt["hunt"]) as usize - 1].2);
        assert_eq!(hunt["accuracy"], accuracy);
    }
}

#[test]
fn the_interval_is_wilsons() {
    // The textbook's intervals for 0 of 10 and 10 of 10.
    let report = marking("--games 10 --seed a --json", QUITTER).json();
    for (interval, expected) in
        [(&report["winInterval"], [0.0, 0.2775]), (&report["best"]["winInterval"], [0.7225, 1.0])]
    {
        assert_eq!([0, 1].map(|end| (number(&interval[end]) * 1e4).round() / 1e4), expected);
    }
    // Between the extremes, each end is 1.96 of its own standard errors from the rate.
    let report = starter("--games 100 --seed a --json").json();
    for end in [0, 1].map(|end| number(&report["winInterval"][end])) {
        let errors = (number(&report["winRate"]) - end).abs() / (end * (1.0 - end) / 100.0).sqrt();
        assert!((errors - 1.96).abs() < 1e-3, "{report}");
    }
}

#[test]
fn one_seed_deals_every_bot_the_same_hunts() {
    let deals =
        |run: Run| run.err.lines().filter(|line| line.contains("come ashore")).collect::<Vec<_>>().join("\n");
    let dealt = deals(starter("--games 20 --seed a --trace"));
    assert_eq!(dealt.lines().count(), 20);
    assert_eq!(dealt, deals(marking("--games 20 --seed a --trace", QUITTER)));
    assert_eq!(starter("--games 50 --seed a").out, starter("--games 50 --seed a").out);
    assert_ne!(
        starter("--games 50 --seed a --json").json()["worst"],
        starter("--games 50 --json").json()["worst"]
    );
}

#[test]
fn a_bot_reads_every_turn_and_never_the_seed() {
    let spy = "assert 'hush'[::-1] not in line + str(os.environ) + str(sys.argv)
print(t['event'], 'rules' in t, t['reveal'] is None, file=sys.stderr)
if playing: say('quit' if t['event'] != 'started' else f'fly {s[\"location\"]}')";
    let run = marking("--games 2 --seed hsuh", spy);
    assert_eq!(
        run.err,
        "bot: started True True\nbot: not-connected False True\nbot: quit False False\n".repeat(2)
    );
}

#[test]
fn answers_may_vary_as_typing_does() {
    let names = "['', 'wa', 'NT', 'South Australia', 'qld', '5', 'act', 'Vic', 'TASMANIA']";
    let untidy = format!(
        "if playing: sys.stdout.buffer.write(('\\ufeff\\r\\n  C  ' + {names}[s['connections'][0]] + ' \\r\\n').encode()); sys.stdout.flush()"
    );
    let tidy = "if playing: say(f'call {s[\"connections\"][0]}')";
    let worst = |body| marking("--games 30 --seed a --json", body).json()["worst"].clone();
    assert_eq!(worst(&untidy), worst(tidy));
    assert_eq!(worst(tidy).as_array().unwrap().len(), 5);
}

#[test]
fn the_three_formats_give_the_same_figures() {
    let report = starter("--games 100 --seed a --json").json();
    let rate = number(&report["winRate"]);
    let code = report["worst"][0]["code"].as_str().unwrap();
    let parts =
        ["100 hunts from the seed a", "Random play", "Best play", &format!("{:.1}%", rate * 100.0), code];
    assert_in_order(&starter("--games 100 --seed a").out, &parts);

    let csv = starter("--games 100 --seed a --csv").out;
    let rows: Vec<std::collections::HashMap<String, String>> =
        csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.iter().map(|row| row["player"].as_str()).collect::<Vec<_>>(), ["bot", "random", "best"]);
    for (row, figures) in rows.iter().zip([&report, &report["random"], &report["best"]]) {
        for name in ["games", "wins", "winRate", "meanMoves", "accuracy"] {
            assert_eq!(row[name].parse(), Ok(number(&figures[name])), "{name}");
        }
        assert_eq!(row["deported"], figures["endings"]["deported"].to_string());
    }
    assert!(rows[0]["worst"].starts_with(code));
    assert_eq!(rows[0]["score"].parse(), Ok(number(&report["score"])));
    let commonest = &report["mistakes"][0];
    assert_eq!(rows[0][commonest["mistake"].as_str().unwrap()], commonest["count"].to_string());
}

#[test]
fn text_is_inert_in_a_spreadsheet() {
    let csv = run("mark --csv --seed =1+1,\"x\" -- @bot", &[]).out;
    let row = csv::Reader::from_reader(csv.as_bytes()).records().next().unwrap().unwrap();
    assert_eq!((&row[1], &row[14]), ("'=1+1,\"x\"", "'@bot"));
}

#[test]
fn settings_too_large_to_solve_are_marked_without_the_coach() {
    let report = starter(&format!("--games 5 --json {TOO_LARGE}")).json();
    assert!(report["games"] == 5 && report["accuracy"].is_null() && report["best"].is_null(), "{report}");
    assert!(starter(&format!("--games 5 {TOO_LARGE}")).out.contains("no best play or score"));
}

#[test]
fn best_play_finishes_hopeless_hunts_and_ignores_the_coach_setting() {
    let report = starter("--games 200 --seed a --preset deadline --coach after --json").json();
    let endings = &report["best"]["endings"];
    assert!(endings["quit"] == 0 && (120.0..165.0).contains(&number(&endings["won"])), "{report}");
}
