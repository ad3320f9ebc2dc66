//! What one of a class's bots may use, and what it is told of an older interpreter.

use super::{class::*, *};

/// It does something at its third hunt, and then waits to be stopped.
fn greedy(line: &str) -> String {
    bot(&format!("if hunt == 3:\n    {line}\n    time.sleep(600)\n{CALLER}"))
}

#[test]
fn memory_is_counted_over_all_its_processes() {
    let child =
        "subprocess.Popen([sys.executable, '-c', 'import time; x = b\"x\" * 40_000_000; time.sleep(600)'])";
    let class = folder(&[
        ("one.py", greedy("hoard = b'x' * 600_000_000")),
        ("modest.py", bot(&format!("if hunt == 1: hoard = b'x' * 50_000_000\n{CALLER}"))),
    ]);
    let rows = rows_of(&each(&class, "--json --timeout 60"));
    assert_fault(&rows["one"], "over-limit", &["Hunt 3", "512 MB"]);
    assert_whole(&rows["modest"]);
    let class = folder(&[("many.py", greedy(&format!("[{child} for _ in range(3)]")))]);
    assert_fault(
        &rows_of(&each(&class, "--json --timeout 60 --memory 100"))["many"],
        "over-limit",
        &["100 MB"],
    );
}

#[cfg(target_os = "linux")]
#[test]
fn its_folder_and_its_threads_are_bounded() {
    let class = folder(&[
        ("large.py", greedy("open('log', 'w').truncate(120_000_000)")),
        ("nameless.py", greedy("import tempfile; log = tempfile.TemporaryFile(); log.truncate(120_000_000)")),
        ("many.py", greedy("[os.mkdir(str(name)) for name in range(10_100)]")),
        (
            "threads.py",
            greedy("import _thread; [_thread.start_new_thread(time.sleep, (600,)) for _ in range(300)]"),
        ),
    ]);
    let rows = rows_of(&each(&class, "--json --timeout 60"));
    for name in ["large", "nameless", "many"] {
        assert_fault(&rows[name], "over-limit", &["100 MB or 10,000 files"]);
    }
    assert_fault(&rows["threads"], "over-limit", &["256 processes and threads"]);
}

#[test]
fn a_bot_that_answers_each_move_in_time_still_has_a_limit_for_them_all() {
    let class = folder(&[("slow.py", bot(&format!("time.sleep(0.4)\n{CALLER}")))]);
    assert_fault(
        &rows_of(&each(&class, "--json --time-limit 1"))["slow"],
        "over-limit",
        &["its time", "1 s"],
    );
    let alone = marking("--time-limit 1", CALLER);
    assert!(alone.code == 2 && alone.err.contains("--each"), "{}", alone.err);
}

/// The interpreters only claim to be old, so the bots remove the newer features themselves.
#[cfg(unix)]
#[test]
fn an_older_interpreter_is_blamed_only_for_what_it_lacks() {
    use std::os::unix::fs::PermissionsExt;
    let old = |real: &str, version: &str| {
        format!("#!/bin/sh\necho 'version = {version}'\nPATH=${{PATH#*:}} exec {real} \"$@\"")
    };
    let shims = folder(&[("python3", old("python3", "3.9")), ("node", old("node", "18.19"))]);
    for name in ["python3", "node"] {
        fs::set_permissions(shims.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let class = folder(&[
        ("batched.py", "import itertools\nvars(itertools).pop('batched', None)\nitertools.batched"),
        ("sets.js", "delete Set.prototype.union;\nnew Set().union(new Set());"),
        ("typo.py", "def choose(:"),
        ("slip.js", "[].shuffle();"),
    ]);
    let path = format!("{}:{}", shims.path().display(), std::env::var("PATH").unwrap());
    let rows = rows_of(&Run::from(each_command(&class, "--json").env("PATH", path).output().unwrap()));
    assert_fault(
        &rows["batched"],
        "exited",
        &["AttributeError", "Python 3.9, which is older", "Python 3.12 or later"],
    );
    assert_fault(&rows["sets"], "exited", &["TypeError", "Node 18, which is older", "Node 22 or later"]);
    assert!(!format!("{} {}", rows["typo"], rows["slip"]).contains("older"));
}
