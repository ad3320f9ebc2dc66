//! Copies a submission into a folder of its own, and makes it ready to run there.

use super::submission::{Language, Submission, ending_of, files_in, name_of, stem_of};
use crate::mark::unstartable::why_not;
use catalogue::text;
use std::path::{Path, PathBuf};
use std::{fs, io, process::Command};

const MOST_BYTES: u64 = 200_000_000;
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// Java reads its sources in the computer's own encoding, unless it is told.
const JAVA: [&str; 2] = ["java", "-Dfile.encoding=UTF-8"];

pub struct Staged {
    /// Where to run it.
    pub folder: PathBuf,
    pub command: Vec<String>,
}

/// Why a bot can't be run, with whatever a compiler said.
pub struct Unready {
    pub why: String,
    pub printed: String,
}

impl From<String> for Unready {
    fn from(why: String) -> Self {
        Self { why, printed: String::new() }
    }
}

impl From<io::Error> for Unready {
    fn from(error: io::Error) -> Self {
        text!("each.uncopied", error = error).into()
    }
}

pub fn stage(submission: &Submission, into: &Path) -> Result<Staged, Unready> {
    let (original, language) = submission.program.clone()?;
    let mut program = PathBuf::new();
    let mut bytes = 0;
    for entry in files_in(&submission.path) {
        let file = entry.map_err(io::Error::from)?.into_path();
        bytes += fs::metadata(&file)?.len();
        if bytes > MOST_BYTES {
            return Err(String::from(text!("each.too-large")).into());
        }
        let copy = match file.strip_prefix(&submission.path) {
            Ok(inside) if submission.path.is_dir() => into.join(inside),
            // Its own name may be one that Java can't read, or may hide a module, as random.py does.
            _ => into.join("bot").with_extension(if language == Language::Executable && !cfg!(windows) {
                "".into()
            } else {
                ending_of(&file)
            }),
        };
        fs::create_dir_all(copy.parent().unwrap_or(into))?;
        fs::write(&copy, tidied(&file, fs::read(&file)?))?;
        if file == original {
            program = copy;
        }
    }
    let folder = program.parent().unwrap_or(into).to_owned();
    let name = format!("./{}", name_of(&program));
    let command = match language {
        Language::Python => vec![PYTHON, &name].into_iter().map(String::from).collect(),
        Language::JavaScript => javascript(&program, name)?,
        Language::Java => java(&program, into, name)?,
        Language::Jar => [JAVA[0], JAVA[1], "-jar", &name].map(String::from).into(),
        Language::Executable => {
            #[cfg(unix)]
            fs::set_permissions(&program, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
            vec![name]
        }
    };
    Ok(Staged { folder, command })
}

/// Java and the system choke on the byte order mark that Windows editors write, and a shell on their line ends.
fn tidied(file: &Path, bytes: Vec<u8>) -> Vec<u8> {
    let source = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    match str::from_utf8(source) {
        Ok(text) if text.starts_with("#!") || ending_of(file) == "java" => text.replace("\r\n", "\n").into(),
        _ => bytes,
    }
}

/// The workshop takes `import` or `require` in a .js file. Node 20 takes `import` only where a package.json says so.
fn javascript(program: &Path, name: String) -> io::Result<Vec<String>> {
    let source = String::from_utf8_lossy(&fs::read(program)?).replace('\u{feff}', "");
    let manifest = program.with_file_name("package.json");
    if !manifest.exists() && source.lines().any(|line| line.starts_with("import ")) {
        fs::write(manifest, r#"{ "type": "module" }"#)?;
    }
    Ok(vec!["node".into(), name])
}

/// Java runs one source file as it is. More have to be compiled first.
fn java(program: &Path, root: &Path, name: String) -> Result<Vec<String>, Unready> {
    let files = files_in(root).flatten().map(|entry| entry.into_path());
    let sources: Vec<_> = files.filter(|file| ending_of(file) == "java").collect();
    if sources.len() == 1 {
        return Ok([JAVA[0], JAVA[1], &name].map(String::from).into());
    }
    let classes = root.join(".classes");
    let compiled =
        Command::new("javac").args(["-encoding", "UTF-8", "-d"]).arg(&classes).args(sources).output();
    let compiled = compiled.map_err(|error| why_not("javac".as_ref(), &error))?;
    if !compiled.status.success() {
        let printed = String::from_utf8_lossy(&compiled.stderr).into();
        return Err(Unready { why: text!("each.uncompiled").into(), printed });
    }
    let source = String::from_utf8_lossy(&fs::read(program)?).into_owned();
    let package = source.lines().find_map(|line| line.trim().strip_prefix("package ")?.split(';').next());
    let class =
        package.map_or(stem_of(program), |package| format!("{}.{}", package.trim(), stem_of(program)));
    Ok([JAVA[0], JAVA[1], "-cp", &classes.to_string_lossy(), &class].map(String::from).into())
}
