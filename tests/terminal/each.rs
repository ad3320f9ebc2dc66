//! `mark --each`, on files as students hand them in.

use super::{class::*, *};

#[test]
fn every_language_and_layout_gets_a_named_row_with_the_figures_of_a_single_mark() {
    let python = example("starter_bot.py");
    let java = example("StarterBot.java");
    let javascript = example("starter_bot.js");
    let class = folder(&[
        ("Zoë O'Brien.py", from_windows(&python.replace(", flush=True", "")).as_str()),
        ("random.py", &python),
        ("李 明.java", &from_windows(&java)),
        ("Ann_17_assignsubmission_file/work/helper.py", &python),
        ("Ann_17_assignsubmission_file/work/main.py", "open('notes.txt').close()\nimport helper"),
        ("Ann_17_assignsubmission_file/work/notes.txt", ""),
        ("bo/src/StarterBot.java", &format!("package bots;\n{java}")),
        ("bo/src/Unused.java", "class Unused {}"),
        ("cy.js", &from_windows(&format!("import 'node:readline';\n{javascript}"))),
        ("cy.py", &python),
        (".DS_Store", ""),
        ("__MACOSX/._cy.py", ""),
        ("di/bot.zip", "PK"),
        ("notes.txt", ""),
        ("ed/essay.pdf", "%PDF"),
    ]);
    let run = each(&class, "--json --timeout 60");
    let report = run.json();
    let names = ["Ann", "bo", "cy.js", "cy.py", "di", "ed", "random", "Zoë O'Brien", "李 明"];
    assert_eq!((run.code, column(&report, "bots", "name")), (0, names.into()));
    assert_eq!(column(&report, "skipped", "name"), [".DS_Store", "__MACOSX", "notes.txt"]);
    assert_in_order(&run.err, &["Skipped .DS_Store", "Skipped notes.txt"]);
    assert_fault(&rows_of(&run)["di"], "not-started", &["bot.zip can't be read as a zip"]);
    assert_fault(&rows_of(&run)["ed"], "not-started", &["holds no Python"]);

    let alone =
        super::run(&format!("mark --games 20 --seed a --json -- {PYTHON} examples/starter_bot.py"), &[])
            .json();
    for bot in
        report["bots"].as_array().unwrap().iter().filter(|bot| bot["name"] != "di" && bot["name"] != "ed")
    {
        assert!(bot["fault"].is_null() && bot["played"] == 20, "{bot}");
        if bot["file"].as_str().unwrap().ends_with(".py") {
            assert!(["wins", "score", "mistakes"].iter().all(|figure| bot[figure] == alone[figure]), "{bot}");
        }
    }
    assert_eq!((&report["random"], &report["best"]), (&alone["random"], &alone["best"]));
}

#[test]
fn hunts_left_unplayed_are_lost_and_no_fault_stops_the_rest() {
    let class = folder(&[
        ("crash.py", bot(&format!("assert hunt <= 10, 'too tired'\n{CALLER}")).as_str()),
        ("hang.py", &bot(&format!("hunt > 1 and time.sleep(600)\n{CALLER}"))),
        ("syntax.py", "def choose(:"),
        ("twins/a.py", &bot(CALLER)),
        ("twins/b.py", &bot(CALLER)),
        ("uncompiled.java", "class Bot { int }"),
        ("whole.py", &bot(&format!("open('litter.txt', 'w').close()\n{CALLER}"))),
    ]);
    let feedback = TempDir::new().unwrap();
    let flags = format!(
        "--json --timeout 3 --site https://example.org/dogs/ --feedback {}",
        feedback.path().display()
    );
    let report = each(&class, &flags).json();
    let [crash, hang, syntax, twins, uncompiled, whole] = &report["bots"].as_array().unwrap()[..] else {
        panic!("{report}")
    };
    let ten = marking("--games 10 --seed a --json", CALLER).json();
    assert_eq!((&crash["games"], &crash["played"]), (&20.into(), &10.into()));
    assert_eq!(crash["score"].as_f64(), ten["score"].as_f64().map(|score| score / 2.0));
    for (bot, cause) in [
        (crash, "AssertionError: too tired"),
        (hang, "timed out"),
        (syntax, "SyntaxError"),
        (twins, "a.py, b.py"),
        (uncompiled, "bot.java:1: error"),
    ] {
        assert!(bot["fault"]["message"].as_str().unwrap().contains(cause), "{bot}");
    }
    assert!(whole["fault"].is_null() && syntax["score"] == 0.0 && !class.path().join("litter.txt").exists());

    let letter = fs::read_to_string(feedback.path().join("crash-feedback.txt")).unwrap();
    let link = "https://example.org/dogs/index.html?save=fyd1-";
    assert_in_order(
        &letter,
        &["Feedback for crash", "It finished 10", "Traceback", "\"bot.py\", line", "Ruled-out call", link],
    );
}

