//! Keeps a bot to its scratch folder, away from the network and from other processes.
//!
//! The hidden command `confine` restricts itself, and then becomes the bot. Whatever the bot starts is restricted too.

#[cfg(target_os = "linux")]
mod files;
#[cfg(target_os = "linux")]
mod system_calls;

use anyhow::{Result, anyhow, ensure};
use catalogue::text;
use std::path::{Path, PathBuf};
use std::{env, ffi::OsString, process::ExitCode, process::Stdio};

/// What `confine` prints before the reason that a program can't be started.
pub const NOT_STARTED: &str = "not started: ";
const PROGRAMS: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];
/// Not the whole of /usr, since a container's working folder is often /usr/src.
const SYSTEM: [&str; 13] = [
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/share",
    "/usr/local/lib",
    "/nix/store",
    "/home/linuxbrew/.linuxbrew",
    "/proc/self",
    "/sys/devices/system/cpu",
    "/dev/random",
    "/dev/urandom",
];

#[derive(clap::Args)]
pub struct Confinement {
    /// The one folder that it may write in.
    #[arg(long)]
    pub scratch: PathBuf,
    /// What it may read, beside that and the system.
    #[arg(long)]
    pub readable: Vec<PathBuf>,
}

impl Confinement {
    /// Fails on a system that can't confine a program.
    pub fn check() -> Result<()> {
        let words = Self { scratch: env::temp_dir(), readable: Vec::new() }.around(&[])?;
        let tried = std::process::Command::new(&words[0]).args(&words[1..]).stdin(Stdio::null()).output()?;
        let cause = String::from_utf8_lossy(&tried.stderr);
        let cause = cause.trim().trim_start_matches("error: ");
        ensure!(tried.status.success(), text!("confine.unavailable", cause = cause));
        Ok(())
    }

    /// The command that runs another one, confined.
    pub fn around(&self, command: &[OsString]) -> std::io::Result<Vec<OsString>> {
        let mut words = vec![env::current_exe()?.into(), "confine".into()];
        words.extend(["--scratch".into(), self.scratch.clone().into()]);
        words.extend(self.readable.iter().flat_map(|path| ["--readable".into(), path.into()]));
        Ok([&words[..], &["--".into()], command].concat())
    }

    /// All that a confined program is told. `programs` are found before the system's own.
    pub fn environment(&self, programs: &[&Path]) -> Vec<(&'static str, OsString)> {
        let folders = programs.iter().filter_map(|program| program.parent()).chain(PROGRAMS.map(Path::new));
        vec![
            ("PATH", env::join_paths(folders).unwrap_or_default()),
            ("HOME", self.scratch.clone().into()),
            ("LANG", "C.UTF-8".into()),
            // Node won't start if its own copy of this is unreadable.
            ("OPENSSL_CONF", "/dev/null".into()),
        ]
    }

    pub fn can_read(&self, path: &Path) -> bool {
        let Ok(path) = path.canonicalize() else { return false };
        self.readable_paths().any(|folder| folder.canonicalize().is_ok_and(|folder| path.starts_with(folder)))
    }

    fn readable_paths(&self) -> impl Iterator<Item = PathBuf> {
        PROGRAMS.into_iter().chain(SYSTEM).map(PathBuf::from).chain(self.readable.clone())
    }

    /// Becomes the command. With none, it only tries the restrictions.
    #[cfg(target_os = "linux")]
    pub fn enter(&self, command: &[OsString]) -> Result<ExitCode> {
        use nix::sys::resource::{Resource, setrlimit};
        use std::{ffi::CString, os::unix::ffi::OsStrExt};

        // Full pipes and core dumps take up room that no limit would count.
        setrlimit(Resource::RLIMIT_NOFILE, 256, 256)?;
        setrlimit(Resource::RLIMIT_CORE, 0, 0)?;
        files::restrict(&self.scratch, self.readable_paths())
            .map_err(|_| anyhow!(text!("confine.no-landlock")))?;
        system_calls::restrict()?;
        let Some(program) = command.first() else { return Ok(ExitCode::SUCCESS) };
        let words =
            command.iter().map(|word| CString::new(word.as_bytes())).collect::<Result<Vec<_>, _>>()?;
        // The standard library's `exec` would hand a program for another system to the shell.
        let Err(error) = nix::unistd::execv(&words[0], &words);
        common::console::warn(format!(
            "{NOT_STARTED}{}",
            super::unstartable::why_not(program.as_ref(), &error.into())
        ));
        Ok(ExitCode::FAILURE)
    }

    #[cfg(not(target_os = "linux"))]
    pub fn enter(&self, _command: &[OsString]) -> Result<ExitCode> {
        Err(anyhow!(text!("confine.not-linux")))
    }
}
