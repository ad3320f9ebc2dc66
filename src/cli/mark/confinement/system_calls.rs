//! The system calls that a confined program may make, enforced by seccomp. Any other fails as "not permitted".
//!
//! Landlock guards only what is in files. So these are left out: sockets, shared memory, keys, leaving the process
//! group, and whatever acts on another process or on the system.

use anyhow::Result;
use nix::libc;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition};
use seccompiler::{SeccompFilter, SeccompRule};
use std::{collections::BTreeMap, env::consts::ARCH, process};
use syscalls::Sysno;

/// A line for each of: reading and writing, descriptors, looking at files, changing them, waiting for input, memory,
/// processes, threads, signals, time, and facts. Each kind of processor has only some of the names.
const ALLOWED: &str = "
    read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek sendfile splice copy_file_range
    close close_range dup dup2 dup3 pipe pipe2 socketpair recvfrom recvmsg shutdown getsockname getpeername getsockopt
    setsockopt
    stat lstat fstat fstatat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat getdents
    getdents64 getcwd chdir fchdir fadvise64 getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr
    creat mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat symlink symlinkat ftruncate fsync
    fdatasync flock umask
    poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2 eventfd eventfd2
    brk mmap munmap mremap mprotect madvise mincore msync mseal membarrier pkey_alloc pkey_free pkey_mprotect
    map_shadow_stack
    clone clone3 fork vfork execve wait4 waitid exit exit_group prctl arch_prctl
    futex futex_waitv rseq set_robust_list set_tid_address sched_yield sched_getaffinity
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait sigaltstack pause
    restart_syscall
    time gettimeofday clock_gettime clock_getres clock_nanosleep nanosleep alarm getitimer setitimer times
    timerfd_create timerfd_settime timerfd_gettime
    getpid getppid gettid getpgrp getuid geteuid getgid getegid getresuid getresgid getgroups getrlimit getrusage getcpu
    getrandom uname sysinfo";

/// Landlock would allow these on anyone's file. They report success and do nothing, since copying a file makes them.
const IGNORED: &str =
    "chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat utime utimes utimensat futimesat
    setxattr lsetxattr fsetxattr";

/// An argument's position, and what it must be.
type Condition = (u8, SeccompCmpOp, u64);

/// A call, with the cases in which it is meant. With none, it is always meant.
type Calls = (&'static str, Vec<Vec<Condition>>);

pub fn restrict() -> Result<()> {
    let always = |names: &'static str| names.split_whitespace().map(|name| (name, Vec::new()));
    apply(always(IGNORED), SeccompAction::Errno(0), SeccompAction::Allow)?;
    let allowed = always(ALLOWED).chain(always(IGNORED)).chain(allowed_in_part());
    apply(allowed, SeccompAction::Allow, SeccompAction::Errno(libc::EPERM as u32))
}

/// A call must pass every filter that has been applied.
fn apply(
    calls: impl Iterator<Item = Calls>,
    to_those: SeccompAction,
    to_others: SeccompAction,
) -> Result<()> {
    let mut rules = BTreeMap::new();
    for (name, cases) in calls {
        let Ok(call) = name.parse::<Sysno>() else { continue };
        rules.insert(call.id().into(), cases.into_iter().map(rule).collect::<Result<_>>()?);
    }
    let filter = SeccompFilter::new(rules, to_others, to_those, ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

fn allowed_in_part() -> [Calls; 8] {
    const F_SETOWN_EX: i32 = 15;
    let to_itself = || vec![vec![(0, Eq, process::id().into())]];
    // Before Linux 6.2, Landlock lets a file that is opened only for reading be emptied.
    let opening = |flags: u8| {
        let cases = [(libc::O_TRUNC, 0), (libc::O_ACCMODE, libc::O_WRONLY), (libc::O_ACCMODE, libc::O_RDWR)];
        cases.map(|(mask, value)| vec![(flags, MaskedEq(mask as u64), value as u64)]).into()
    };
    let harmless = [libc::TCGETS, libc::FIONBIO, libc::FIONREAD, libc::FIOCLEX, libc::FIONCLEX];
    [
        ("kill", to_itself()),
        ("tgkill", to_itself()),
        // A descriptor's owner is sent signals.
        ("fcntl", vec![[libc::F_SETOWN, F_SETOWN_EX].map(|command| (1, Ne, command as u64)).into()]),
        ("ioctl", harmless.map(|request| vec![(1, Eq, request as _)]).into()),
        ("open", opening(1)),
        ("openat", opening(2)),
        // With no address: only to the other end of a pair, as asyncio does.
        ("sendto", vec![vec![(5, Eq, 0)]]),
        // Reading its own limits.
        ("prlimit64", vec![vec![(0, Eq, 0), (2, Eq, 0)]]),
    ]
}

/// The kernel reads only the low half of a flag, so a high half must not pass for a different one.
fn rule(conditions: Vec<Condition>) -> Result<SeccompRule> {
    let condition = |(position, test, value): Condition| {
        let length = if test == Eq { SeccompCmpArgLen::Qword } else { SeccompCmpArgLen::Dword };
        SeccompCondition::new(position, length, test, value)
    };
    Ok(SeccompRule::new(conditions.into_iter().map(condition).collect::<Result<_, _>>()?)?)
}
