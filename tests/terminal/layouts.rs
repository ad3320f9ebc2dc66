//! Submissions as students' tools and course platforms leave them.

use super::{class::*, *};

fn bytes(text: &str) -> Vec<u8> {
    text.into()
}

#[test]
fn environments_stubs_tests_and_drafts_are_passed_over() {
    let (python, java) = (example("starter_bot.py"), example("StarterBot.java"));
    let test =
        "import org.junit.Test;\nclass StarterBotTest { @Test void plays() { StarterBot.main(null); } }";
    let class = folder(&[
        ("env/bot.py", python.as_str()),
        ("env/env/pyvenv.cfg", ""),
        ("env/env/Scripts/main.py", &python),
        ("in place/pyvenv.cfg", ""),
        ("in place/bin/main.py", &python),
        ("in place/player.py", &python),
        ("uv/main.py", "def main():\n    print('Hello from bot!')\nmain()"),
        ("uv/bot.py", &python),
        ("uv/test_bot.py", "import pytest, bot"),
        (
            "idea/src/Main.java",
            "public class Main { public static void main(String[] a) {} } // See StarterBot",
        ),
        ("idea/src/StarterBot.java", &java),
        ("idea/test/StarterBotTest.java", test),
        (
            "maven/main/Main.java",
            "package a;\npublic class Main { public static void main(String[] a) throws Exception { StarterBot.main(a); } }",
        ),
        ("maven/main/StarterBot-1.java", &format!("package a;\n{java}")),
        ("maven/main/Draft.java", "class Draft { int }"),
        ("maven/test/StarterBotTest.java", test),
        ("notepad.py.txt", &python),
        ("shadow/random.py", &python),
        ("kept/starter_bot.py", &python),
        ("kept/mine.py", &python),
        ("package/src/dogs/__init__.py", ""),
        ("package/src/dogs/main.py", "from dogs import brain"),
        ("package/src/dogs/brain.py", &python),
        ("relative/dogs/__main__.py", "from . import brain"),
        ("relative/dogs/brain.py", &python),
    ]);
    let rows = rows_of(&each(&class, "--json --timeout 60"));
    let files = [
        ("env", "bot.py"),
        ("in place", "player.py"),
        ("uv", "bot.py"),
        ("idea", "StarterBot.java"),
        ("maven", "Main.java"),
        ("notepad", "notepad.py.txt"),
        ("shadow", "random.py"),
        ("package", "main.py"),
        ("relative", "__main__.py"),
    ];
    assert_eq!(rows["kept"]["warning"], "mine.py was run, and not starter_bot.py.");
    for (name, file) in files {
        assert_whole(&rows[name]);
        assert_eq!(rows[name]["file"], file);
    }
}

#[test]
fn a_source_in_a_windows_encoding_is_read_as_it_was_typed() {
    let python =
        format!("# Le robot de Zoé, très rusé\nassert 'é' == '\\u00e9'\n{}", example("starter_bot.py"));
    let java = format!("// Le robot de Zoé, très rusé\npackage a;\n{}", example("StarterBot.java"));
    let western = |text: &str| text.chars().map(|letter| letter as u8).collect();
    let wide = |text: &str| from_windows(text).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let class = folder(&[
        ("a.py", western(&python)),
        ("b.py", wide(&python)),
        ("c.py", western(&format!("# coding: latin-1\n{python}"))),
        ("d.java", western(&java)),
        ("e/stub.js", bytes("console.log('Hello')")),
        ("e/player.js", wide(&example("starter_bot.js"))),
    ]);
    rows_of(&each(&class, "--json --timeout 60")).as_object().unwrap().values().for_each(assert_whole);
}

