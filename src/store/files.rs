//! Basic file operations: reads that respect the size limit, and writes that are atomic.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tempfile::TempPath;

use crate::formats::MAX_FILE_BYTES;

const MAX_BYTES: u64 = MAX_FILE_BYTES as u64;
/// A chain of more symbolic links than this is treated as a loop.
const MAX_LINKS: usize = 40;
/// A file's name starts with this while it is being written.
const TEMPORARY_PREFIX: &str = ".tmp";
/// A write waits this long for other programs to close the file that it replaces.
const LONGEST_WAIT_FOR_READERS: Duration = Duration::from_secs(2);

/// The system's error codes for a file system that can't sync, such as an SMB share on macOS.
#[cfg(unix)]
const SYNC_UNSUPPORTED: &[i32] =
    &[libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOSYS, libc::ENOTTY, libc::EINVAL];
/// On Windows they are `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
#[cfg(not(unix))]
const SYNC_UNSUPPORTED: &[i32] = &[1, 50];

/// A failure to read or write one file or folder.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) struct FileError {
    pub path: PathBuf,
    pub access: Access,
    pub cause: Cause,
}

/// Whether a failed operation was a read or a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    Read,
    Write,
}

/// Why a file operation failed, in the categories that have their own message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The file to read, or the folder to write in, is not there.
    Missing,
    IsFolder,
    /// Part of the path is a file.
    NotFolder,
    Denied,
    ReadOnly,
    DiskFull,
    TooLarge,
    /// Any other failure, with the operating system's message.
    Other(String),
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::Missing,
            ErrorKind::IsADirectory => Self::IsFolder,
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => Self::NotFolder,
            ErrorKind::PermissionDenied => Self::Denied,
            ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl Access {
    /// Runs `work`, and adds the path and the kind of access to its error.
    pub(super) fn attempt<T>(
        self,
        path: &Path,
        work: impl FnOnce() -> Result<T, Cause>,
    ) -> Result<T, FileError> {
        work().map_err(|cause| FileError { path: path.to_owned(), access: self, cause })
    }
}

/// Reads a whole file. A pipe or a device has no known size, so reading stops with an error once it
/// passes the limit.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    Access::Read.attempt(path, || {
        let metadata = fs::metadata(path)?;
        if metadata.is_dir() {
            return Err(Cause::IsFolder);
        }
        read_limited(File::open(path)?, metadata.len())
    })
}

/// Reads like [`read`], but returns `None` if the file doesn't exist.
pub(crate) fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    match read(path) {
        Err(FileError { cause: Cause::Missing | Cause::NotFolder, .. }) => Ok(None),
        other => other.map(Some),
    }
}

pub(crate) fn read_standard_input() -> Result<Vec<u8>, FileError> {
    Access::Read.attempt(Path::new("standard input"), || read_limited(io::stdin().lock(), 0))
}

fn read_limited(source: impl Read, known_size: u64) -> Result<Vec<u8>, Cause> {
    if known_size > MAX_BYTES {
        return Err(Cause::TooLarge);
    }
    let mut bytes = Vec::with_capacity(known_size as usize);
    let size = source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if size as u64 > MAX_BYTES { Err(Cause::TooLarge) } else { Ok(bytes) }
}

/// Replaces the file whole or not at all, keeping its permissions and any links to it.
/// Its folder must exist. A file that the user chose is written through `overwrite` instead.
pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_if(path, bytes, || Ok(()))
}

/// Writes like [`write`], unless `check` fails. `check` is called when the new bytes are already in
/// a temporary file, so that nothing slow happens between the check and the replacement.
pub(super) fn write_if<E: From<FileError>>(
    path: &Path,
    bytes: &[u8],
    check: impl Fn() -> Result<(), E>,
) -> Result<(), E> {
    if fs::metadata(path).is_ok_and(|old| !old.is_file() && !old.is_dir()) {
        // A pipe or a device is written to, never replaced.
        return Ok(Access::Write.attempt(path, || Ok(fs::write(path, bytes)?))?);
    }
    let target = link_target(path);
    let mut temporary = Access::Write.attempt(path, || {
        check_replaceable(path)?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(Cause::TooLarge);
        }
        Ok(write_temporary_file(&target, bytes)?)
    })?;
    let began = Instant::now();
    let renamed = loop {
        check()?;
        // On Windows, `TempPath::persist` fails on long paths and while anyone has the target open.
        match fs::rename(&temporary, &target) {
            Err(error) if may_be_in_use(&error) && began.elapsed() < LONGEST_WAIT_FOR_READERS => {
                std::thread::sleep(Duration::from_millis(10))
            }
            result => break result,
        }
    };
    Access::Write.attempt(path, || Ok(renamed?))?;
    temporary.disable_cleanup(true);
    // Syncing the folder makes the rename durable. Some systems can't do it, so errors are ignored.
    let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Windows refuses to replace a file that another program is reading, such as a virus scanner or
