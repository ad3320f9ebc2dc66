//! `mark`, with bots that break the protocol.

use super::*;
use find_your_dogs::Game;

/// Plays two hunts and one move, and then does as `fault` says.
fn after_two_hunts(fault: &str) -> String {
    let fault = fault.replace('\n', "\n    ");
    format!(
        "if not playing: continue
if hunt < 3 or t['event'] == 'started': say(f'call {{s[\"connections\"][0]}}')
else:
    {fault}"
    )
}

#[track_caller]
fn assert_fault(flags: &str, fault: &str, turn: u32, cause: &str, words: &str) -> Run {
    let run = marking(&format!("--games 10 --seed a --json {flags}"), &after_two_hunts(fault));
    let report = run.json();
    assert_in_order(&run.err, &[&format!("error: Hunt 3, turn {turn}: "), words]);
    assert_eq!((run.code, &report["fault"]["cause"]), (1, &Value::from(cause)), "{report}");
    assert!(report["games"] == 2 && report["gamesAsked"] == 10 && report["best"]["games"] == 2, "{report}");
    assert_eq!(Game::load(report["fault"]["code"].as_str().unwrap()).unwrap().turn().status.moves, 1);
    run
}

#[test]
fn hanging() {
    assert_fault("--timeout 2", "time.sleep(600)", 2, "hung", "no answer in 2 s");
}

#[test]
fn dribbling_without_ending_the_line() {
    let dribble = "while True: print(end=' ', flush=True); time.sleep(0.1)";
    assert_fault("--timeout 2", dribble, 2, "hung", "end and flush each answer");
}

#[test]
fn crashing() {
    let run = assert_fault("", "1 / 0", 2, "exited", "exited (exit");
    assert_in_order(&run.err, &["bot: ZeroDivisionError", "error: "]);
    assert_fault("", "os.close(1); time.sleep(600)", 2, "exited", "closed its output");
}

#[test]
fn playing_only_one_hunt() {
    let run = marking("--games 3", "say('quit'); sys.exit()");
    assert_in_order(&run.err, &["Hunt 2, turn 1", "One process must play all the hunts."]);
    assert_in_order(&run.out, &["1 of 3 hunts", "Win rate", "Hunt 2, turn 1"]);
}

#[test]
fn answering_junk() {
    assert_fault("", "say('thinking...')", 2, "junk", "not \"thinking...\"");
    assert_fault("", "say('fly 9')", 2, "junk", "Expected a state");
    assert_fault("", "say('reset')", 2, "junk", "not \"reset\"");
    assert_fault("", "os.write(1, b'\\x1b[2J\\xff\\0\\n')", 2, "junk", "not a move");
}

#[test]
fn flooding() {
    assert_fault("", "while True: os.write(1, b'x' * 4096)", 2, "flooded", "over 1000 bytes");
    assert_fault("", "while True: os.write(1, b'\\n' * 4096)", 2, "flooded", "over 100 blank");
    assert_fault("", "while True: os.write(1, b'fly 3\\n' * 500)", 2, "out-of-turn", "more lines than");
}

#[test]
fn flooding_standard_error_shows_only_its_ends() {
    let flood = "for n in range(50000): print(n, '\\x1b[2J', file=sys.stderr)\nsys.exit('last words')";
    let run = assert_fault("--timeout 60", flood, 2, "exited", "exited");
    assert_in_order(&run.err, &["bot: 0 ", "bot: 99 ", "[49881 left out", "bot: 49999", "bot: last words"]);
    assert_eq!(run.err.lines().count(), 122);
}

#[test]
fn answering_an_ending() {
    let run = marking("--games 1 --json", "say('quit')");
    assert_eq!(run.json()["fault"]["cause"], "out-of-turn");
}

#[test]
fn a_fault_causes_no_crash_of_its_own() {
    let run = marking("--games 5", "say('quit' if playing else 'game over')");
    assert!(run.err.starts_with("error: Hunt 2, turn 1") && run.err.lines().count() == 1, "{}", run.err);
}

#[test]
fn never_making_a_legal_move() {
    assert_fault("", "say(f'fly {s[\"location\"]}')", 201, "stalled", "never ends the hunt");
}