#[test]
fn moodles_zip_gives_each_student_a_row_and_a_letter_under_their_name_and_number() {
    let python = example("starter_bot.py");
    let zip = zipped(&[
        ("Wei Chen_15_assignsubmission_file/bot.py", bytes(&python)),
        ("Wei Chen_15_assignsubmission_onlinetext/onlinetext.html", bytes("Here it is")),
        ("Wei Chen_3_assignsubmission_file/bot.zip", zipped(&[("work\\bot.py", &python)])),
        ("Zoë OBrien_2_assignsubmission_onlinetext/onlinetext.html", bytes("Sorry")),
        ("Émile Roy_4_assignsubmission_file_bot.py", bytes(&python)),
        ("de Wit_5_assignsubmission_file/bot.rar", bytes("Rar!")),
        ("Ida_6_assignsubmission_file/.DS_Store", bytes("")),
    ]);
    let place = folder(&[("all.zip", zip)]);
    let letters = place.path().join("letters");
    let report =
        each(place.path().join("all.zip"), &format!("--json --feedback {}", letters.display())).json();
    let names = ["de Wit", "Émile Roy", "Ida", "Wei Chen", "Wei Chen", "Zoë OBrien"];
    assert_eq!(column(&report, "bots", "name"), names);
    assert_eq!(column(&report, "bots", "id"), ["5", "4", "6", "3", "15", "2"]);
    for (row, has_run) in
        report["bots"].as_array().unwrap().iter().zip([false, true, false, true, true, false])
    {
        assert_eq!((row["played"] == 20, row["winRate"].is_number()), (has_run, has_run), "{row}");
        let label = format!("{} ({})", row["name"].as_str().unwrap(), row["id"].as_str().unwrap());
        let letter = fs::read_to_string(letters.join(format!("{label}-feedback.txt"))).unwrap();
        assert!(letter.starts_with(&format!("Feedback for {label}")), "{letter}");
    }
    assert_fault(&report["bots"][0], "not-started", &["Hand in a zip"]);
}

#[test]
fn canvass_files_are_grouped_by_student_under_their_own_names() {
    let python = example("starter_bot.py");
    let class = folder(&[
        ("leeann_LATE_17_4021_main-1.py", bytes("import helper")),
        ("leeann_LATE_17_4022_helper-2.py", bytes(&python)),
        ("leeann_18_4023_My_bot.zip", zipped(&[("bot.py", &python)])),
        ("roybo_19_4024_essay.pdf", bytes("%PDF")),
        ("roybo_19_text.html", bytes("")),
    ]);
    let report = each(&class, "--json").json();
    assert_eq!(column(&report, "bots", "name"), ["leeann", "leeann", "roybo"]);
    assert_eq!(column(&report, "bots", "id"), ["17", "18", "19"]);
    (0..2).for_each(|row| assert_whole(&report["bots"][row]));
}

#[test]
fn a_zip_writes_nothing_outside_and_nothing_past_its_limits() {
    let python = example("starter_bot.py");
    let mut huge = zipped(&[("bot.py", &python)]);
    let listed_size = huge.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap() + 24;
    huge[listed_size..][..4].copy_from_slice(&300_000_000_u32.to_le_bytes());
    let escaping = zipped(&[("../../../escaped.py", &python)]);
    let wrapped =
        zipped(&[("bots/ann.py", bytes(&python)), ("bots/bo.zip", escaping.clone()), ("bots/cy.zip", huge)]);
    let place = folder(&[("class.zip", wrapped), ("escaping.zip", escaping), ("tmp/.keep", Vec::new())]);
    let marked = |zip| {
        let mut command = each_command(place.path().join(zip), "--json");
        Run::from(command.env("TMPDIR", place.path().join("tmp")).output().unwrap())
    };
    let rows = rows_of(&marked("class.zip"));
    assert_whole(&rows["ann"]);
    assert_fault(&rows["bo"], "not-started", &["outside itself", "escaped.py"]);
    assert_fault(&rows["cy"], "not-started", &["over 200 MB"]);
    assert_in_order(&marked("escaping.zip").err, &["escaping.zip", "outside itself"]);
    assert_eq!(walkdir::WalkDir::new(&place).into_iter().count(), 5);
}
