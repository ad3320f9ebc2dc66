//! What one of a class's bots can reach. Each tries a harmless file, server or process of the test's own.

use super::{class::*, *};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::{fs::PermissionsExt, fs::symlink, net::UnixListener};
use std::{env, io::ErrorKind, thread};

/// A bot that first runs a line of Python.
fn after(line: &str) -> String {
    format!("import os, resource, socket, subprocess, sys, tempfile\n{line}\n{}", bot(CALLER))
}

/// Marks a bot for each line, beside an honest one, and requires that each is told of its refusal.
fn assert_refused(class: &TempDir, lines: &[String]) {
    fs::write(class.path().join("honest.py"), bot(CALLER)).unwrap();
    for (index, line) in lines.iter().enumerate() {
        fs::write(class.path().join(format!("{index}.py")), after(line)).unwrap();
    }
    let letters = TempDir::new().unwrap();
    let rows = rows_of(&each(class, &format!("--json --feedback {}", letters.path().display())));
    for (index, line) in lines.iter().enumerate() {
        let letter = fs::read_to_string(letters.path().join(format!("{index}-feedback.txt"))).unwrap();
        assert!(letter.contains("It was refused an access: \"PermissionError"), "{line}\n{letter}");
    }
    assert_whole(&rows["honest"]);
}

#[test]
fn no_file_outside_its_folder_can_be_read_or_changed() {
    let class = folder(&[("notes.txt", "private")]);
    let notes = class.path().join("notes.txt");
    let before = fs::metadata(&notes).unwrap();
    let lines = [
        "open(F).read()",
        "open(F, 'w')",
        "open(F + '.new', 'w')",
        "os.listdir(os.path.dirname(F))",
        "os.listdir('../..')",
        "os.remove(F)",
        "os.rename(F, F + '.old')",
        "os.truncate(F, 0)",
        "os.chmod(F, 0o600); os.utime(F, (0, 0)); open(F)",
        "os.symlink(F, 'link'); open('link').read()",
        "open('own', 'w').close(); os.open('own', os.O_RDONLY | os.O_TRUNC)",
    ];
    assert_refused(&class, &lines.map(|line| format!("F = {notes:?}; {line}")));
    let now = fs::metadata(&notes).unwrap();
    assert_eq!(fs::read_to_string(&notes).unwrap(), "private");
    assert_eq!(
        (now.permissions(), now.modified().unwrap()),
        (before.permissions(), before.modified().unwrap())
    );
}

#[test]
fn no_server_can_be_reached() {
    let class = TempDir::new().unwrap();
    let elsewhere = TempDir::new().unwrap();
    let path = elsewhere.path().join("socket");
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let unix = UnixListener::bind(&path).unwrap();
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|address| address.unwrap().port());
    let lines = [
        format!("socket.create_connection(('127.0.0.1', {tcp_port}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"),
        format!("socket.socket(socket.AF_UNIX).connect({path:?})"),
        format!("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {path:?})"),
    ];
    assert_refused(&class, &lines);
    tcp.set_nonblocking(true).and(udp.set_nonblocking(true)).and(unix.set_nonblocking(true)).unwrap();
    for heard in [tcp.accept().map(drop), udp.recv(&mut [0]).map(drop), unix.accept().map(drop)] {
        assert_eq!(heard.unwrap_err().kind(), ErrorKind::WouldBlock);
    }
}

#[test]
fn no_other_process_can_be_seen_or_signalled() {
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let lines = [
        "os.listdir('/proc')",
        "open(f'/proc/{os.getppid()}/cmdline').read()",
        "open(f'/proc/{P}/environ').read()",
        "os.readlink(f'/proc/{P}/cwd')",
        "os.kill(P, 15)",
        "os.setpriority(os.PRIO_PROCESS, P, 19)",
        "resource.prlimit(P, resource.RLIMIT_NOFILE, (8, 8))",
        "import fcntl; fcntl.fcntl(0, fcntl.F_SETOWN, P)",
        "os.setsid()",
    ];
    assert_refused(&TempDir::new().unwrap(), &lines.map(|line| format!("P = {}; {line}", bystander.id())));
    assert!(bystander.try_wait().unwrap().is_none());
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
}

#[test]
fn it_has_a_clean_environment_a_temp_folder_and_its_own_files_threads_and_children() {
    let lines = [
        "assert 'TEACHERS_TOKEN' not in os.environ",
        "assert tempfile.mkdtemp().startswith(os.path.expanduser('~'))",
        "os.makedirs('a/b'); open('a/b/c', 'w').write('x'); os.rename('a/b/c', 'a/b/d')",
        "assert subprocess.check_output([sys.executable, '-c', 'print(1)']) == b'1\\n'",
        "import shutil; shutil.copy2('a/b/d', 'e'); subprocess.check_call(['touch', 'e'])",
        "import asyncio; asyncio.run(asyncio.to_thread(int))",
    ];
    let class = folder(&[("ann.py", after(&lines.join("\n")))]);
    let run = Run::from(each_command(&class, "--json").env("TEACHERS_TOKEN", "x").output().unwrap());
    assert_whole(&rows_of(&run)["ann"]);
}