#[test]
fn flying_for_ever_loses_the_hunt_with_a_warning() {
    let shuttle = "if playing: say('quit' if hunt > 1 else f'fly {2 - s[\"moves\"] % 2}')";
    let run = marking(&format!("{HUNT} --games 2 --json"), shuttle);
    assert!(run.err.starts_with("warning: Hunt 1, turn 500: the bot never ended the hunt"), "{}", run.err);
    assert!(run.code == 0 && run.json()["games"] == 2 && run.json()["endings"]["out-of-time"] == 1);
}

#[test]
fn not_starting() {
    for (program, remedy) in
        [("no-such-bot", ""), ("python3 bot.py", "separate words"), ("bot.py", "Put python3")]
    {
        let run = run("mark --json --", &[program]);
        assert_in_order(&run.err, &["Hunt 1, turn 1", program, "can't be started", remedy]);
        assert!(run.code == 1 && run.json()["games"] == 0 && run.json()["meanMoves"].is_null());
    }
}

#[test]
fn lingering_after_the_last_hunt_is_no_fault() {
    let run = marking(
        "--games 1 --timeout 2",
        "say('quit' if playing else 'Goodbye!'); playing or time.sleep(600)",
    );
    assert_eq!((run.code, run.err.as_str()), (0, ""));
}

#[cfg(target_os = "linux")]
mod processes {
    use super::*;
    use nix::{sys::signal, unistd::Pid};
    use std::io::{BufRead, BufReader};

    /// Starts a child and a runaway in a session of its own, and names all three processes.
    const FAMILY: &str =
        "family = [subprocess.Popen(['sleep', '60'], start_new_session=own) for own in (False, True)]
print(os.getpid(), *[child.pid for child in family], file=sys.stderr, flush=True)";

    #[track_caller]
    fn assert_all_gone(named: &str) {
        let ids: Vec<&str> = named.lines().next().unwrap().split_whitespace().skip(1).collect();
        assert_eq!(ids.len(), 3, "{named}");
        assert!(ids.iter().all(|id| !std::fs::exists(format!("/proc/{id}")).unwrap()), "{named}");
    }

    #[test]
    fn none_outlives_a_fault() {
        for (fault, cause) in [("time.sleep(600)", "hung"), ("os._exit(3)", "exited"), ("say('?')", "junk")] {
            assert_all_gone(
                &assert_fault("--timeout 2", &format!("{FAMILY}\n{fault}"), 2, cause, "the bot").err,
            );
        }
    }

    #[test]
    fn none_outlives_a_good_run() {
        let run =
            marking("--games 1 --timeout 2", &format!("if not playing: continue\n{FAMILY}\nsay('quit')"));
        assert_eq!(run.code, 0);
        assert_all_gone(&run.err);
    }

    #[test]
    fn a_shells_own_children_are_spared() {
        let line = r#"exec "$0" mark --games 3 -- python3 examples/starter_bot.py > >(sleep 1; cat)"#;
        let shell = Command::new("bash").args(["-c", line, env!("CARGO_BIN_EXE_find-your-dogs")]).output();
        assert!(Run::from(shell.unwrap()).out.contains("Win rate"));
    }

    #[test]
    fn an_interruption_keeps_the_results() {
        for signal in [signal::SIGINT, signal::SIGTERM] {
            let bot = bot(&after_two_hunts(&format!("{FAMILY}\ntime.sleep(600)")));
            let mut marker = program("mark --json --timeout 600 -- python3 -c", &[&bot]).spawn().unwrap();
            let mut named = String::new();
            BufReader::new(marker.stderr.as_mut().unwrap()).read_line(&mut named).unwrap();
            signal::kill(Pid::from_raw(marker.id().cast_signed()), signal).unwrap();
            let output = marker.wait_with_output().unwrap();
            assert_eq!(std::os::unix::process::ExitStatusExt::signal(&output.status), Some(signal as i32));
            let report: Value = serde_json::from_slice(&output.stdout).unwrap();
            assert!(report["games"] == 2 && report["fault"]["cause"] == "interrupted", "{report}");
            assert_all_gone(&named);
        }
    }
}
