//! The command that runs a submission, once any compiling is done.

use super::files::{name_of, stem_of};
use super::interpreter::Kind;
use super::program::{Language, Program};
use super::{java, launcher::Launcher, submission::Submission};
use crate::mark::{Options, TICK, signals, unstartable::why_not};
use catalogue::text;
use std::io::{self, Read, Seek};
use std::{ffi::OsString, fs, fs::File, path::Path, thread, time::Duration};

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

/// To be run in the folder of the submission's main file.
pub fn command_for(
    submission: &Submission,
    launcher: &Launcher,
    options: &Options,
) -> Result<Vec<OsString>, Unready> {
    let main = submission.main();
    let file = OsString::from(format!("./{}", name_of(&main.path)));
    let program = |kind| launcher.interpreter(kind).map(|found| OsString::from(&found.program));
    // Node and Java collect their garbage late, unless they are told how little room there is.
    let heap = options.limits.memory * 3 / 4;
    let java_flags = java_flags(submission, heap);
    let java =
        || program(Kind::Java).map(|java| [java].into_iter().chain(java_flags.iter().map(OsString::from)));
    Ok(match main.language {
        Language::Python => {
            [program(Kind::Python)?].into_iter().chain(python_arguments(main, file)?).collect()
        }
        Language::JavaScript => {
            declare_module(&main.path)?;
            vec![program(Kind::Node)?, format!("--max-old-space-size={heap}").into(), file]
        }
        Language::Java => java()?.chain(compile(submission, &java_flags, launcher, options)?).collect(),
        Language::Jar => java()?.chain(["-jar".into(), file]).collect(),
        Language::Executable => {
            #[cfg(unix)]
            fs::set_permissions(&main.path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
            vec![file]
        }
    })
}

fn python_arguments(main: &Program, file: OsString) -> io::Result<Vec<OsString>> {
    let (stem, package) = (stem_of(&main.path), main.path.parent().map(name_of).unwrap_or_default());
    let is_in_package = (main.uses.contains(&package) && main.path.with_file_name("__init__.py").exists())
        || String::from_utf8_lossy(&fs::read(&main.path)?).lines().any(|line| line.starts_with("from ."));
    if is_in_package {
        let run = "import runpy, sys; sys.path.insert(0, '..'); runpy.run_module(sys.argv.pop(), run_name='__main__')";
        Ok(["-c", run, &format!("{package}.{stem}")].map(OsString::from).into())
    } else if main.uses.contains(&stem) {
        // As random.py, it would import itself in place of the library.
        fs::rename(&main.path, main.path.with_file_name(format!("{stem}_bot.py")))?;
        Ok(vec![format!("./{stem}_bot.py").into()])
    } else {
        Ok(vec![file])
    }
}

/// The workshop takes `import` or `require` in a .js file. Node 18 takes `import` only where a package.json says so.
fn declare_module(program: &Path) -> io::Result<()> {
    let manifest = program.with_file_name("package.json");
    let has_imports = fs::read_to_string(program)?.lines().any(|line| line.starts_with("import "));
    if has_imports && !manifest.exists() { fs::write(manifest, r#"{ "type": "module" }"#) } else { Ok(()) }
}

fn java_flags(submission: &Submission, heap: u64) -> [String; 6] {
    [
        // It would read and write in the computer's own encoding.
        "-Dfile.encoding=UTF-8".into(),
        // It would write to /tmp, and start threads for each of the computer's cores.
        format!("-Djava.io.tmpdir={}", submission.temp_folder().display()),
        "-XX:-UsePerfData".into(),
        "-XX:+UseSerialGC".into(),
        "-XX:ActiveProcessorCount=2".into(),
        format!("-Xmx{heap}m"),
    ]
}

/// Returns Java's arguments. It runs a lone source as it is, unless that is in a package.
fn compile(
    submission: &Submission,
    flags: &[String],
    launcher: &Launcher,
    options: &Options,
) -> Result<Vec<OsString>, Unready> {
    let sources = java::sources_for(submission.main(), &submission.programs)?;
    if let [only] = &sources[..]
        && !only.class.contains('.')
    {
        return Ok(vec![format!("./{}", name_of(&only.path)).into()]);
    }
    let javac = launcher.interpreter(Kind::Java)?.program.with_file_name("javac");
    let classes = submission.temp_folder().join("classes");
    let mut words = vec![OsString::from(&javac)];
    words.extend(flags.iter().map(|flag| format!("-J{flag}").into()));
    words.extend(["-proc:none", "-encoding", "UTF-8", "-d"].map(OsString::from));
    words.extend([&classes].into_iter().chain(sources.iter().map(|source| &source.path)).map(OsString::from));

    let said = tempfile::tempfile()?;
    let mut command = launcher.command(&[], &words, submission.scratch.path(), &submission.folder())?;
    let started = command.stdout(said.try_clone()?).stderr(said.try_clone()?).spawn();
    let mut compiler = started.map_err(|error| why_not(&javac, &error))?;
    let mut waited = Duration::ZERO;
    while compiler.try_wait()?.is_none()
        && signals::caught().is_none()
        && waited < options.limits.time(options.games)
    {
        thread::sleep(TICK);
        waited += TICK;
    }
    _ = compiler.kill();
    if !compiler.wait()?.success() {
        return Err(Unready { why: text!("each.uncompiled").into(), printed: text_of(said)? });
    }
    Ok(vec!["-cp".into(), classes.into(), sources[0].class.clone().into()])
}

pub fn text_of(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