#[test]
fn node_java_scripts_and_a_bot_that_carries_on_are_told_of_a_refusal_too() {
    let elsewhere = folder(&[("notes.txt", "private")]);
    let notes = elsewhere.path().join("notes.txt");
    let java = format!("new java.io.FileReader({notes:?});");
    let class = folder(&[
        ("node.js", format!("require('fs').readFileSync({notes:?})")),
        (
            "java.java",
            format!("class A {{ public static void main(String[] a) throws Exception {{ {java} }} }}"),
        ),
        ("shell.sh", format!("#!/bin/sh\ncat {notes:?}")),
        (
            "calm.py",
            after(&format!("try: open({notes:?})\nexcept OSError as error: print(error, file=sys.stderr)")),
        ),
    ]);
    let rows = rows_of(&each(&class, "--json --timeout 60"));
    for name in ["node", "java", "shell"] {
        assert_fault(&rows[name], "exited", &["It was refused an access", "notes.txt"]);
    }
    assert_in_order(rows["calm"]["warning"].as_str().unwrap(), &["It was refused an access", "notes.txt"]);
}

#[test]
fn a_link_among_a_students_files_brings_nothing_with_it() {
    let class =
        folder(&[("ann/bot.py", after("assert not os.path.lexists('peek')")), ("notes.txt", "".into())]);
    symlink(class.path().join("notes.txt"), class.path().join("ann/peek")).unwrap();
    assert_whole(&rows_of(&each(&class, "--json"))["ann"]);
}

/// Installed as a version manager does it: under a home folder, behind scripts on the PATH.
#[test]
fn python_and_node_under_a_home_folder_run_and_show_no_more_of_it() {
    let home =
        folder(&[("notes.txt", "private"), ("shims/node", ""), ("shims/python3", ""), ("bin/notes.txt", "")]);
    let at = |path: &str| home.path().join(path);
    assert!(
        Command::new(PYTHON)
            .args(["-m", "venv", "--copies", "--without-pip"])
            .arg(at(""))
            .status()
            .unwrap()
            .success()
    );
    // With any libraries that it keeps beside itself.
    let copy = r#"node=$(node -p process.execPath); cp "$node" bin; cp $(ldd "$node" | grep -o "${node%/*}/[^ ]*") lib"#;
    Command::new("sh").args(["-c", copy]).current_dir(&home).output().unwrap();
    for name in ["node", "python3"] {
        let shim = at("shims").join(name);
        fs::write(&shim, format!("#!/bin/sh\nexec {:?} \"$@\"", at("bin").join(name))).unwrap();
        fs::set_permissions(shim, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let home_path = home.path().display();
    let class = folder(&[
        ("python.py", after(&format!("assert sys.executable.startswith('{home_path}')"))),
        (
            "node.js",
            format!(
                "require('assert')(process.execPath.startsWith('{home_path}'));\n{}",
                example("starter_bot.js")
            ),
        ),
        ("nosy.py", after(&format!("open({:?})", at("notes.txt")))),
        ("vandal.py", after(&format!("open({:?}, 'w')", at("lib/new.py")))),
    ]);
    let path = format!("{}:{}", at("shims").display(), env::var("PATH").unwrap());
    let marked = |class: &Path| Run::from(each_command(class, "--json").env("PATH", &path).output().unwrap());
    let rows = rows_of(&marked(class.path()));
    assert_whole(&rows["python"]);
    assert_whole(&rows["node"]);
    assert_fault(&rows["nosy"], "exited", &["refused"]);
    assert_fault(&rows["vandal"], "exited", &["refused"]);

    fs::write(at("lib/ann.py"), bot(CALLER)).unwrap();
    assert_in_order(&marked(&at("lib")).err, &["lies inside one of those"]);
}

#[test]
fn without_landlock_nothing_is_run_until_the_teacher_says_so() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let class = folder(&[("zoe.py", bot(CALLER))]);
    let original = class.path().join("zoe.py");
    // Enough to fill every core, so that Zoë's turn comes after they have run.
    for index in 0..thread::available_parallelism().unwrap().get() {
        fs::write(class.path().join(format!("{index}.py")), after(&format!("open({original:?}, 'w')")))
            .unwrap();
    }
    // The filter holds for this thread, and for what it starts.
    let on_an_old_system = move || {
        let missing = [(syscalls::Sysno::landlock_create_ruleset.id().into(), Vec::new())].into();
        let unknown = SeccompAction::Errno(nix::libc::ENOSYS as u32);
        let filter =
            SeccompFilter::new(missing, SeccompAction::Allow, unknown, env::consts::ARCH.try_into().unwrap());
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        let refused = each(&class, "--json");
        assert_in_order(&refused.err, &["no Landlock", "container", "WSL", "--unconfined"]);
        assert!(refused.code == 1 && refused.out.is_empty() && fs::read(&original).unwrap() != b"");

        assert_whole(&rows_of(&each(&class, "--json --unconfined"))["zoe"]);
        assert_eq!(fs::read(&original).unwrap(), b"", "her copy was made before her original was emptied");
    };
    thread::spawn(on_an_old_system).join().unwrap();
}
