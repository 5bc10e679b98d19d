//! Replacing a file so that a failure leaves the old one whole, and success changes only its bytes.

use std::{
    fs::{self, File, Metadata},
    io::{self, ErrorKind, Read, Seek, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// Writes beside `path`, then renames over it. Where a new file could not pass for the old one (it
/// has another owner or a second name, or its folder is read-only), the old one is rewritten.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = followed(path)?;
    let old = match fs::metadata(&path) {
        Ok(old) => old,
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return put_in_place(draft(&path, bytes)?, &path);
        }
        Err(error) => return Err(error),
    };
    match &old {
        old if old.is_dir() => return Err(io::Error::other("it is a folder")),
        old if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        old if old.permissions().readonly() => {
            return Err(io::Error::other("the file is read-only"));
        }
        _ => {}
    }
    // A rename asks only for the folder's permission, so the file's own is asked for here.
    File::options().write(true).open(&path)?;
    let replaced = draft(&path, bytes).and_then(|draft| {
        take_ownership(draft.as_file(), &old)?;
        draft.as_file().set_permissions(old.permissions())?;
        put_in_place(draft, &path)
    });
    match replaced {
        // Windows also refuses so while another program has the file open.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => rewrite(&path, bytes),
        other => other,
    }
}

/// Where a chain of links ends, whether or not a file is there yet.
fn followed(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = folder(&path).join(target);
    }
    Err(io::Error::other("its links lead round in a circle"))
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // Made like any new file, so that the user's default permissions apply.
    let create = |path: &Path| File::create_new(path);
    let mut draft = tempfile::Builder::new().prefix(".planelab-").make_in(folder(path), create)?;
    draft.as_file_mut().write_all(bytes)?;
    Ok(draft)
}

fn put_in_place(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    sync(draft.as_file())?;
    draft.persist(path).map_err(|failure| failure.error)?;
    // The rename is on disk once the folder is. Not every system can sync one.
    let _ = File::open(folder(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if cannot_sync(&error) { Ok(()) } else { Err(error) })
}

/// Some network drives have no way to sync, and their files are still written.
fn cannot_sync(error: &io::Error) -> bool {
    /// ENOTTY and ENOTSUP on macOS, which Rust has no kind for.
    const ON_MACOS: [i32; 2] = [25, 45];
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || cfg!(target_vendor = "apple")
            && error.raw_os_error().is_some_and(|code| ON_MACOS.contains(&code))
}

#[cfg(unix)]
fn take_ownership(draft: &File, old: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let new = draft.metadata()?;
    match (old.uid(), old.gid()) {
        _ if old.nlink() > 1 => Err(ErrorKind::PermissionDenied.into()),
        owners if owners == (new.uid(), new.gid()) => Ok(()),
        (user, group) => fchown(draft, Some(user), Some(group))
            .map_err(|error| io::Error::new(ErrorKind::PermissionDenied, error)),
    }
}

#[cfg(not(unix))]
fn take_ownership(_: &File, _: &Metadata) -> io::Result<()> {
    Ok(())
}

/// Overwrites before it shortens, so that the old bytes still have room if they must go back.
fn rewrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (mut file, mut old) = (File::options().read(true).write(true).open(path)?, Vec::new());
    file.read_to_end(&mut old)?;
    let mut fill = |bytes: &[u8]| {
        file.rewind()?;
        file.write_all(bytes)?;
        file.set_len(bytes.len() as u64)?;
        sync(&file)
    };
    fill(bytes).inspect_err(|_| drop(fill(&old)))
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_cannot_be_synced_is_no_failure_and_a_full_disk_is() {
    let device = File::options().write(true).open("/dev/null").unwrap();
    assert!(device.sync_all().is_err() && sync(&device).is_ok());
    assert!(!cannot_sync(&ErrorKind::StorageFull.into()));
}