/// another copy of Mazewright. Only on NTFS can the reader allow it.
fn may_be_in_use(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows)
        && (error.kind() == ErrorKind::PermissionDenied
            || error.raw_os_error() == Some(SHARING_VIOLATION))
}

fn check_replaceable(path: &Path) -> Result<(), Cause> {
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err(Cause::IsFolder),
        Ok(old) if old.permissions().readonly() => Err(Cause::ReadOnly),
        // Replacing needs only the folder's permission, so the file's own is tried here.
        Ok(_) => Ok(File::options().write(true).open(path).map(drop)?),
        Err(_) if path.to_string_lossy().ends_with(std::path::is_separator) => Err(Cause::IsFolder),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error.into()),
    }
}

/// Writes a temporary file in the folder of `target`, with the owner and permissions of `target`.
fn write_temporary_file(target: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    // It is not named after the target, whose name may be as long as a name can be.
    let mut file = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder_of(target), |path| File::create_new(path))?;
    // Some file systems have no owners or permissions.
    if let Ok(old) = fs::metadata(target) {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(&file, None, Some(old.gid())).and(fchown(&file, Some(old.uid()), None));
        }
        let _ = file.as_file().set_permissions(old.permissions());
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all().or_else(ignore_if_unsupported)?;
    Ok(file.into_temp_path())
}

/// Passes on every error of a sync, except the one that says that the file system has no sync.
fn ignore_if_unsupported(error: io::Error) -> io::Result<()> {
    let is_unsupported = error.raw_os_error().is_some_and(|code| SYNC_UNSUPPORTED.contains(&code));
    if is_unsupported { Ok(()) } else { Err(error) }
}

/// Deletes the temporary files that killed writes left in a folder. The caller must hold the lock
/// that every writer of that folder takes.
pub(super) fn remove_temporary_files(folder: &Path) -> Result<(), FileError> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX))
        .try_for_each(|entry| remove(&entry.path()))
}

/// Writes like [`write`], after creating the folder. The data home's folders are created this way
/// on first use.
pub(super) fn write_creating_folder(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    create_folder(folder_of(path))?;
    write(path, bytes)
}

pub(crate) fn create_folder(folder: &Path) -> Result<(), FileError> {
    Access::Write.attempt(folder, || Ok(fs::create_dir_all(folder)?))
}

/// Deletes a file. It is no error if the file doesn't exist.
pub(crate) fn remove(path: &Path) -> Result<(), FileError> {
    Access::Write.attempt(path, || match fs::remove_file(path).map_err(Cause::from) {
        Err(Cause::Missing | Cause::NotFolder) => Ok(()),
        other => other,
    })
}

/// Lists a folder's entries sorted by name, without hidden ones. A missing folder counts as empty.
pub(crate) fn list(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    Access::Read.attempt(folder, || {
        let entries = match fs::read_dir(folder).map_err(Cause::from) {
            Err(Cause::Missing | Cause::NotFolder) => return Ok(Vec::new()),
            other => other?,
        };
        let mut paths = Vec::new();
        for entry in entries {
            let entry = entry?;
            if !entry.file_name().as_encoded_bytes().starts_with(b".") {
                paths.push(entry.path());
            }
        }
        paths.sort();
        Ok(paths)
    })
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Returns the path at which a chain of symbolic links ends, even if no file exists there yet.
pub(super) fn link_target(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(next) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(next);
    }
    path
}

/// Returns whether both paths lead to the same file.
pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().ok();
    one == other || real(one).is_some_and(|one| Some(one) == real(other))
}

/// A file's modification time and length at one moment, for noticing a change without reading the
/// file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FileStamp {
    pub path: PathBuf,
    /// This is `None` if the file was missing.
    modified_and_length: Option<(Option<std::time::SystemTime>, u64)>,
}

impl FileStamp {
    pub(crate) fn of(path: PathBuf) -> Self {
        Self {
            modified_and_length: path
                .metadata()
                .ok()
                .map(|file| (file.modified().ok(), file.len())),
            path,
        }
    }