#[test]
fn a_second_download_beside_the_first_is_pointed_out() {
    let starter = example("starter_bot.py");
    let report = each(folder(&[("ann/bot.py", &starter), ("ann/bot (2).py", &starter)]), "--json").json();
    assert_eq!(report["bots"][0]["warning"], "bot.py was run, and not bot (2).py.");
}

#[cfg(unix)]
#[test]
fn an_interruption_keeps_those_that_finished_and_leaves_the_rest_unmarked() {
    use nix::{sys::signal, unistd::Pid};
    let letters = folder(&[("zoe-feedback.txt", "Well done")]);
    let slow = bot("open('started', 'w').close(); time.sleep(600)");
    let class = folder(&[("ann.py", bot(CALLER)), ("zoe.py", slow)]);
    let scratch = TempDir::new().unwrap();
    let mut command =
        each_command(&class, &format!("--json --timeout 600 --feedback {}", letters.path().display()));
    let marker = command.env("TMPDIR", scratch.path()).spawn().unwrap();
    // A student's copy is removed once it is marked.
    let is_only_the_slow_one_left = || {
        let copies: Vec<_> = fs::read_dir(&scratch).unwrap().flatten().collect();
        copies.len() == 1 && copies[0].path().join("bot/started").exists()
    };
    while !is_only_the_slow_one_left() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    signal::kill(Pid::from_raw(marker.id().cast_signed()), signal::SIGTERM).unwrap();
    let report: Value = serde_json::from_slice(&marker.wait_with_output().unwrap().stdout).unwrap();
    let [ann, zoe] = [0, 1].map(|row| &report["bots"][row]);
    assert_whole(ann);
    assert!(
        zoe["score"].is_null() && zoe["winRate"].is_null() && zoe["fault"]["cause"] == "interrupted",
        "{zoe}"
    );
    let letter =
        |name: &str| fs::read_to_string(letters.path().join(format!("{name}-feedback.txt"))).unwrap();
    assert!(letter("ann").contains("Your score is") && letter("zoe") == "Well done");
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_script_runs_without_its_permission_or_is_told_the_real_cause() {
    let quitter = "#!/bin/sh\nwhile read -r line; do case $line in *playing*) echo quit;; esac; done\n";
    let class = folder(&[
        ("ann.sh", from_windows(quitter).as_str()),
        ("bo", "#!/no/such/ruby\n"),
        ("cy.exe", "MZ\0\0"),
    ]);
    let report = each(&class, "--json").json();
    assert_eq!(report["bots"][0]["played"], 20, "{report}");
    for (row, cause) in [(1, "asks for /no/such/ruby"), (2, "not a program for this kind of computer")] {
        assert!(report["bots"][row]["fault"]["message"].as_str().unwrap().contains(cause), "{report}");
    }
    let alone = run("mark --", &[class.path().join("bo").to_str().unwrap()]);
    assert!(alone.err.contains("not marked as executable"), "{}", alone.err);
}

#[test]
fn the_spreadsheet_and_the_table_have_a_row_for_each_name_as_text() {
    let class = folder(&[("=1+1.py", example("starter_bot.py").as_str()), ("Lee, Zoë.py", "")]);
    let csv = each(&class, "--csv").out;
    let rows: Vec<_> = csv::Reader::from_reader(csv.as_bytes()).into_records().map(Result::unwrap).collect();
    assert!(csv.starts_with("\u{feff}name,file,games,played,wins,winRate,score,ruled-out-call"));
    assert_eq!(
        rows.iter().map(|row| [&row[0], &row[3]]).collect::<Vec<_>>(),
        [["'=1+1", "20"], ["Lee, Zoë", "0"]]
    );
    assert_in_order(&each(&class, "").out, &["=1+1", "Lee, Zoë", "Best play", "Faults", "Lee, Zoë: Hunt 1"]);
}

#[test]
fn a_folder_with_nothing_to_mark_is_an_error() {
    let empty = each(folder(&[("notes.txt", "")]), "");
    let missing = each("nowhere", "");
    assert!(empty.code == 1 && empty.err.contains("holds no bot"), "{}", empty.err);
    assert!(missing.code == 1 && missing.err.contains("can't read nowhere"), "{}", missing.err);
}
