//! Why a program can't be started. The system's own answer often names the wrong cause.

use catalogue::text;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::{fs::File, path::Path};

/// The system's numbers for a file that is no program here: ENOEXEC, and Windows's ERROR_BAD_EXE_FORMAT.
const NOT_A_PROGRAM: i32 = if cfg!(windows) { 193 } else { 8 };

pub fn why_not(program: &Path, error: &io::Error) -> String {
    let name = program.to_string_lossy();
    let runner = [("py", "python3"), ("js", "node"), ("java", "java")]
        .into_iter()
        .find_map(|(ending, runner)| (program.extension()? == ending).then_some(runner));
    let is_path = name.contains(['/', '\\']);
    let cause = match (error.kind(), first_line(program).filter(|_| is_path)) {
        (ErrorKind::NotFound, Some(line)) if line.ends_with("\r\n") => text!("unstartable.line-ends").into(),
        (ErrorKind::NotFound, Some(line)) => match line.strip_prefix("#!") {
            Some(interpreter) => text!("unstartable.interpreter", interpreter = interpreter.trim()),
            None => text!("unstartable.other-system").into(),
        },
        (ErrorKind::NotFound, None) if !is_path && runner.is_none() => {
            text!("unstartable.not-installed").into()
        }
        (ErrorKind::PermissionDenied, Some(_)) => text!("unstartable.permission").into(),
        _ if error.raw_os_error() == Some(NOT_A_PROGRAM) => text!("unstartable.other-system").into(),
        _ => error.to_string(),
    };
    let fault = text!("fault.not-started", program = name, error = cause);
    match runner {
        _ if name.contains(' ') && !program.exists() => format!("{fault} {}", text!("remedy.words")),
        Some(runner) => format!("{fault} {}", text!("remedy.runner", runner = runner)),
        None => fault,
    }
}

fn first_line(file: &Path) -> Option<String> {
    let mut line = Vec::new();
    BufReader::new(File::open(file).ok()?.take(200)).read_until(b'\n', &mut line).ok()?;
    Some(String::from_utf8_lossy(&line).into())
}