    /// Returns whether the file has changed since the stamp was taken. A file that is missing now
    /// doesn't count as changed.
    pub(crate) fn is_outdated(&self) -> bool {
        Self::of(self.path.clone())
            .modified_and_length
            .is_some_and(|now| Some(now) != self.modified_and_length)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use tempfile::tempdir;

    use super::*;

    #[test]
    fn a_file_or_a_stream_past_the_limit_is_refused_by_name() {
        let folder = tempdir().unwrap();
        let path = folder.path().join("huge.txt");
        File::create(&path).unwrap().set_len(MAX_BYTES + 1).unwrap();
        let message = read(&path).unwrap_err().to_string();
        assert!(message.contains("huge.txt") && message.contains("64 MiB"), "{message}");
        assert_eq!(read_limited(io::repeat(b'*'), 0), Err(Cause::TooLarge));
    }

    #[test]
    fn each_failure_has_its_own_cause() {
        let folder = tempdir().unwrap();
        let path = |name| folder.path().join(name);
        write(&path("file"), b"").unwrap();
        assert_eq!(read(&path("none")).unwrap_err().cause, Cause::Missing);
        assert_eq!(read(folder.path()).unwrap_err().cause, Cause::IsFolder);
        assert_eq!(write(folder.path(), b"").unwrap_err().cause, Cause::IsFolder);
        assert_eq!(write(&path("none/a"), b"").unwrap_err().cause, Cause::Missing);
        assert_eq!(create_folder(&path("file")).unwrap_err().cause, Cause::NotFolder);
    }

    #[test]
    fn a_name_as_long_as_the_system_allows_is_written_and_replaced() {
        let folder = tempdir().unwrap();
        let path = folder.path().join("λ".repeat(126) + "txt");
        for content in [b"old", b"new"] {
            write(&path, content).unwrap();
            assert_eq!(read(&path).unwrap(), content);
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_file_with_a_long_path_is_replaced() {
        let folder = tempdir().unwrap();
        let path = folder.path().join("a".repeat(200)).join("b".repeat(200)).join("map.txt");
        write_creating_folder(&path, b"old").unwrap();
        write(&path, b"new").unwrap();
        assert_eq!(read(&path).unwrap(), b"new");
    }

    /// Windows can replace an open file only on NTFS, and Wine can't. There the write must fail
    /// without harm, so that it can be tried again.
    #[test]
    fn a_file_that_is_open_elsewhere_is_replaced_or_on_windows_kept_until_it_is_closed() {
        let folder = tempdir().unwrap();
        let path = folder.path().join("map.txt");
        write(&path, b"old").unwrap();
        let reader = File::open(&path).unwrap();
        if write(&path, b"new").is_err() && cfg!(windows) {
            assert_eq!(read(&path).unwrap(), b"old");
            drop(reader);
            write(&path, b"new").unwrap();
        }
        assert_eq!(read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_write_waits_for_a_reader_that_is_about_to_close_the_file() {
        let folder = tempdir().unwrap();
        let path = folder.path().join("map.txt");
        write(&path, b"old").unwrap();
        let (reader, checks) = (Cell::new(File::open(&path).ok()), Cell::new(0));
        let close_at_second_check = || {
            if checks.replace(checks.get() + 1) == 1 {
                reader.take();
            }
            Ok::<(), FileError>(())
        };
        write_if(&path, b"new", close_at_second_check).unwrap();
        assert_eq!(read(&path).unwrap(), b"new");
    }

    #[test]
    fn the_check_comes_after_the_new_bytes_are_on_disk_and_its_refusal_leaves_no_trace() {
        let folder = tempdir().unwrap();
        let path = folder.path().join("map.txt");
        write(&path, b"old").unwrap();
        let contents = || {
            let files = fs::read_dir(folder.path()).unwrap();
            let mut contents = Vec::from_iter(files.map(|it| read(&it.unwrap().path()).unwrap()));
            contents.sort();
            contents
        };
        let refusal = FileError { path: path.clone(), access: Access::Write, cause: Cause::Denied };
        let written = write_if(&path, b"new", || {
            assert_eq!(contents(), [b"new", b"old"]);
            Err(refusal.clone())
        });
        assert_eq!((written, contents()), (Err(refusal), vec![b"old".to_vec()]));
    }

    #[test]
    fn an_unsupported_sync_is_no_failure_and_a_failed_one_is() {
        #[cfg(unix)]
        let codes = [libc::ENOTSUP, libc::EIO, libc::ENOSPC];
        // These are `ERROR_NOT_SUPPORTED`, `ERROR_IO_DEVICE` and `ERROR_DISK_FULL`.
        #[cfg(windows)]
        let codes = [50, 1117, 112];
        let outcome = |code| ignore_if_unsupported(io::Error::from_raw_os_error(code)).is_ok();
        assert_eq!(codes.map(outcome), [true, false, false]);
    }

    #[test]
    fn a_read_only_file_is_kept() {
        let folder = tempdir().unwrap();
        let path = folder.path().join("map.txt");
        write(&path, b"old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert_eq!(write(&path, b"new").unwrap_err().cause, Cause::ReadOnly);
        assert_eq!(read(&path).unwrap(), b"old");
    }

    /// Windows lets only administrators make symbolic links, and has no such permissions.
    #[cfg(unix)]
    #[test]
    fn a_write_follows_links_even_to_a_new_file_and_keeps_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempdir().unwrap();
        let [link, middle, real] = ["link", "middle", "real"].map(|name| folder.path().join(name));
        symlink("middle", &link).unwrap();
        symlink(&real, &middle).unwrap();
        write(&link, b"first").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        write(&link, b"second").unwrap();

        assert_eq!(read(&real).unwrap(), b"second");
        assert!(link.is_symlink() && middle.is_symlink());
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    }

    /// Windows lets only administrators make symbolic links.
    #[cfg(unix)]
    #[test]
    fn a_loop_of_links_is_an_error() {
        let folder = tempdir().unwrap();
        let link = folder.path().join("link");
        std::os::unix::fs::symlink("link", &link).unwrap();
        assert!(write(&link, b"").is_err() && link.is_symlink());
    }
}
